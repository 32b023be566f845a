package raster

import (
	"slices"

	"github.com/gopsp/gopsp/internal/seen"
)

// A list draws itself when it has this many commands, vertices or unusual blends,
// or too many new textures: see hold.go.
const (
	maxCommands = 16384
	maxVertices = 1 << 17
	maxBlends   = 4096
)

// A blendID is an index into a list's blends. The first two have fast kernels.
type blendID uint16

const (
	blendOver blendID = iota
	blendAdd
	blendOther
)

// A List is an image and the commands that are yet to be drawn on it. Its zero
// value, given a Target, is ready to use and blends with [Over].
type List struct {
	// Target is up to date only after Flush.
	Target Image

	// Reference makes Flush use the reference renderer.
	Reference bool

	// Texts is what can be read on the picture. A command that replaces every pixel covers it.
	Texts seen.Sheet

	drawing          // what is pending
	blend    blendID // of the commands to come
	hasFaces bool    // there are faces, drawn or pending, that can hide those to come

	// These limit the memory that pending commands keep alive: see hold.go.
	heldBytes int        // of the pending commands' textures that were not counted before
	counted   textureSet `gopsp:"-"`

	// These are for stills: see still.go.
	buildsOnTarget bool     // the pending commands alone do not make the picture
	opaque         bool     // the picture is known to be opaque once the pending commands are drawn
	stillsCost     int      // the cost of the stills that the pending commands draw
	lastStill      *Texture // the latest still of this list
	lastStillAt    int      // the number of pending commands at which lastStill is the picture, or -1

	arenas     [3]arena   `gopsp:"-"` // by the depth of their recipes
	stillCache stillCache `gopsp:"-"`

	renderer renderer
}

// A drawing is a run of commands.
type drawing struct {
	commands []Command

	// What only some commands need, in their order. Held by each command, it
	// would make them several times the size.
	blends   []Blend // from blendOther on
	mappings []Mapping
	shadings []Shading
	vertices []Vertex
	corners  []Corner
	counts   []int // of vertices, for each shape

	stills []*Texture // those of the commands' textures that have recipes, once each
}

// SetBlend sets the blend of the commands that are added from now on.
func (l *List) SetBlend(b Blend) {
	if id := b.id(); id < blendOther && b.Flash == 0 {
		l.blend = id
		return
	}
	if len(l.blends) == maxBlends {
		l.Flush()
	}
	if n := len(l.blends); n == 0 || l.blends[n-1] != b {
		l.blends = append(l.blends, b)
	}
	l.blend = blendOther + blendID(len(l.blends)-1)
}

// SetOver is the fast path of SetBlend for [Over].
func (l *List) SetOver() { l.blend = blendOver }

// SetAdditive is the fast path of SetBlend for adding the source, scaled by its alpha.
func (l *List) SetAdditive() { l.blend = blendAdd }

// Add notes a Clear or a Fill. A command that replaces every pixel of the target
// drops those before it, unless their depths are still needed.
func (l *List) Add(c *Command) {
	c.blend = l.blend
	if c.Box == l.Target.Bounds() && c.replaces() && !l.hasFaces {
		l.drop()
		l.Texts.Cover()
		l.buildsOnTarget, l.opaque = false, c.opaque()
	} else if len(l.commands) == maxCommands {
		l.Flush()
	}
	l.commands = slices.Grow(l.commands, 1)
	to := l.Append()
	to.Texture, to.Box, to.Source, to.Color, to.Kind, to.Sampling = c.Texture, c.Box, c.Source, c.Color, c.Kind, c.Sampling
}

// AddBlit is Add for a Blit of the texels whose top left corner is (u, v).
func (l *List) AddBlit(t *Texture, box Box, u, v int16, tint Pixel) {
	source := Box{u, v, u + box.X1 - box.X0, v + box.Y1 - box.Y0}
	if l.CanAppend(int(box.Y1 - box.Y0)) {
		c := l.Append()
		c.Texture, c.Box, c.Source, c.Color, c.Kind, c.Sampling = t, box, source, tint, Blit, 0
	} else {
		l.Add(&Command{Kind: Blit, Texture: t, Box: box, Source: source, Color: tint})
	}
	l.hold(t)
}

