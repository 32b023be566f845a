//go:build generate

package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
)

// A sheet is a sprite sheet's data, in the JSON that sprite.LoadSheet reads.
type sheet struct {
	Frames []sheetFrame `json:"frames"`
	Meta   struct {
		Image  string  `json:"image"`
		Tags   []tag   `json:"frameTags,omitempty"`
		Slices []slice `json:"slices"`
	} `json:"meta"`
}

type sheetFrame struct {
	Name     string `json:"filename"`
	Box      box    `json:"frame"`
	Duration int    `json:"duration"`
}

type box struct {
	X int `json:"x"`
	Y int `json:"y"`
	W int `json:"w,omitempty"`
	H int `json:"h,omitempty"`
}

type tag struct {
	Name      string `json:"name"`
	From      int    `json:"from"`
	To        int    `json:"to"`
	Direction string `json:"direction"`
	Repeat    string `json:"repeat,omitempty"`
}

type slice struct {
	Name string     `json:"name"`
	Keys []sliceKey `json:"keys"`
}

type sliceKey struct {
	Frame  int `json:"frame"`
	Bounds box `json:"bounds"`
	Center box `json:"center,omitzero"`
	Pivot  box `json:"pivot,omitzero"`
}

// An animation is a tag of a sheet.
type animation struct {
	name   string
	repeat string // how often it plays; empty to loop
	times  []int  // of each frame, in milliseconds
}

func writeHero(art gallery) {
	var all []animation
	for _, way := range []string{"down", "up", "side"} {
		all = append(all,
			animation{"stand-" + way, "", []int{1400, 500, 900, 120}},
			animation{"walk-" + way, "", []int{110, 110, 110, 110}},
			animation{"swing-" + way, "1", []int{50, 100, 100}})
	}
	writeCharacters("hero", art, box{X: 24, Y: 32}, all)
}

func writeFoes(art gallery) {
	writeCharacters("foes", art, box{X: 20, Y: 36}, []animation{
		{"slime", "", []int{240, 140, 120, 140}},
		{"gloom", "", []int{160, 160, 160, 160}},
		{"puff", "1", []int{70, 80, 90, 90}},
		{"heart", "", []int{300, 300}},
	})
}

func writeCharacters(name string, art gallery, feet box, animations []animation) {
	const columns = 8
	var s sheet
	var pictures []*canvas
	for _, a := range animations {
		s.Meta.Tags = append(s.Meta.Tags, tag{a.name, len(pictures), len(pictures) + len(a.times) - 1, "forward", a.repeat})
		for i, time := range a.times {
			frame, n := fmt.Sprintf("%s.%d", a.name, i), len(pictures)
			p := art.get(frame)
			s.Frames = append(s.Frames, sheetFrame{fmt.Sprint(name, " ", n), box{n % columns * p.w, n / columns * p.h, p.w, p.h}, time})
			pictures = append(pictures, p)
		}
	}
	s.Meta.Image = name + ".png"
	s.Meta.Slices = []slice{{"feet", []sliceKey{{Bounds: s.Frames[0].Box, Pivot: feet}}}}
	writeJSON(name+".json", s)
	writePNG(s.Meta.Image, atlas(pictures, columns).paletted())
}

func writeUI(art gallery) {
	const width, height, glowSize = 208, 100, 64
	var s sheet
	m := image.NewNRGBA(image.Rect(0, 0, width, height))
	add := func(name string, p image.Image, x, y int, center box) int {
		size := p.Bounds().Size()
		draw.Draw(m, xywh(x, y, size.X, size.Y), p, image.Point{}, draw.Src)
		s.Meta.Slices = append(s.Meta.Slices, slice{name, []sliceKey{{Bounds: box{x, y, size.X, size.Y}, Center: center}}})
		return x + size.X + 2
	}
	row := func(x, y int, prefix string, names ...string) {
		for _, name := range names {
			x = add(prefix+name, art.get(prefix+name).paletted(), x, y, box{})
		}
	}
	row(0, 0, "face-", "keeper", "smith", "hermit", "child", "fisher", "cat")
	row(68, 36, "icon-", "sword", "lantern", "key", "glowcap", "ember", "music", "sound", "shake", "text", "guide")
	row(96, 52, "", "heart", "heart-empty", "arrow")
	add("panel", art.get("panel").doubled().paletted(), 68, 52, box{8, 8, 8, 8})
	add("glow", glow(glowSize), 1, 35, box{})
	s.Frames, s.Meta.Image = []sheetFrame{{"ui", box{0, 0, width, height}, 100}}, "ui.png"
	writeJSON("ui.json", s)
	writePNG(s.Meta.Image, m)
}

// glow returns a white disc that fades towards its rim.
func glow(size int) image.Image {
	m := image.NewNRGBA(image.Rect(0, 0, size, size))
	radius := float64(size-1) / 2
	for y := range size {
		for x := range size {
			d := min(1, math.Hypot(float64(x)-radius, float64(y)-radius)/radius)
			m.SetNRGBA(x, y, color.NRGBA{255, 255, 255, uint8(math.Round(127.5 * (1 + math.Cos(d*math.Pi))))})
		}
	}
	return m
}
