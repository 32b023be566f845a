package screen_test

import (
	"testing"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestNineSliceKeepsItsCorners(t *testing.T) {
	var colors []screen.Color
	for _, c := range []byte("abcdefghi") {
		colors = append(colors, letter(c))
	}
	panel := texels(3, colors...).Quad(0, 0, 3, 3)
	for _, c := range []struct {
		name   string
		q      screen.Quad
		border int
		box    geom.Rect
		want   string
	}{
		{"stretched", panel, 1, geom.XYWH(0, 0, 6, 4), "abbbbc deeeef deeeef ghhhhi"},
		{"flipped", panel.FlippedX().FlippedY(), 1, geom.XYWH(0, 0, 6, 4), "ihhhhg feeeed feeeed cbbbba"},
		{"not placed", panel.WithHotSpot(2, 2).Rotated(1).Scaled(3, 3), 1, geom.XYWH(1, 1, 4, 3), "...... .abbc. .deef. .ghhi."},
		{"only corners", panel, 1, geom.XYWH(0, 0, 2, 2), "ac.... gi.... ...... ......"},
		{"too much border", panel, 1 << 30, geom.XYWH(0, 0, 6, 4), "abbbbc deeeef deeeef ghhhhi"},
		{"no border", panel, -1, geom.XYWH(0, 0, 6, 3), "aabbcc ddeeff gghhii ......"},
		{"no quad", screen.Quad{}, 1, geom.XYWH(0, 0, 6, 4), "...... ...... ...... ......"},
	} {
		s := screen.NewOffscreen(6, 4)
		s.DrawNineSlice(c.q, c.border, c.box)
		if got := sketch(s); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestNineSliceHasNoSeams(t *testing.T) {
	const veil screen.Color = 0x80FFFFFF
	off := screen.NewOffscreen(11, 11)
	off.Clear(veil)
	r := newScene(1, false)
	for range 300 {
		s, want := screen.NewOffscreen(120, 90), screen.NewOffscreen(120, 90)
		zoom, x, y, w, h := r.number(1, 3), r.x(), r.y(), r.number(1, 70), r.number(1, 40)
		s.Scale(zoom, zoom)
		s.DrawNineSlice(off.Quad(), r.IntN(6), geom.XYWH(x, y, w, h))
		want.Scale(zoom, zoom)
		if want.FillRect(x, y, w, h, veil); !samePicture(s, want) {
			t.Fatalf("a panel at %v,%v of %vx%v, zoomed by %v, differs from its rectangle", x, y, w, h, zoom)
		}
	}
}
