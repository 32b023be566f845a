package raster

import "slices"

// A stillCache renders stills from their recipes, and keeps the pixels for a while in case the
// stills are drawn again. Each list has its own, so any number of lists may share a still.
type stillCache struct {
	entries []*cachedStill
	turn    int // counts the calls of renderAll

	renderer renderer
	commands []Command // a copy of a recipe's, with cached pixels in place of its stills
}

// A cachedStill is the pixels of a still.
type cachedStill struct {
	still    *Texture
	pixels   Texture
	lastUsed int // a turn
}

// An entry that has not been used in this many turns is dropped.
const maxUnusedTurns = 120

// renderAll makes sure that each of the stills is in the cache.
func (c *stillCache) renderAll(stills []*Texture, reference bool) {
	c.turn++
	c.reserve(stills)
	c.renderer.reference = reference
	c.render(stills)
	c.entries = slices.DeleteFunc(c.entries, func(e *cachedStill) bool { return c.turn-e.lastUsed > maxUnusedTurns })
}

func (c *stillCache) find(still *Texture) *cachedStill {
	for _, e := range c.entries {
		if e.still == still {
			return e
		}
	}
	return nil
}

// reserve marks the entries that rendering the stills will need, so that none of them is drawn over.
func (c *stillCache) reserve(stills []*Texture) {
	for _, t := range stills {
		if e := c.find(t); e != nil {
			e.lastUsed = c.turn
		} else {
			c.reserve(t.recipe.stills)
		}
	}
}

// render adds the stills that are not in the cache, each after the stills that its recipe draws.
func (c *stillCache) render(stills []*Texture) {
	for _, t := range stills {
		if c.find(t) != nil {
			continue
		}
		c.render(t.recipe.stills)
		e := c.freeEntry(t.Width, t.Height)
		e.still, e.lastUsed = t, c.turn
		e.pixels.setOpaque(t.Opaque)

		d := t.recipe.drawing
		c.commands = append(c.commands[:0], d.commands...)
		d.commands = c.commands
		c.substitute(&d)
		if len(d.commands) == 0 || d.commands[0].Kind != Clear {
			clear(e.pixels.Pix)
		}
		c.renderer.solid = false
		c.renderer.render(&e.pixels.Image, &d)
		clear(c.commands)
	}
}

// freeEntry returns an entry of w by h pixels to draw over: the one that has gone unused the
// longest, or a new one if all are in use.
func (c *stillCache) freeEntry(w, h int) (free *cachedStill) {
	for _, e := range c.entries {
		fits := e.lastUsed < c.turn && e.pixels.Width == w && e.pixels.Height == h
		if fits && (free == nil || e.lastUsed < free.lastUsed) {
			free = e
		}
	}
	if free == nil {
		free = &cachedStill{pixels: newPlainTexture(NewImage(w, h))}
		c.entries = append(c.entries, free)
	}
	return free
}

// substitute makes the commands of d draw cached pixels in place of their stills, which must
// have been rendered.
func (c *stillCache) substitute(d *drawing) {
	if len(d.stills) == 0 {
		return
	}
	for i := range d.commands {
		if t := d.commands[i].Texture; t != nil && t.recipe != nil {
			d.commands[i].Texture = &c.find(t).pixels
		}
	}
}
