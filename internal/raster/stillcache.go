package raster

import "slices"

// A darkroom makes the pixels of stills from their recipes, and keeps them for a while in case
// they are drawn again. Each list has its own, so any number of lists may share a still.
type darkroom struct {
	proofs []*proof
	turn   int // counts the calls of developAll

	renderer renderer
	commands []Command // a copy of a recipe's, with proofs in place of stills
}

// A proof is the pixels of a still.
type proof struct {
	still  *Texture
	pixels Texture
	usedIn int // a turn
}

// A proof that has not been used in this many turns is let go.
const proofLife = 120

// developAll makes sure that each of the stills has a proof.
func (d *darkroom) developAll(stills []*Texture, reference bool) {
	d.turn++
	d.reserve(stills)
	d.renderer.reference = reference
	d.develop(stills)
	d.proofs = slices.DeleteFunc(d.proofs, func(p *proof) bool { return d.turn-p.usedIn > proofLife })
}

func (d *darkroom) find(still *Texture) *proof {
	for _, p := range d.proofs {
		if p.still == still {
			return p
		}
	}
	return nil
}

// reserve keeps the proofs that developing the stills will need from being used for others.
func (d *darkroom) reserve(stills []*Texture) {
	for _, t := range stills {
		if p := d.find(t); p != nil {
			p.usedIn = d.turn
		} else {
			d.reserve(t.recipe.stills)
		}
	}
}

func (d *darkroom) develop(stills []*Texture) {
	for _, t := range stills {
		if d.find(t) != nil {
			continue
		}
		d.develop(t.recipe.stills)
		p := d.spare(t.Width, t.Height)
		p.still, p.usedIn = t, d.turn
		p.pixels.setOpaque(t.Opaque)

		work := t.recipe.drawing
		d.commands = append(d.commands[:0], work.commands...)
		work.commands = d.commands
		d.substitute(&work)
		if c := work.commands; len(c) == 0 || c[0].Kind != Clear {
			clear(p.pixels.Pix)
		}
		d.renderer.solid = false
		d.renderer.render(&p.pixels.Image, &work)
		clear(d.commands)
	}
}

// spare returns a proof of a size to draw over: the one that has gone unused the longest, or a
// new one if all are in use.
func (d *darkroom) spare(w, h int) (spare *proof) {
	for _, p := range d.proofs {
		if p.usedIn < d.turn && p.pixels.Width == w && p.pixels.Height == h && (spare == nil || p.usedIn < spare.usedIn) {
			spare = p
		}
	}
	if spare == nil {
		spare = &proof{pixels: newPlainTexture(NewImage(w, h))}
		d.proofs = append(d.proofs, spare)
	}
	return spare
}

// substitute has the commands of work draw proofs in place of its stills, which have been developed.
func (d *darkroom) substitute(work *drawing) {
	if len(work.stills) == 0 {
		return
	}
	for i := range work.commands {
		if c := &work.commands[i]; c.Texture != nil && c.Texture.recipe != nil {
			c.Texture = &d.find(c.Texture).pixels
		}
	}
}
