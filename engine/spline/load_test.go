package spline_test

import (
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
)

const file = `<?xml version="1.0"?>
<spline>
  <contro_point x="0" y="0"/>
  <contro_point x="10" y="-2.5"/>
  <contro_point x="20" y="7"/>
  <contro_point x="30" y="0"/>
</spline>
`

func parse(text string) (*spline.Spline, error) {
	return spline.Load(fstest.MapFS{"a.spl": {Data: []byte(text)}}, "a.spl")
}

func edit(from, to string) string { return strings.ReplaceAll(file, from, to) }

func TestFileLoadsHoweverItWasSaved(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(file, ""), "\x00") + "\x00"
	want := []geom.Vec{{}, {X: 10, Y: -2.5}, {X: 20, Y: 7}, {X: 30}}
	for name, text := range map[string]string{
		"plain":        file,
		"BOM and CRLF": "\ufeff" + edit("\n", "\r\n"),
		"UTF-16":       utf16,
		"GB2312":       edit("?>", ` encoding="GB2312"?>`+"<!-- \xb5\xe3 -->"),
		"comments":     edit("/>", "/><!-- a point -->"),
		"other tags":   edit("contro_point", "p"),
	} {
		p, err := parse(text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := p.Points(); !slices.Equal(got, want) {
			t.Errorf("%s: points are %v, want %v", name, got, want)
		}
	}
}

func TestBrokenFileGivesNameLineAndCause(t *testing.T) {
	for _, tt := range []struct{ text, place, cause string }{
		{edit(` y="7"`, ""), "a.spl:5: ", `needs the attribute "y"`},
		{edit(`"7"`, `" "`), "a.spl:5: ", `"y"`},
		{edit("-2.5", "-2,5"), "a.spl:4: ", `y="-2,5", which is not a number`},
		{edit("20", "NaN"), "a.spl:5: ", "not a number"},
		{edit("20", "-Inf"), "a.spl:5: ", "not a number"},
		{edit("20", "1e999"), "a.spl:5: ", "not a number"},
		{edit("30", "1e300"), "a.spl:6: ", "not from -1e+09 to 1e+09"},
		{edit(`<contro_point x="30" y="0"/>`, ""), "a.spl:2: ", "at least 4 points"},
		{edit("</spline>", "</spine>"), "a.spl:7: ", "spine"},
		{"<s>" + strings.Repeat("\n<p/>", 10_001) + "</s>", "a.spl:10002: ", "at most 10000 points"},
	} {
		_, err := parse(tt.text)
		if err == nil || !strings.HasPrefix(err.Error(), tt.place) || !strings.Contains(err.Error(), tt.cause) {
			t.Errorf("error is %v, want %s...%s", err, tt.place, tt.cause)
		}
	}
}

func TestMissingFileIsErrNotExist(t *testing.T) {
	if _, err := spline.Load(fstest.MapFS{}, "a.spl"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error is %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(file, 3.0)
	f.Add(edit("20", "1e9"), -1.0)
	f.Add(`<s><p x="1" y="1"/><p x="1" y="1"/><p x="1" y="1"/><p x="1" y="1"/><p x="1e-200" y="1"/></s>`, math.NaN())
	f.Fuzz(func(t *testing.T, text string, distance float64) {
		p, err := parse(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.spl:") {
				t.Errorf("error does not name the file: %v", err)
			}
			return
		}
		if sum := p.Len() + p.At(distance).Len() + p.Heading(distance); math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Errorf("length %v, position %v, heading %v", p.Len(), p.At(distance), p.Heading(distance))
		}
	})
}
