package particle_test

import (
	_ "embed"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/particle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

//go:embed testdata/fountain.xml
var fountain string

var dot = square(4)

func onlyDot(name string) (screen.Quad, error) {
	if name != "dot" {
		return screen.Quad{}, fmt.Errorf("no quad %q", name)
	}
	return dot, nil
}

func loadXML(text string) (*particle.Effect, error) {
	return particle.LoadXML(fstest.MapFS{"a.xml": {Data: []byte(text)}}, "a.xml", onlyDot)
}

func TestXMLBecomesEmitters(t *testing.T) {
	type E = particle.Emitter
	ramp, one, degree := particle.Ramp, particle.Exactly(1), math.Pi/180
	for _, c := range []struct {
		old, new string
		change   func(*E)
	}{
		{"", "", func(*E) {}},
		{"\n", "<!-- a note -->\r\n", func(*E) {}},
		{"<?xml", "\uFEFF<?xml", func(*E) {}},
		{"UTF-8", "GB2312", func(*E) {}},
		{"NORMAL", "additive", func(e *E) { e.Blend = screen.Additive() }},
		{"NTIMES", "ONCE", func(e *E) { e.Runs = 0 }},
		{"NTIMES", "REPEAT", func(e *E) { e.Runs, e.Duration = 0, particle.Forever }},
		{"NTIMES", "CONTINUOUS", func(e *E) { e.Runs, e.Duration = 0, particle.Forever }},
		{"HORIZONTAL", "POINT", func(e *E) { e.Width = 0 }},
		{"HORIZONTAL", "VERTICAL", func(e *E) { e.Width, e.Height = 0, 8 }},
		{"HORIZONTAL", "AREA", func(e *E) { e.Height = 8 }},
		{"HORIZONTAL", "CIRCLE", func(e *E) { e.Shape, e.Width, e.Height = particle.Ring, 40, 16 }},
	} {
		want := E{
			Quad: dot, Filter: screen.Linear, Limit: 256, Anchored: true, Duration: 0.5, Runs: 2, Width: 20,
			Burst: 6, Rate: particle.Curve{{Time: 0, Value: 6}, {Time: 0.25, Value: 60}},
			Life: particle.Between(1, 2), Angle: particle.Between(260*degree, 280*degree),
			Speed: particle.Between(80, 120), Size: particle.Between(1, 1.5),
			SpeedCurve: ramp(1), SizeCurve: ramp(1, 3), Rotation: ramp(0, 180*degree),
			Color:  particle.Gradient{R: ramp(0), G: ramp(0.5), B: ramp(1), A: particle.Curve{{Time: 0, Value: 1}, {Time: 0.5, Value: 0}}},
			Radial: one, RadialCurve: ramp(5), Tangential: one, TangentialCurve: ramp(-7), Gravity: one, GravityCurve: ramp(100),
		}
		c.change(&want)
		e, err := loadXML(strings.ReplaceAll(fountain, c.old, c.new))
		if err != nil {
			t.Errorf("with %q: %v", c.new, err)
		} else if got := e.Emitters(); !reflect.DeepEqual(got, []E{want}) {
			t.Errorf("with %q:\n got %+v\nwant %+v", c.new, got, want)
		}
	}
}

func TestRepeatStartsAgainOnlyOnceBirthsHavePaused(t *testing.T) {
	for _, c := range []struct {
		keys        string
		least, most int // particles in five seconds
	}{
		{`<k timeslice="0" value="20"/>`, 120, 120},
		// Bursts alone come at 0, 1, 2, 3, 4 and 5 seconds.
		{`<k timeslice="0" value="20"/><k timeslice="0.01" value="0"/>`, 120, 121},
		// A second of births and a second of pause make runs that start at 0, 2 and 4 seconds.
		{`<k timeslice="0" value="20"/><k timeslice="1" value="20"/><k timeslice="1" value="0"/>`, 118, 120},
	} {
		e, err := loadXML(`<effect><emitter life="1"><p name="settings" mode="REPEAT" image="dot"/>
			<p name="lifex" base="9"/><p name="quantity">` + c.keys + `</p></emitter></effect>`)
		if err != nil {
			t.Fatal(err)
		}
		sys := particle.NewSystem(e, 1)
		sys.Start(0, 0)
		if sys.Update(5); sys.Len() < c.least || sys.Len() > c.most {
			t.Errorf("%s: %d particles, want %d to %d", c.keys, sys.Len(), c.least, c.most)
		}
	}
}

func TestBrokenXMLGivesLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, line, cause string }{
		{"effect>", "script>", "2", "want <effect>"},
		{"emitter", "emiter", "3", `did you mean "emitter"`},
		{"</effect>\n", "", "2", "ends before <effect> is closed"},
		{`life="0.5"`, `life="NaN"`, "3", "NaN"},
		{`value="60"`, `value="1e12"`, "7", "value is 1e+12"},
		{`value="60"`, `valu="60"`, "7", "value"},
		{`timeslice="0"`, `timeslice="1"`, "7", "keys must be in order"},
		{`base="1" max="2"`, `base="-1"`, "9", "base is -1"},
		{`"gravity"`, `"gravty"`, "22", `did you mean "gravity"`},
		{"NTIMES", "TWICE", "4", `unknown mode "TWICE"`},
		{`count="2"`, `count="-2"`, "4", "repeat_count is -2"},
		{`"dot"`, `"spot"`, "4", `no quad "spot"`},
		{` image="dot"`, "", "4", "image"},
		{`"settings"`, `"red"`, "3", "settings"},
		{`"red"/>`, `"red">` + strings.Repeat("<k/>", 257) + "</param>", "17", "limit of 256"},
		{"</effect>", strings.Repeat(`<emitter life="1"><p name="settings" image="dot"/></emitter>`, 32) + "</effect>", "24", "more than 32"},
	} {
		_, err := loadXML(strings.ReplaceAll(fountain, c.old, c.new))
		if err == nil || !strings.HasPrefix(err.Error(), "a.xml:"+c.line+": ") || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want line %s and %q", err, c.line, c.cause)
		}
	}
}

func FuzzLoadXML(f *testing.F) {
	f.Add(fountain)
	f.Add(`<effect><emitter life="1"><p name="settings" type="CIRCLE" image="dot"/></emitter></effect>`)
	f.Fuzz(func(t *testing.T, text string) {
		if e, err := loadXML(text); err == nil {
			survives(t, e)
		} else if !strings.HasPrefix(err.Error(), "a.xml:") {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
