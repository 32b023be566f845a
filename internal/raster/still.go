package raster

import (
	"slices"

	"github.com/gopsp/gopsp/internal/snapshot"
)

// A still is a texture that shows a list's picture as it was at one time. It usually has no
// pixels, but a recipe for them. Like any texture it never changes. A list that draws the still
// follows the recipe into memory of its own, and only if somebody looks: see stillcache.go.

// A recipe is the commands that make a still's pixels, starting from transparent ones.
type recipe struct {
	drawing
	cost  int // about how many bytes it takes to keep and to render, with the stills that it draws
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

// Still returns a texture of the picture as it is now. It returns the same texture as last time
// if the picture is unchanged, or was drawn anew in the same way.
func (l *List) Still() *Texture {
	if l.lastStillIsCurrent() && l.Texts.Equal(l.lastStill.Texts) {
		return l.lastStill
	}
	switch {
	case l.buildsOnTarget || l.stillsCost > maxCost:
		l.lastStill = l.copyPixels()
	case !l.repeatsLastStill():
		l.lastStill = l.copyCommands()
		if l.lastStill.recipe.depth >= eagerDepth {
			l.stillCache.renderAll([]*Texture{l.lastStill}, l.Reference)
		}
	}
	if !l.hasFaces { // else the faces to come need the depths of those that are pending
		l.startFrom(l.lastStill)
	}
	l.lastStillAt = len(l.commands)
	return l.lastStill
}

// repeatsLastStill reports whether the pending commands and the texts are those of the last still.
func (l *List) repeatsLastStill() bool {
	last := l.lastStill
	return last != nil && last.recipe != nil && l.equal(&last.recipe.drawing) && l.Texts.Equal(last.Texts)
}

// lastStillIsCurrent reports whether nothing has been drawn since the last still was made.
func (l *List) lastStillIsCurrent() bool {
	return l.lastStill != nil && l.lastStillAt == len(l.commands)
}

// startFrom puts one command that copies a still in place of those that are pending. So the
// next recipe has only what is new.
func (l *List) startFrom(still *Texture) {
	l.drop()
	all := l.Target.Bounds()
	l.commands = append(l.commands, Command{Kind: Clear, Texture: still, Box: all, Source: all, Color: White})
	l.buildsOnTarget = false
	if still.recipe == nil {
		l.heldBytes = still.leaf.Bytes
	} else {
		l.stills, l.stillsCost = append(l.stills, still), still.recipe.cost
	}
}

// addStill notes that a pending command draws a still that has a recipe.
func (l *List) addStill(still *Texture) {
	if slices.Contains(l.stills, still) {
		return
	}
	l.stills = append(l.stills, still)
	if l.stillsCost += still.recipe.cost; l.stillsCost > maxCost {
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
	const bytesPerText = 128
	depth, referred := 0, l.heldBytes+bytesPerText*l.Texts.Len() // bytes that the commands refer to
	cost := max(l.Target.bytes()+l.bytes()+referred, leastCost) + l.stillsCost
	for _, t := range l.stills {
		depth, referred = max(depth, t.recipe.depth+1), referred+t.leaf.Bytes
	}
	// One still keeps its whole arena alive, and all that the arena's recipes refer to. So only
	// recipes that refer to little share an arena. Each depth has its own, or arenas could form
	// an endless chain.
	const maxShared = 64 << 10
	a := &arena{single: true}
	if depth < len(l.arenas) && referred < maxShared {
		a = &l.arenas[depth]
	}
	r := &copyInto(&a.recipes, a.single, recipe{a.copyOf(&l.drawing), cost, depth})[0]
	return &copyInto(&a.textures, a.single, Texture{
		Image: Image{Width: l.Target.Width, Height: l.Target.Height, Opaque: l.opaque},
		Texts: l.Texts.Clone(), recipe: r, id: &recipeID, leaf: snapshot.Leaf{Bytes: l.bytes() + referred},
	})[0]
}

// recipeID is the id of every still that has a recipe. No textureSet ever holds it.
var recipeID byte

func (d *drawing) bytes() int {
	return bytesOf(d.commands) + bytesOf(d.blends) + bytesOf(d.mappings) + bytesOf(d.shadings) +
		bytesOf(d.vertices) + bytesOf(d.corners) + bytesOf(d.counts)
}

func (d *drawing) equal(e *drawing) bool {
	return slices.Equal(d.commands, e.commands) && slices.Equal(d.blends, e.blends) &&
		slices.Equal(d.mappings, e.mappings) && slices.Equal(d.shadings, e.shadings) &&
		slices.Equal(d.vertices, e.vertices) && slices.Equal(d.corners, e.corners) && slices.Equal(d.counts, e.counts)
}
