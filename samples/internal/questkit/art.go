//go:build generate

package main

import (
	"image"
	"log"
	"math"
	"strconv"
	"strings"
)

// A gallery holds pictures by name. The frames of an animation are name.0, name.1 and so on.
type gallery map[string]*canvas

func (g gallery) get(name string) *canvas {
	if g[name] == nil {
		log.Fatalf("no picture is named %q", name)
	}
	return g[name]
}

// frames returns the frames of an animation, or a still picture alone.
func (g gallery) frames(name string) []*canvas {
	var all []*canvas
	for g[name+"."+strconv.Itoa(len(all))] != nil {
		all = append(all, g[name+"."+strconv.Itoa(len(all))])
	}
	if all == nil {
		return []*canvas{g.get(name)}
	}
	return all
}

// loadArt paints the pictures that files in art describe. Commands end at a semicolon or with their
// line. BOX is x, y, width and height, and RAMP is a run of inks, usually from dark to light.
//
//	= NAME W H           starts a picture
//	at X Y               places the rows that follow; at first they go to 0 0
//	|INKS INKS ...       rows of pixels
//	put NAME X Y         an earlier picture
//	tile NAME BOX INSET  an earlier picture, repeated over a trapezium
//	bar RAMP BOX INSET   a trapezium, shaded from left to right
//	rect RAMP BOX        a rectangle, shaded from top to bottom
//	ball RAMP BOX        a lit ellipse
//	leaves RAMP BOX      foliage
//	stones RAMP BOX INSET
//	crags RAMP BOX INSET like stones, but larger and upright
//	specks RAMP BOX N L  N dashes, up to L pixels long
//	arc RAMP X Y FROM TO the trail of a sword, between angles in degrees
//	shadow BOX           an ellipse behind all else
//	mirror               copies the left half to the right
//	flip                 exchanges left and right
//	swap INKS INKS       recolours
//	outline INK
func loadArt(files ...string) gallery {
	p := painter{art: gallery{}}
	for _, file := range files {
		for _, line := range sourceLines("art/" + file + ".txt") {
			for command := range strings.SplitSeq(line, ";") {
				p.do(strings.Fields(strings.Replace(command, "|", "| ", 1)))
			}
		}
	}
	return p.art
}

// A painter carries out the commands of [loadArt].
type painter struct {
	art     gallery
	c       *canvas
	nextRow image.Point
}

func (p *painter) do(words []string) {
	c, n := p.c, numbers(words)
	switch words[0] {
	case "=":
		p.c, p.nextRow = newCanvas(n[0], n[1]), image.Point{}
		p.art[words[1]] = p.c
	case "at":
		p.nextRow = image.Pt(n[0], n[1])
	case "|":
		for _, row := range words[1:] {
			c.put(&canvas{len(row), 1, []ink(row)}, p.nextRow.X, p.nextRow.Y)
			p.nextRow.Y++
		}
	case "put":
		c.put(p.art.get(words[1]), n[0], n[1])
	case "mirror":
		c.fill(xywh(c.w/2, 0, c.w/2, c.h), func(x, y int) ink { return c.at(c.w-1-x, y) })
	case "flip":
		*c = *painted(c.w, c.h, func(x, y int) ink { return c.at(c.w-1-x, y) })
	case "swap":
		*c = *painted(c.w, c.h, func(x, y int) ink { return translate(c.at(x, y), words[1], words[2]) })
	case "outline":
		*c = *c.outlined(words[1][0])
	case "shadow":
		behind := newCanvas(c.w, c.h)
		behind.ball(xywh(n[0], n[1], n[2], n[3]), string(shadow))
		behind.put(c, 0, 0)
		*c = *behind
	case "arc":
		c.fill(c.bounds(), func(x, y int) ink { return trail(x-n[0], y-n[1], n[2], n[3], words[1]) })
	default:
		p.shape(words[0], words[1], xywh(n[0], n[1], n[2], n[3]), n[4:])
	}
}

// shape carries out a command that paints within a box.
func (p *painter) shape(command, ramp string, box image.Rectangle, n []int) {
	switch c := p.c; command {
	case "rect":
		c.fill(box, func(x, y int) ink {
			dither := float64((x+y)%2) * float64(box.Dy()/40*2)
			return pick(ramp, (float64(y-box.Min.Y)+0.5+dither)/float64(box.Dy()))
		})
	case "ball":
		c.ball(box, ramp)
	case "leaves":
		c.leaves(box, ramp)
	case "bar":
		c.taper(box, n[0], func(_, _ int, across float64) ink { return pick(ramp, across) })
	case "stones":
		c.taper(box, n[0], func(x, y int, _ float64) ink { return masonry(x, y, 8, 4, ramp) })
	case "crags":
		c.taper(box, n[0], func(x, y int, _ float64) ink { return masonry(x+y/4+x/period*11, y+x/3, 8, 16, ramp) })
	case "tile":
		pattern := p.art.get(ramp)
		c.taper(box, n[0], func(x, y int, _ float64) ink { return pattern.at(x%pattern.w, y%pattern.h) })
	case "specks":
		for i := range n[0] {
			random := func(seed, limit int) int { return int(hash(i, box.Min.Y, seed) * float64(limit)) }
			dash := xywh(box.Min.X+random(0, box.Dx()), box.Min.Y+random(1, box.Dy()), 1+random(2, n[1]), 1)
			c.fill(dash, func(int, int) ink { return ramp[random(3, len(ramp))] })
		}
	default:
		log.Fatalf("%q is not a command for painting", command)
	}
}

// trail is a crescent around the origin that grows thicker from one angle to another.
func trail(x, y, from, to int, ramp string) ink {
	const reach = 20
	u, v := float64(x)+0.5, float64(y)+0.5
	middle := float64(from+to) / 2
	along := 0.5 + math.Remainder(math.Atan2(v, u)*180/math.Pi-middle, 360)/float64(to-from)
	depth := (reach - math.Hypot(u, v)) / (1 + 7*along)
	if along < 0 || along > 1 || depth < 0 || depth > 1 {
		return blank
	}
	return pick(ramp, 1-depth)
}
