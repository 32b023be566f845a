package screen_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"strconv"
	"testing"

	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The tests in this file need the recordings themselves, and skip without them. A few of their
// figures are in rounding_test.go, which always runs.

// A recording is a row of results from a real PSP, by the pspautotests project.
type recording struct {
	t      *testing.T
	fields map[string]string
}

// replay runs draw on each row of a table. Draw returns the pixel to compare with
// the row's result, or false if the API cannot express the row; want rows must
// be left.
func replay(t *testing.T, table string, want int, draw func(recording) (screen.Color, bool)) {
	t.Helper()
	data, err := os.ReadFile(reference.Path(t, "psp-hardware", table))
	if err != nil {
		t.Fatal(err)
	}
	r := csv.NewReader(bytes.NewReader(data))
	r.Comma = '\t'
	rows, err := r.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	compared := 0
	for i, row := range rows[1:] {
		rec := recording{t, map[string]string{}}
		for j, name := range rows[0] {
			rec.fields[name] = row[j]
		}
		if got, ok := draw(rec); ok {
			compared++
			if got != rec.color("result") {
				t.Errorf("%s:%d: got %08X for %v", table, i+2, got, row)
			}
		}
	}
	if compared != want {
		t.Errorf("compared %d of %d rows, want %d", compared, len(rows)-1, want)
	}
}

func (r recording) color(column string) screen.Color {
	v, err := strconv.ParseUint((r.fields[column] + "FF")[:8], 16, 32)
	if err != nil {
		r.t.Fatal(err)
	}
	return screen.Color(v>>8 | v<<24)
}

func (r recording) number(column string) float64 {
	v, err := strconv.ParseFloat(r.fields[column], 64)
	if err != nil {
		r.t.Fatal(err)
	}
	return v
}

func TestBlendingMatchesAPSP(t *testing.T) {
	ops := map[string]screen.Op{
		"add": screen.OpAdd, "subtract": screen.OpSubtract, "reverse_subtract": screen.OpReverseSubtract,
		"min": screen.OpMin, "max": screen.OpMax, "abs": screen.OpAbsDiff,
	}
	factors := map[string]screen.Factor{
		"src_color": screen.FactorOther, "one_minus_src_color": screen.FactorInvOther,
		"dst_color": screen.FactorOther, "one_minus_dst_color": screen.FactorInvOther,
		"src_alpha": screen.FactorAlpha, "one_minus_src_alpha": screen.FactorInvAlpha,
		"double_src_alpha": screen.FactorDoubleAlpha, "one_minus_double_src_alpha": screen.FactorInvDoubleAlpha,
		"fix": screen.FactorFixed,
	}
	replay(t, "blend.tsv", 31, func(r recording) (screen.Color, bool) {
		b := screen.Blend{
			Op:  ops[r.fields["op"]],
			Src: factors[r.fields["src_factor"]], FixSrc: r.color("fix_src"),
			Dst: factors[r.fields["dst_factor"]], FixDst: r.color("fix_dst"),
		}
		// The screen has no alpha for the other factors to read.
		return blended(b, r.color("src"), r.color("dst")|screen.Black), b.Src != 0 && b.Dst != 0
	})
}

func TestTintingMatchesAPSP(t *testing.T) {
	replay(t, "modulate.tsv", 196, func(r recording) (screen.Color, bool) {
		s := screen.NewOffscreen(1, 1)
		drawTinted(s, r.color("texel"), r.color("color"))
		return at(s, 0, 0), r.number("double") == 0
	})
}

func TestBilinearSpritesMatchAPSP(t *testing.T) {
	padded := paddedTexture()
	replay(t, "bilinear.tsv", 215, func(r recording) (screen.Color, bool) {
		x, y := int(r.number("px")), int(r.number("py"))
		s := screen.NewOffscreen(x+1, y+1)
		s.Clear(0xFF444444)
		s.SetFilter(screen.Linear)
		q := padded.Quad(1, 1, 2, 2)
		if u, v := r.number("u0"), r.number("v0"); u != 0 || v != 0 {
			// A quad holds whole texels, so move a larger one instead.
			q = padded.Quad(0, 0, 4, 4).WithHotSpot(u+1, v+1)
		}
		q = q.Scaled((r.number("x1")-r.number("x0"))/(r.number("u1")-r.number("u0")),
			(r.number("y1")-r.number("y0"))/(r.number("v1")-r.number("v0")))
		s.Draw(q, r.number("x0"), r.number("y0"))
		return at(s, x, y), true
	})
}
