package seen

import (
	"bytes"
	"strings"

	"github.com/gopsp/gopsp/geom"
)

// A Pen notes texts on a sheet, through a screen's transform and clip.
type Pen struct {
	*Sheet
	Transform Transform
	Clip      geom.Rect
}

// A Transform takes the point (x, y) to Origin + x*Right + y*Down.
type Transform struct{ Origin, Right, Down geom.Vec }

// Apply returns where t takes a point.
func (t *Transform) Apply(p geom.Vec) geom.Vec {
	return t.Origin.Add(t.Right.Scale(p.X)).Add(t.Down.Scale(p.Y))
}

// enclose returns the upright box around what t makes of r.
func (t *Transform) enclose(r geom.Rect) geom.Rect {
	switch {
	case r.Empty():
		return geom.Rect{}
	case t.Right == geom.V(1, 0) && t.Down == geom.V(0, 1):
		return r.Translate(t.Origin)
	}
	return geom.Enclose(t.Apply(r.Min), t.Apply(r.Max), t.Apply(geom.V(r.Min.X, r.Max.Y)), t.Apply(geom.V(r.Max.X, r.Min.Y)))
}

// Note notes a text, or the last line of one, that has been drawn in a box. A text that is only
// spaces is left out.
func (p *Pen) Note(text string, box geom.Rect, transparent bool) {
	first := len(p.notes)
	for first > 0 && p.notes[first-1].continues {
		first--
	}
	if start := p.start(first); strings.TrimSpace(text) == "" && len(bytes.TrimSpace(p.letters[start:])) == 0 {
		p.notes, p.letters, p.covered = p.notes[:first], p.letters[:start], min(p.covered, first)
		return
	}
	p.note(text, box, transparent, false)
}

// NoteLine is [Pen.Note] for each line of a text but the last. The lines must include the spaces
// and breaks between them, so that together they are the whole text.
func (p *Pen) NoteLine(line string, box geom.Rect, transparent bool) {
	p.note(line, box, transparent, true)
}

func (p *Pen) note(line string, box geom.Rect, transparent, continues bool) {
	box = p.Transform.enclose(box)
	p.letters = append(p.letters, line...)
	n := p.add(continues)
	n.box, n.shown, n.transparent = box, box.Intersect(p.Clip), transparent
}

// Copy notes the texts of another picture, when a part of that is drawn. If wanted is not nil, it
// copies only the texts whose middle wanted accepts.
func (p *Pen) Copy(from *Sheet, part geom.Rect, transparent bool, wanted func(middle geom.Vec) bool) {
	earlier := p.Len()
	for t := range from.spans(from.covered) {
		shown := union(from.notes[t.first:t.end]).shown.Intersect(part)
		if shown.Empty() || wanted != nil && !wanted(shown.Center()) {
			continue
		}
		for i := t.first; i < t.end; i++ {
			was := &from.notes[i]
			p.letters = append(p.letters, from.line(i)...)
			n := p.add(was.continues)
			n.box, n.shown = p.Transform.enclose(was.box), p.Transform.enclose(was.shown.Intersect(part)).Intersect(p.Clip)
			n.transparent, n.shortened = was.transparent || transparent, was.shortened
		}
	}
	if !p.ShowsAny(earlier) {
		return
	}
	if from.Menu.Drawn {
		p.Menu.copyFrom(&from.Menu)
	}
	for _, spot := range from.spots {
		spot.Box = spot.Box.Intersect(part)
		p.NoteSpot(spot)
	}
}
