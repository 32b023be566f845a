package particle

import (
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"math"

	screen "github.com/gopsp/gopsp/screen480x272"
)

const psiSize = 128

// LoadPSI reads a .psi file of JGE or HGE, whose particles are drawn with q. The
// effect is additive and smoothly filtered, and moves as in JGE at 60 frames a
// second. An error names the file, the offset and the cause.
func LoadPSI(fsys fs.FS, name string, q screen.Quad) (*Effect, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, psiSize+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case len(data) < psiSize:
		return nil, fmt.Errorf("%s: offset %d: the file is cut off: a .psi file has %d bytes", name, len(data), psiSize)
	case len(data) > psiSize:
		return nil, fmt.Errorf("%s: offset %d: the file goes on: a .psi file has %[2]d bytes", name, psiSize)
	}
	r := psiReader{data: data}
	e := r.emitter()
	if r.err != nil {
		return nil, fmt.Errorf("%s: %w", name, r.err)
	}
	e.Quad = q
	return NewEffect(e)
}

// A psiReader reads the fields of a .psi file, and keeps the first error.
type psiReader struct {
	data []byte
	err  error
}

// psiMax keeps a number within maxNumber when it is changed from steps to seconds.
const psiMax = 10000

func (r *psiReader) emitter() Emitter {
	e := Emitter{Blend: screen.Additive(), Filter: screen.Linear, Width: 4, Height: 4, Trailing: r.data[28] != 0}
	e.Rate = Ramp(r.checked(4, "the rate", float64(int32(binary.LittleEndian.Uint32(r.data[4:]))), 0, maxNumber))
	if e.Duration = r.number(8, "the emitter's life", -maxNumber, maxNumber); e.Duration < 0 {
		e.Duration = Forever
	}
	e.Life = Range{r.number(12, "the shortest life", 0, maxNumber), r.number(16, "the longest life", 0, maxNumber)}

	direction, half := r.signed(20, "the direction"), float64(r.signed(24, "the spread")/2)
	if !e.Trailing {
		direction -= math.Pi / 2 // the file's 0 is up
	}
	e.Angle = Range{direction - half, direction + half}

	e.Speed = r.perStep(32, "speed")
	e.Gravity = r.perStep(40, "gravity")
	e.Radial = r.perStep(48, "radial acceleration")
	e.Tangential = r.perStep(56, "tangential acceleration")

	e.SizeCurve, e.Vary.Size = r.ramp(64, 68, "size"), r.number(72, "the size variation", 0, 1)
	e.Spin, e.Vary.Spin = r.ramp(76, 80, "spin"), r.number(84, "the spin variation", 0, 1)
	e.Color = Gradient{r.ramp(88, 104, "red"), r.ramp(92, 108, "green"), r.ramp(96, 112, "blue"), r.ramp(100, 116, "alpha")}
	e.Vary.Color, e.Vary.Alpha = r.number(120, "the colour variation", 0, 1), r.number(124, "the alpha variation", 0, 1)
	return e
}

// perStep reads a range whose velocities are in pixels a step, as pixels a second.
func (r *psiReader) perStep(offset int, name string) Range {
	return Range{r.signed(offset, "the least "+name) * stepRate, r.signed(offset+4, "the greatest "+name) * stepRate}
}

func (r *psiReader) ramp(start, end int, name string) Curve {
	return Ramp(r.signed(start, "the first "+name), r.signed(end, "the last "+name))
}

func (r *psiReader) signed(offset int, name string) float64 {
	return r.number(offset, name, -psiMax, psiMax)
}

func (r *psiReader) number(offset int, name string, low, high float64) float64 {
	return r.checked(offset, name, float64(math.Float32frombits(binary.LittleEndian.Uint32(r.data[offset:]))), low, high)
}

func (r *psiReader) checked(offset int, name string, v, low, high float64) float64 {
	if err := within(name, v, low, high); err != nil && r.err == nil {
		r.err = fmt.Errorf("offset %d: %w", offset, err)
	}
	return v
}
