package particle

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/suggest"
	"github.com/gopsp/gopsp/internal/tree"
	"github.com/gopsp/gopsp/internal/xmlfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// LoadXML reads one of JGE's key-frame effects, and takes the quads that it names
// from quad, such as a resource cache's Quad method. An error in the file has the
// form "name:line: cause".
func LoadXML(fsys fs.FS, name string, quad func(name string) (screen.Quad, error)) (*Effect, error) {
	root, err := xmlfile.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	if !root.Is("effect") {
		return nil, root.Errorf("the root element is <%s>, want <effect>", root.Name)
	}
	r := xmlReader{root: root, quad: quad}
	var emitters []Emitter
	for _, el := range root.Children {
		switch {
		case !el.Is("emitter"):
			r.note(el, suggest.Unknown("element", el.Name, []string{"emitter"}))
		case len(emitters) == maxEmitters:
			return nil, el.Errorf("more than %d emitters", maxEmitters)
		default:
			emitters = append(emitters, r.emitter(el))
		}
		if r.err != nil {
			return nil, r.err
		}
	}
	if len(emitters) == 0 {
		return nil, root.Errorf("the effect has no <emitter>")
	}
	return NewEffect(emitters...)
}

// An xmlReader reads the emitters of a file, and keeps the first error.
type xmlReader struct {
	root *tree.Element
	quad func(name string) (screen.Quad, error)
	err  error
}

// note keeps err, if any, as an error at el. A malformed attribute goes first, as
// its default may be what err is about.
func (r *xmlReader) note(el *tree.Element, err error) {
	if r.err == nil {
		r.err = r.root.Err()
	}
	if r.err == nil && err != nil {
		r.err = el.Errorf("%w", err)
	}
}

const degree = math.Pi / 180

func (r *xmlReader) emitter(el *tree.Element) Emitter {
	zero := Ramp(0) // in a file, a curve without keys
	e := Emitter{
		Filter: screen.Linear, Limit: 256, Anchored: true,
		SpeedCurve: zero, SizeCurve: zero, Color: Gradient{zero, zero, zero, zero},
		Duration: r.number(el, "life", 0, 0),
	}
	var settings *tree.Element
	for _, part := range el.Children {
		switch r.choice(part, "name", "", "settings", "quantity", "lifex", "anglex", "speedx", "sizex",
			"speed", "size", "rotation", "alpha", "red", "green", "blue", "radial_accel", "tangential_accel", "gravity") {
		case "settings":
			settings = part
		case "quantity":
			e.Rate = r.curve(part, "timeslice", 1)
			e.Burst = max(int(e.Rate[0].Value), 0)
		case "lifex":
			e.Life = r.span(part, 0, 1)
		case "anglex":
			e.Angle = r.span(part, -maxNumber, degree)
		case "speedx":
			e.Speed = r.span(part, -maxNumber, 1)
		case "sizex":
			e.Size = r.span(part, -maxNumber, 1)
		case "speed":
			e.SpeedCurve = r.curve(part, "lifeslice", 1)
		case "size":
			e.SizeCurve = r.curve(part, "lifeslice", 1)
		case "rotation":
			e.Rotation = r.curve(part, "lifeslice", degree)
		case "alpha":
			e.Color.A = r.curve(part, "lifeslice", 1)
		case "red":
			e.Color.R = r.curve(part, "lifeslice", 1)
		case "green":
			e.Color.G = r.curve(part, "lifeslice", 1)
		case "blue":
			e.Color.B = r.curve(part, "lifeslice", 1)
		case "radial_accel":
			e.Radial, e.RadialCurve = r.force(part)
		case "tangential_accel":
			e.Tangential, e.TangentialCurve = r.force(part)
		case "gravity":
			e.Gravity, e.GravityCurve = r.force(part)
		}
	}
	if settings == nil {
		r.note(el, errors.New(`the emitter has no child with name="settings"`))
		return e
	}
	r.settings(settings, &e)
	if e.Runs == Forever {
		if e.Duration == 0 {
			r.note(el, errors.New("an emitter that repeats needs a life above 0"))
		}
		e.repeatAsJGE()
	}
	return e
}

func (r *xmlReader) settings(el *tree.Element, e *Emitter) {
	if r.choice(el, "blend", "ADDITIVE", "NORMAL", "ADDITIVE") == "ADDITIVE" {
		e.Blend = screen.Additive()
	}
	switch r.choice(el, "mode", "REPEAT", "REPEAT", "ONCE", "NTIMES", "CONTINUOUS") {
	case "REPEAT":
		e.Runs = Forever
	case "NTIMES":
		e.Runs = el.Int("repeat_count", 1)
		r.note(el, within("repeat_count", float64(e.Runs), 0, maxNumber))
	case "CONTINUOUS":
		e.Duration = Forever
	}
	w, h := r.number(el, "width", 8, 0), r.number(el, "height", 8, 0)
	switch r.choice(el, "type", "POINT", "POINT", "AREA", "HORIZONTAL", "VERTICAL", "CIRCLE") {
	case "AREA":
		e.Width, e.Height = w, h
	case "HORIZONTAL":
		e.Width = w
	case "VERTICAL":
		e.Height = h
	case "CIRCLE":
		e.Shape, e.Width, e.Height = Ring, 2*w, 2*h
		r.note(el, within("the circle's diameter", max(e.Width, e.Height), 0, maxNumber))
	}
	var err error
	e.Quad, err = r.quad(el.Required("image"))
	r.note(el, err)
}

// choice returns the one of known that an attribute is, in any letter case. With no
// default, the attribute is required.
func (r *xmlReader) choice(el *tree.Element, attr, def string, known ...string) string {
	if def == "" {
		el.Required(attr)
	}
	word := strings.TrimSpace(el.String(attr, def))
	i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, word) })
	if i < 0 {
		r.note(el, suggest.Unknown(attr, word, known))
		return ""
	}
	return known[i]
}

func (r *xmlReader) number(el *tree.Element, attr string, def, low float64) float64 {
	v := el.Float(attr, def)
	r.note(el, within(attr, v, low, maxNumber))
	return v
}

func (r *xmlReader) span(el *tree.Element, low, unit float64) Range {
	el.Required("base")
	base := r.number(el, "base", 0, low)
	return Range{base * unit, r.number(el, "max", base, low) * unit}
}

// curve returns el's keys, of which there is at least one. As in JGE, the first is at time 0,
// and only the gaps between the times count.
func (r *xmlReader) curve(el *tree.Element, timeAttr string, unit float64) Curve {
	if len(el.Children) > maxKeys {
		r.note(el, fmt.Errorf("%d keys, over the limit of %d", len(el.Children), maxKeys))
	}
	var c Curve
	last := 0.0
	for _, key := range el.Children {
		key.Required(timeAttr)
		key.Required("value")
		k := Key{key.Float(timeAttr, 0), key.Float("value", 0)}
		if r.note(key, k.check(last)); r.err != nil {
			break
		}
		c, last = append(c, Key{k.Time, k.Value * unit}), k.Time
	}
	if len(c) == 0 {
		return Ramp(0)
	}
	start := c[0].Time
	for i := range c {
		c[i].Time -= start
	}
	return c
}

// force returns an acceleration that is all in its curve. One that is 0 throughout
// gets no range, which spares the particles its arithmetic.
func (r *xmlReader) force(el *tree.Element) (Range, Curve) {
	if c := r.curve(el, "lifeslice", 1); c.peak(0) != 0 {
		return Exactly(1), c
	}
	return Range{}, nil
}
