package sprite

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/snapshot"
	"github.com/gopsp/gopsp/internal/suggest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Sheet is the named pictures and animations of a sprite sheet. Get one from [LoadSheet].
// It never changes, so any number of games and goroutines may share one.
type Sheet struct {
	name   string // of the file
	frames []frame
	quads  map[string]frame // frames and slices, by name
	tags   map[string]tag
	slices map[string][]sliceKey // each in order of frames
	leaf   snapshot.Leaf
}

// A frame is a picture as it was drawn, before it was trimmed or turned to be packed.
type frame struct {
	name    string
	texture *screen.Texture
	area    box // of the texture
	hotSpot geom.Vec
	ticks   int64
}

// A box is a rectangle of whole pixels.
type box struct{ x, y, w, h int }

func (b box) center() geom.Vec { return geom.V(float64(b.w), float64(b.h)).Scale(0.5) }

func (f *frame) quad() screen.Quad {
	return f.texture.Quad(f.area.x, f.area.y, f.area.w, f.area.h).WithHotSpot(f.hotSpot.X, f.hotSpot.Y)
}

// A tag is an animation.
type tag struct {
	frames   []int // in the order of the first pass
	pingPong bool
	passes   int // how often the frames are gone through, in either direction; 0 is for ever
}

// steps returns the frames that t shows, one after another.
func (t tag) steps() []int {
	if !t.pingPong {
		return slices.Repeat(t.frames, max(t.passes, 1))
	}
	// The frame at a turn is shown once. So an endless tag stops just before its first frame, with
	// which the next loop begins.
	span := len(t.frames) - 1
	thereAndBack := max(2*span, 1)
	count := thereAndBack
	if t.passes > 0 {
		count = t.passes*span + 1
	}
	steps := make([]int, count)
	for i := range steps {
		along := i % thereAndBack
		steps[i] = t.frames[min(along, 2*span-along)]
	}
	return steps
}

// Quad returns the picture of the named frame or slice. A frame named "key.png" is also found as
// "key". A slice is cut from the first frame that has it. For an unknown name, the error suggests
// the nearest one.
func (s *Sheet) Quad(name string) (screen.Quad, error) {
	f, ok := s.quads[name]
	if !ok {
		return screen.Quad{}, fmt.Errorf("%s: %w", s.name, suggest.Unknown("frame or slice", name, slices.Sorted(maps.Keys(s.quads))))
	}
	return f.quad(), nil
}

// Recolored returns a copy of s in other colours, as for a palette swap. It copies every texture
// with [screen.Texture.Recolored], so call it when loading, and keep the result.
func (s *Sheet) Recolored(f func(screen.Color) screen.Color) *Sheet {
	textures := map[*screen.Texture]*screen.Texture{}
	recolored := func(picture frame) frame {
		if textures[picture.texture] == nil {
			textures[picture.texture] = picture.texture.Recolored(f)
		}
		picture.texture = textures[picture.texture]
		return picture
	}
	c := *s
	c.frames, c.quads = nil, map[string]frame{}
	for _, picture := range s.frames {
		c.frames = append(c.frames, recolored(picture))
	}
	for name, picture := range s.quads {
		c.quads[name] = recolored(picture)
	}
	return &c
}

// Sprite returns the animation of a tag, or of all the frames if tag is "". Like any sprite, it
// stands on its first frame until [Timeline.Start]. It is [Looping], unless the tag says how often
// to repeat: then it has all the repeats as its frames, and is [OnceAndStay].
//
// Frames whose names differ only in a number at the end, such as walk_1.png and walk_2.png,
// also make a tag: "walk".
func (s *Sheet) Sprite(tag string) (Sprite, error) {
	t, ok := s.tags[tag]
	if !ok {
		known := slices.DeleteFunc(slices.Sorted(maps.Keys(s.tags)), func(name string) bool { return name == "" })
		return Sprite{}, fmt.Errorf("%s: %w", s.name, suggest.Unknown("tag", tag, known))
	}
	p := Sprite{source: &source{sheet: s, steps: t.steps()}}
	if t.passes > 0 {
		p.Mode = OnceAndStay
	}
	for _, i := range p.source.steps {
		p.frames, p.ends = append(p.frames, s.frames[i].quad()), append(p.ends, p.length()+s.frames[i].ticks)
	}
	return p, nil
}

// A source is where a sprite's frames are in a sheet.
type source struct {
	sheet *Sheet
	steps []int // for each frame of the sprite, its index in the sheet
	_     snapshot.Leaf
}

// withoutExtension returns the name of a frame without an extension such as ".png". A number, as
// in "walk.1", is not an extension.
func withoutExtension(name string) string {
	if ext := path.Ext(name); strings.Trim(ext, ".0123456789") != "" {
		return strings.TrimSuffix(name, ext)
	}
	return name
}

// cutNumber splits a name such as "walk_12" or "walk (12)" into "walk" and 12.
func cutNumber(name string) (stem string, number int, ok bool) {
	name = strings.TrimSuffix(name, ")")
	stem = strings.TrimRight(name, "0123456789")
	number, err := strconv.Atoi(name[len(stem):])
	return strings.TrimRight(stem, " _-/.("), number, err == nil
}

// addImpliedNames adds the names that the file does not state, unless they are taken: each frame
// without its extension, a tag for each series of numbered frames, and the tag "" for all frames.
func (s *Sheet) addImpliedNames() {
	all := make([]int, len(s.frames))
	numbers := make([]int, len(s.frames)) // at the end of each frame's name
	series := map[string][]int{}          // the numbered frames, by the stem of their names
	for i := range s.frames {
		all[i] = i
		name := withoutExtension(s.frames[i].name)
		if _, taken := s.quads[name]; !taken {
			s.quads[name] = s.frames[i]
		}
		if stem, number, ok := cutNumber(name); ok {
			numbers[i], series[stem] = number, append(series[stem], i)
		}
	}
	for stem, frames := range series {
		if _, taken := s.tags[stem]; !taken {
			slices.SortStableFunc(frames, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
			s.tags[stem] = tag{frames: frames}
		}
	}
	if _, taken := s.tags[""]; !taken {
		s.tags[""] = tag{frames: all}
	}
}
