package particle_test

import (
	"encoding/binary"
	"io/fs"
	"maps"
	"math"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// psi returns a small file, with the numbers at some offsets changed.
func psi(rate int32, changes map[int]float32) []byte {
	fields := map[int]float32{8: -1, 12: 2, 16: 2, 64: 1, 68: 1, 88: 1, 100: 1, 104: 1, 116: 1}
	maps.Copy(fields, changes)
	data := make([]byte, 128)
	binary.LittleEndian.PutUint32(data[4:], uint32(rate))
	for offset, v := range fields {
		binary.LittleEndian.PutUint32(data[offset:], math.Float32bits(v))
	}
	return data
}

func loadPSI(data []byte) (*particle.Effect, error) {
	return particle.LoadPSI(fstest.MapFS{"a.psi": {Data: data}}, "a.psi", square(4))
}

func TestPSIMovesAsInJGEAt60Hz(t *testing.T) {
	const direction, speed, gravity, radial, tangential = 0.5, 4, 2, -9, 6
	e, err := loadPSI(psi(0, map[int]float32{
		20: direction, 32: speed, 36: speed, 40: gravity, 44: gravity, 48: radial, 52: radial, 56: tangential, 60: tangential,
	}))
	if err != nil {
		t.Fatal(err)
	}
	s := particle.NewSystem(e, 1)
	s.Emit(1)
	at, v := s.Bounds().Min, geom.Polar(speed, direction-math.Pi/2)
	if at == (geom.Vec{}) || max(math.Abs(at.X), math.Abs(at.Y)) > 2 {
		t.Errorf("born at %v, want a jitter of up to 2", at)
	}
	for i := range 119 {
		// JGE adds acceleration by the second, and velocity by the frame.
		u := at.Normalize()
		v = v.Add(u.Scale(radial).Add(geom.V(-u.Y, u.X).Scale(tangential)).Add(geom.V(0, gravity)).Scale(frame))
		at = at.Add(v)
		if s.Update(frame); s.Bounds().Min.Dist(at) > 1e-6 {
			t.Fatalf("frame %d: at %v, want %v", i, s.Bounds().Min, at)
		}
	}
	if s.Update(frame); s.Len() != 0 {
		t.Error("the particle outlived its two seconds")
	}
}

func TestBrokenPSIGivesOffsetAndCause(t *testing.T) {
	for want, data := range map[string][]byte{
		"offset 0: the file is cut off":              nil,
		"offset 100: the file is cut off":            psi(1, nil)[:100],
		"offset 128: the file goes on":               append(psi(1, nil), 0),
		"offset 4: the rate is 2e+09":                psi(2e9, nil),
		"offset 4: the rate is -1":                   psi(-1, nil),
		"offset 36: the greatest speed is NaN":       psi(1, map[int]float32{36: float32(math.NaN())}),
		"offset 108: the last green is +Inf":         psi(1, map[int]float32{108: float32(math.Inf(1))}),
		"offset 12: the shortest life is -1":         psi(1, map[int]float32{12: -1}),
		"offset 124: the alpha variation is 2, want": psi(1, map[int]float32{124: 2}),
	} {
		if _, err := loadPSI(data); err == nil || !strings.HasPrefix(err.Error(), "a.psi: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryTutorialPSILoadsAndDraws(t *testing.T) {
	res := os.DirFS(reference.Path(t, "jge-tutorials", "11-particles", "Res"))
	texture, err := screen.LoadTexture(res, "particles.png")
	if err != nil {
		t.Fatal(err)
	}
	names, _ := fs.Glob(res, "*.psi")
	if len(names) != 10 {
		t.Fatalf("found %q, want ten files", names)
	}
	for _, name := range names {
		e, err := particle.LoadPSI(res, name, texture.Quad(96, 32, 32, 32).WithHotSpot(16, 16))
		if err != nil {
			t.Fatal(err)
		}
		s := particle.NewSystem(e, 1)
		s.Start(240, 136)
		s.Update(3)
		if r := lit(picture(s.Draw)); r.Dx() < 16 || r.Dy() < 16 {
			t.Errorf("%s covers only %v", name, r)
		}
	}
}

// survives plays an effect that was loaded from any data.
func survives(t *testing.T, e *particle.Effect) {
	t.Helper()
	s := particle.NewSystem(e, 1)
	s.Start(9, 9)
	s.Update(0.11)
	s.Draw(screen.NewOffscreen(16, 16))
	if size := s.Bounds().Size().Len(); math.IsNaN(size) || math.IsInf(size, 0) {
		t.Errorf("the bounds are %v", s.Bounds())
	}
}

func FuzzLoadPSI(f *testing.F) {
	f.Add(psi(300, map[int]float32{24: 6, 36: 4, 48: -9, 76: 3, 120: 0.5}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if e, err := loadPSI(data); err == nil {
			survives(t, e)
		} else if !strings.HasPrefix(err.Error(), "a.psi: offset ") {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
