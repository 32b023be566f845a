package screen_test

import (
	"hash/crc32"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A scene makes random drawing calls. Its numbers are the same on every machine.
type scene struct {
	*rand.Rand
	textures []*screen.Texture
	wild     bool // some numbers are huge, tiny or not finite
}

func newScene(seed uint64, wild bool) *scene {
	r := &scene{Rand: rand.New(rand.NewPCG(seed, 0)), wild: wild}
	for _, opaque := range []bool{true, false, false} {
		img := image.NewNRGBA(image.Rect(0, 0, 1+r.IntN(70), 1+r.IntN(40)))
		for i := range img.Pix {
			if img.Pix[i] = r.channel(); opaque && i%4 == 3 {
				img.Pix[i] = 255
			}
		}
		r.textures = append(r.textures, screen.NewTexture(img))
	}
	return r
}

// channel favours 0 and 255, where fast paths take short cuts.
func (r *scene) channel() uint8 { return uint8(min(max(r.IntN(400)-72, 0), 255)) }

func (r *scene) color() screen.Color {
	return screen.ARGB(r.channel(), r.channel(), r.channel(), r.channel())
}

// number returns a whole number or a fraction, from low up to high.
func (r *scene) number(low, high int) float64 {
	if r.wild && r.IntN(8) == 0 {
		wild := []float64{0, math.NaN(), math.Inf(1), math.MaxFloat64, 1e149, 1e38, 1e19, 1 << 31, 1 << 22, 1e6, 32768, 1e-3, 1e-9, 1e-40, 5e-324}
		return math.Copysign(wild[r.IntN(len(wild))], float64(r.IntN(3)-1))
	}
	parts := []int{1, 1, 2, 97}[r.IntN(4)]
	return float64(float64(low*parts+r.IntN((high-low)*parts)) / float64(parts))
}

func (r *scene) x() float64 { return r.number(-30, 150) }
func (r *scene) y() float64 { return r.number(-30, 90) }

func (r *scene) angle() float64 {
	if r.IntN(3) == 0 {
		return float64(float64(r.IntN(8)) * (math.Pi / 2))
	}
	return r.number(-7, 7)
}

func (r *scene) quad() screen.Quad {
	t := r.textures[r.IntN(len(r.textures))]
	w, h := t.Size()
	return r.styled(t.Quad(r.IntN(w)/2, r.IntN(h)/2, []int{8, 16, 1 + r.IntN(w), w}[r.IntN(4)], 1+r.IntN(h)))
}

func (r *scene) styled(q screen.Quad) screen.Quad {
	for r.IntN(2) == 0 {
		switch r.IntN(8) {
		case 0:
			q = q.WithHotSpot(r.number(-4, 20), r.number(-4, 20))
		case 1:
			q = q.Scaled(r.number(-3, 4), r.number(-3, 4))
		case 2, 3:
			q = q.Rotated(r.angle())
		case 4:
			q = q.FlippedX()
		case 5:
			q = q.FlippedY()
		default:
			q = q.Tinted(r.color())
		}
	}
	return q
}

func (r *scene) setting(s *screen.Screen) {
	switch r.IntN(14) {
	case 0:
		s.SetBlend(screen.Blend{
			Op: screen.Op(r.IntN(6)), Src: screen.Factor(r.IntN(8)), Dst: screen.Factor(r.IntN(8)), FixSrc: r.color(), FixDst: r.color(),
		})
	case 1, 2:
		s.SetBlend(screen.Additive())
	case 3, 4:
		s.SetFilter(screen.Linear)
	case 5:
		s.SetClip(r.IntN(60)-10, r.IntN(40)-10, r.IntN(150)-5, r.IntN(90)-5)
	case 6:
		s.Translate(r.number(-20, 20), r.number(-20, 20))
	case 7:
		s.Rotate(r.angle())
	case 8:
		s.Scale(r.number(-1, 3), r.number(-1, 3))
	case 9:
		s.Push()
	case 10:
		s.Pop()
	default:
		s.Reset()
	}
}

// plainShapes returns a call for each shape that has one colour.
func (r *scene) plainShapes(s *screen.Screen, c screen.Color) []func() {
	x, y, w, h, radius := r.x(), r.y(), r.number(-10, 70), r.number(-10, 40), r.number(-2, 30)
	points := make([]geom.Vec, r.IntN(8))
	for i := range points {
		points[i] = geom.V(r.x(), r.y())
	}
	return []func(){
		func() { s.DrawPoint(x, y, c) },
		func() { s.DrawLine(x, y, w, h, c) },
		func() { s.DrawThickLine(x, y, w, h, radius, c) },
		func() { s.DrawPolyline(points, c) },
		func() { s.StrokeRect(x, y, w, h, c) },
		func() { s.FillRoundRect(x, y, w, h, radius, c) },
		func() { s.StrokeRoundRect(x, y, w, h, radius, c) },
		func() { s.FillCircle(x, y, radius, c) },
		func() { s.StrokeCircle(x, y, radius, c) },
		func() { s.FillPolygon(points, c) },
		func() { s.StrokePolygon(points, c) },
		func() { s.FillRegularPolygon(x, y, radius, geom.Int(w), r.angle(), c) },
		func() { s.StrokeRegularPolygon(x, y, radius, geom.Int(h), r.angle(), c) },
	}
}

func (r *scene) shape(s *screen.Screen) {
	c := r.color()
	flat := r.IntN(2) == 0
	corner := func() screen.Corner {
		if !flat {
			c = r.color()
		}
		return screen.Corner{X: r.x(), Y: r.y(), Color: c}
	}
	vertex := func() screen.Vertex {
		p := corner()
		return screen.Vertex{X: p.X, Y: p.Y, U: r.number(-5, 50), V: r.number(-5, 50), Color: p.Color}
	}
	shapes := append(r.plainShapes(s, c),
		func() { s.FillTriangle(vertex(), vertex(), vertex()) },
		func() { s.DrawTriangle(r.quad(), vertex(), vertex(), vertex()) },
		func() { s.DrawCorners(r.quad(), corner(), corner(), corner(), corner()) },
		func() { s.FillGradient(r.x(), r.y(), r.number(-10, 70), r.number(-10, 40), c, c, corner().Color, c) },
	)
	shapes[r.IntN(len(shapes))]()
}

// call makes one random call.
func (r *scene) call(s *screen.Screen) {
	switch n := r.IntN(200); {
	case n == 0:
		s.Clear(r.color())
	case n == 1:
		s.FillRect(-1, -1, 1000, 1000, r.color())
	case n == 2:
		s.Set(r.IntN(130), r.IntN(70), r.color())
	case n < 40:
		r.setting(s)
	case n < 60:
		s.FillRect(r.x(), r.y(), r.number(-10, 70), r.number(-10, 40), r.color())
	case n < 120:
		r.shape(s)
	default:
		s.Draw(r.quad(), r.x(), r.y())
	}
}

// checksums draws a scene on the display or an offscreen, and returns the CRC of its
// straight pixels after each 50 calls.
func checksums(seed uint64, prepare, afterCall func(*screen.Screen)) (sums [6]uint32) {
	s := screen.NewOffscreen(123, 67)
	switch seed % 8 {
	case 0:
		s = screen.New()
	case 1, 2:
	default:
		s.Clear(screen.Black)
	}
	prepare(s)
	r := newScene(seed, seed%3 == 0)
	for i := range sums {
		for range 50 {
			r.call(s)
			afterCall(s)
		}
		sums[i] = crc32.ChecksumIEEE(s.Bytes())
	}
	return sums
}

func nothing(*screen.Screen) {}

func TestFastAndDeferredDrawingEqualTheReference(t *testing.T) {
	scenes := uint64(300)
	if testing.Short() {
		scenes = 48
	}
	for seed := range scenes {
		want := checksums(seed, (*screen.Screen).UseReference, (*screen.Screen).Flush)
		deferred, flushed := checksums(seed, nothing, nothing), checksums(seed, nothing, (*screen.Screen).Flush)
		if deferred != want || flushed != want {
			t.Fatalf("scene %d:\nreference %08x\ndeferred  %08x\nflushed   %08x", seed, want, deferred, flushed)
		}
	}
}

// The constant is not evidence that the pictures are right, which other tests show.
// It is what makes every machine and build agree with the one that wrote it.
func TestRandomScenesAreTheSameOnEveryMachine(t *testing.T) {
	var all uint32
	for seed := range uint64(200) {
		for _, sum := range checksums(1000+seed, nothing, nothing) {
			all = all*31 + sum
		}
	}
	if want := uint32(0x78b88025); all != want {
		t.Errorf("checksum = %#08x, want %#08x", all, want)
	}
}