// CanAppend reports whether [List.Append] may add a command that is rows high: the list has room
// for the command, and the command is too low to cover the target.
func (l *List) CanAppend(rows int) bool {
	return len(l.commands) < cap(l.commands) && len(l.commands) < maxCommands && rows < l.Target.Height
}

// Append is the fast path of Add, for a command that [List.CanAppend] allows. If the command has a
// texture, [List.HasCountedLately] must be true of it. The caller sets every exported field of the result.
//
// All three methods are small enough to inline. Filling in a command where it lies is also several times
// faster than copying one, whose wide loads would wait for its narrow stores.
func (l *List) Append() *Command {
	n := len(l.commands)
	l.commands = l.commands[:n+1]
	c := &l.commands[n]
	c.blend = l.blend
	return c
}

// AppendMapping adds the mapping of a Stretch that has come from [List.Append].
func (l *List) AppendMapping(u, v Axis) {
	l.mappings = append(l.mappings, Mapping{})
	m := &l.mappings[len(l.mappings)-1]
	m.U, m.V = u, v
}

// AddStretch is Add for a Stretch.
func (l *List) AddStretch(c *Command, m *Mapping) {
	l.Add(c)
	l.mappings = append(l.mappings, *m)
	l.hold(c.Texture)
}

// AddShape is Add for a shape. It takes a mapping if, and only if, c has a texture.
func (l *List) AddShape(c *Command, vertices []Vertex, m *Mapping) {
	l.addShape(c, vertices, m)
	l.hold(c.Texture)
}

func (l *List) addShape(c *Command, vertices []Vertex, m *Mapping) {
	if len(l.vertices)+len(vertices) > maxVertices {
		l.Flush()
	}
	l.Add(c)
	l.vertices, l.counts = append(l.vertices, vertices...), append(l.counts, len(vertices))
	if m != nil {
		l.mappings = append(l.mappings, *m)
	}
}

// AddShaded is AddShape for a Shaded.
func (l *List) AddShaded(c *Command, vertices []Vertex, m *Mapping, s *Shading) {
	l.addShape(c, vertices, m)
	l.shadings = append(l.shadings, *s)
	l.hold(c.Texture)
}

// Set replaces one pixel of the finished picture.
func (l *List) Set(x, y int, p Pixel) {
	l.Flush()
	l.Target.Row(y)[x] = p
	l.renderer.solid = l.renderer.solid && p.Opaque()
	l.buildsOnTarget, l.opaque, l.lastStillAt = true, l.opaque && p.Opaque(), -1
}

// Pending returns the number of commands that are yet to be drawn.
func (l *List) Pending() int { return len(l.commands) }

// Flush draws the pending commands.
func (l *List) Flush() {
	if len(l.commands) > 0 {
		l.stillCache.renderAll(l.stills, l.Reference)
		l.stillCache.substitute(&l.drawing)
		l.renderer.reference = l.Reference
		l.renderer.render(&l.Target, &l.drawing)
		l.buildsOnTarget = true
	}
	wasCurrent := l.lastStillIsCurrent()
	l.drop()
	if wasCurrent {
		l.lastStillAt = 0
	}
}

// drop forgets the pending commands, and keeps the present blend.
func (l *List) drop() {
	clear(l.commands) // lets go of their textures
	clear(l.stills)
	l.stills, l.heldBytes, l.stillsCost, l.lastStillAt = l.stills[:0], 0, 0, -1
	l.commands, l.mappings, l.shadings = l.commands[:0], l.mappings[:0], l.shadings[:0]
	l.vertices, l.corners, l.counts = l.vertices[:0], l.corners[:0], l.counts[:0]
	if l.blend < blendOther {
		l.blends = l.blends[:0]
	} else {
		l.blends, l.blend = append(l.blends[:0], l.blends[l.blend-blendOther]), blendOther
	}
}
