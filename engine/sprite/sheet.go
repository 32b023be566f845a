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
	name   string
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
	passes   int // 0 is for ever
}

// steps returns the frames that t shows, one after another.
func (t tag) steps() []int {
	if !t.pingPong {
		return slices.Repeat(t.frames, max(t.passes, 1))
	}
	// The frame at a turn is shown once, and an endless tag leaves its last to the next round.
	span := len(t.frames) - 1
	count := max(2*span, 1)
	if t.passes > 0 {
		count = t.passes*span + 1
	}
	steps := make([]int, count)
	for i := range steps {
		along := i % max(2*span, 1)
		steps[i] = t.frames[min(along, 2*span-along)]
	}
	return steps
}

// Quad returns a frame by its name, with or without the ending of its file, or a slice by
// its name, as it is in the first frame that has it.
func (s *Sheet) Quad(name string) (screen.Quad, error) {
	f, ok := s.quads[name]
	if !ok {
		return screen.Quad{}, fmt.Errorf("%s: %w", s.name, suggest.Unknown("frame or slice", name, slices.Sorted(maps.Keys(s.quads))))
	}
	return f.quad(), nil
}

// Recolored returns a copy of s in other colours, as for a palette swap. See
// [screen.Texture.Recolored].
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

// Sprite returns the animation of a tag, or of all the frames for "". Like any sprite, it stands
// on its first frame until [Timeline.Start]. It is [Looping], unless the tag says how often to
// repeat: then it is [OnceAndStay].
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
	steps []int
	_     snapshot.Leaf
}

// withoutEnding returns the name of a frame without that of its file's format.
func withoutEnding(name string) string {
	if ending := path.Ext(name); strings.Trim(ending, ".0123456789") != "" {
		return strings.TrimSuffix(name, ending)
	}
	return name
}

// addImpliedNames adds the names and tags that the file does not state, where they are free.
func (s *Sheet) addImpliedNames() {
	all, numbers, numbered := make([]int, len(s.frames)), make([]int, len(s.frames)), map[string][]int{}
	for i := range s.frames {
		all[i] = i
		name := withoutEnding(s.frames[i].name)
		if _, taken := s.quads[name]; !taken {
			s.quads[name] = s.frames[i]
		}
		name = strings.TrimSuffix(name, ")")
		stem := strings.TrimRight(name, "0123456789")
		if n, err := strconv.Atoi(name[len(stem):]); err == nil {
			stem = strings.TrimRight(stem, " _-/.(")
			numbers[i], numbered[stem] = n, append(numbered[stem], i)
		}
	}
	for stem, frames := range numbered {
		if _, taken := s.tags[stem]; !taken {
			slices.SortStableFunc(frames, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
			s.tags[stem] = tag{frames: frames}
		}
	}
	if _, taken := s.tags[""]; !taken {
		s.tags[""] = tag{frames: all}
	}
}
