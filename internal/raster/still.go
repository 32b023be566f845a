package raster

import (
	"slices"
	"unsafe"

	"github.com/gopsp/gopsp/internal/snapshot"
)

// A still is a texture that shows a list's picture as it was at one time. It usually has no
// pixels, but a recipe for them. Like any texture it never changes: it is the list that draws
// it, and then only if somebody looks, that follows the recipe. See darkroom.go.

// A recipe is the commands that make a still's pixels, starting from transparent ones.
type recipe struct {
	drawing
	cost  int // about how many bytes it takes to keep and to develop, with the stills that it draws
	depth int // 0 if it draws no other recipe, and else one more than the deepest
}

const (
	// A list draws itself when the recipes that it needs cost this much. None costs less than
	// leastCost, so a list has few enough of them to search one by one.
	maxCost   = 32 << 20
	leastCost = maxCost / 256

	// A recipe this deep is most likely of a picture that builds on its own past, such as a
	// canvas. That will have to be drawn sooner or later, so it is drawn a step at a time.
	eagerDepth = 4
)

// Still returns a texture of the picture as it is now. It is the last one again if the picture
// is unchanged, or was drawn anew in the same way.
func (l *List) Still() *Texture {
	if l.lastIsCurrent() && l.Texts.Equal(l.last.Texts) {
		return l.last
	}
	switch {
	case l.buildsOnTarget || l.owed > maxCost:
		l.last = l.copyPixels()
	case l.last == nil || l.last.recipe == nil || !l.equal(&l.last.recipe.drawing) || !l.Texts.Equal(l.last.Texts):
		l.last = l.copyCommands()
		if l.last.recipe.depth >= eagerDepth {
			l.darkroom.developAll([]*Texture{l.last}, l.Reference)
		}
	}
	if !l.deep { // else the faces to come need the depths of those that are pending
		l.startFrom(l.last)
	}
	l.lastAt = len(l.commands)
	return l.last
}

func (l *List) lastIsCurrent() bool { return l.last != nil && l.lastAt == len(l.commands) }

// startFrom puts one command that copies a still in place of those that are pending. So the
// next recipe has only what is new.
func (l *List) startFrom(still *Texture) {
	l.drop()
	all := l.Target.Bounds()
	l.commands = append(l.commands, Command{Kind: Clear, Texture: still, Box: all, Source: all, Color: White})
	l.buildsOnTarget = false
	if still.recipe == nil {
		l.held = still.leaf.Bytes
	} else {
		l.stills, l.owed = append(l.stills, still), still.recipe.cost
	}
}

// need notes that a pending command draws a still that has a recipe.
func (l *List) need(still *Texture) {
	if slices.Contains(l.stills, still) {
		return
	}
	l.stills = append(l.stills, still)
	if l.owed += still.recipe.cost; l.owed > maxCost {
		l.Flush()
	}
}

// copyPixels returns a still that has pixels of its own.
func (l *List) copyPixels() *Texture {
	l.Flush()
	t := newPlainTexture(NewImage(l.Target.Width, l.Target.Height))
	copy(t.Pix, l.Target.Pix)
	t.setOpaque(l.opaque)
	t.Texts, t.id = l.Texts.Clone(), new(byte)
	return &t
}

// copyCommands returns a still that has the pending commands as its recipe.
func (l *List) copyCommands() *Texture {
	const noteBytes = 128
	depth, leadsTo := 0, l.held+noteBytes*l.Texts.Len() // bytes besides the commands' own
	cost := max(l.Target.bytes()+l.bytes()+leadsTo, leastCost) + l.owed
	for _, t := range l.stills {
		depth, leadsTo = max(depth, t.recipe.depth+1), leadsTo+t.leaf.Bytes
	}
	// One still keeps its whole batch alive, and all that the batch leads to. That must not be
	// much, nor an endless chain of earlier batches.
	const little = 64 << 10
	b := &batch{single: true}
	if depth < len(l.batches) && leadsTo < little {
		b = &l.batches[depth]
	}
	r := &cut(&b.recipes, b.single, recipe{b.copyOf(&l.drawing), cost, depth})[0]
	return &cut(&b.textures, b.single, Texture{
		Image: Image{Width: l.Target.Width, Height: l.Target.Height, Opaque: l.opaque},
		Texts: l.Texts.Clone(), recipe: r, id: &recipeID, leaf: snapshot.Leaf{Bytes: l.bytes() + leadsTo},
	})[0]
}

// recipeID is the id of every still that has a recipe. No textureSet ever holds it.
var recipeID byte

// A batch is memory for many recipes, which spares a picture that changes in every frame the
// calls of the allocator. What has been cut from it is never written again.
type batch struct {
	single bool // it has no room to spare
	drawing
	recipes  []recipe
	textures []Texture
}

func (b *batch) copyOf(d *drawing) drawing {
	return drawing{
		commands: cut(&b.commands, b.single, d.commands...),
		blends:   cut(&b.blends, b.single, d.blends...),
		mappings: cut(&b.mappings, b.single, d.mappings...),
		shadings: cut(&b.shadings, b.single, d.shadings...),
		vertices: cut(&b.vertices, b.single, d.vertices...),
		corners:  cut(&b.corners, b.single, d.corners...),
		counts:   cut(&b.counts, b.single, d.counts...),
		stills:   cut(&b.stills, b.single, d.stills...),
	}
}

// cut returns a copy of items, in the spare capacity of room.
func cut[T any](room *[]T, single bool, items ...T) []T {
	const maxCopies, maxBytes = 32, 256 << 10
	if len(items) > cap(*room)-len(*room) {
		copies := min(max(maxBytes/bytesOf(items), 1), maxCopies)
		if single {
			copies = 1
		}
		*room = make([]T, 0, copies*len(items))
	}
	*room = append(*room, items...)
	return (*room)[len(*room)-len(items):]
}

func bytesOf[T any](items []T) int { return len(items) * int(unsafe.Sizeof(items[0])) }

func (d *drawing) bytes() int {
	return bytesOf(d.commands) + bytesOf(d.blends) + bytesOf(d.mappings) + bytesOf(d.shadings) +
		bytesOf(d.vertices) + bytesOf(d.corners) + bytesOf(d.counts)
}

func (d *drawing) equal(e *drawing) bool {
	return slices.Equal(d.commands, e.commands) && slices.Equal(d.blends, e.blends) &&
		slices.Equal(d.mappings, e.mappings) && slices.Equal(d.shadings, e.shadings) &&
		slices.Equal(d.vertices, e.vertices) && slices.Equal(d.corners, e.corners) && slices.Equal(d.counts, e.counts)
}
