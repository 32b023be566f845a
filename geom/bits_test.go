package geom_test

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"testing"

	"github.com/gopsp/gopsp/geom"
)

// Recordings depend on these bits, so the hash must never change. Other tests
// show that the values are right; "make cross" runs this one on other machines.
func TestEveryMachineComputesTheSameBits(t *testing.T) {
	const want = uint64(0x7c783a2e03598744)
	var bits []byte
	note := func(values ...float64) {
		for _, x := range values {
			if math.IsNaN(x) {
				x = math.NaN()
			}
			bits = binary.LittleEndian.AppendUint64(bits, math.Float64bits(x))
		}
	}
	for _, span := range []int{2, 12, 1000} {
		values := samples(60, span)
		for _, x := range values {
			for _, y := range values {
				// Products as arguments and sums of results invite fusing.
				note(geom.Sin(x*y), geom.Cos(x*y), geom.Tan(x*y), geom.Asin(x*y), geom.Acos(x*y), geom.Atan(x*y))
				note(geom.Exp(x*y)+y, geom.Log(x*y)+y, geom.Pow(x, y)+y, geom.Atan2(x, y), geom.Hypot(x, y)+y)
				note(geom.Lerp(x*x, y*y, x*y)+y, float64(geom.Int(x*y)))
				v, w := geom.V(x*x, x*y), geom.V(y, x)
				note(v.Dot(w)+y, v.Cross(w)+y, v.Len()+y, v.Dist(w)+y, v.Angle(), v.AngleTo(w))
				for _, u := range []geom.Vec{
					geom.V(x*1.1, y*1.3).Add(w), w.Sub(geom.V(x*1.7, y*1.9)), v.Normalize(), v.ClampLen(y),
					v.Rotate(y), v.Lerp(w, y), geom.Polar(x, y), geom.XYWH(x, y, x*2.1, y*2.3).Inset(x * 0.1).Center(),
				} {
					note(u.X, u.Y)
				}
				note(w.Scale(y).X+x, geom.Polar(x, y).Y+x)
			}
		}
	}
	h := fnv.New64a()
	h.Write(bits)
	if got := h.Sum64(); got != want {
		t.Errorf("hash = %#x, want %#x", got, want)
	}
}
