package giffile

import (
	"bytes"
	"image"
	"io"
)

const (
	paletteSize  = 256 // with the transparent index
	repairColors = 24  // what a quantised frame keeps back for repairs
)

// repairSteps are the grids, coarse to exact, on which repairs choose colours.
// A coarse colour serves many pixels, so the errors that show go first.
var repairSteps = [...]rgb{16, 8, 4, 1}

// An encoder turns pictures into GIF frames. A frame paints the pixels that the
// game changed, and spends the rest of its palette on repairing still pixels
// that were quantised earlier. A repair always brings a pixel closer to its
// true colour, so still areas settle and never flicker.
type encoder struct {
	file    file
	size    image.Point
	source  canvas // the last picture added
	shown   []rgb  // what a viewer sees
	settled bool   // source and shown are known to be the same

	// An error, as a distance, that is accepted to save bytes: by leaving a pixel as it
	// is, or by giving it the colour of its left neighbour, which compresses well.
	tolerance int32

	afterStage func() // is called after each stage of a frame, to report progress

	// Where the repairs have got to.
	cursor [len(repairSteps)]int // for each step, the pixel at which the palette was last full
	turn   int                   // counts the frames that had repairs, modulo the number of steps

	// The frame being made.
	palette   []rgb
	indices   []byte
	box       image.Rectangle
	changed   []int32
	binOf     []uint16
	histogram histogram
	quantizer quantizer
}

func newEncoder(w io.Writer, size image.Point, zoom int) *encoder {
	pixels := size.X * size.Y
	e := &encoder{
		file: file{w: w, size: size, zoom: zoom}, size: size, source: make(canvas, 4*pixels), shown: make([]rgb, pixels),
		indices: make([]byte, pixels), changed: make([]int32, 0, pixels), binOf: make([]uint16, pixels),
		afterStage: func() {},
	}
	for i := range e.shown {
		e.shown[i] = 1 << 28 // further from every colour than any colour is
	}
	return e
}

// add shows p from the time at, which is minDelay or more after the last.
func (e *encoder) add(p canvas, at hundredths) {
	if e.file.err != nil {
		return
	}
	e.palette = append(e.palette[:0], 0)
	e.box = image.Rectangle{Min: e.size}
	e.settled = e.settled && e.tolerance == 0
	e.afterStage()
	e.findChanges(p)
	e.afterStage()
	e.paintChanges(p)
	e.afterStage()
	e.repair(p)
	e.afterStage()
	copy(e.source, p)
	if !e.box.Empty() {
		e.file.frame(at, e.box, e.palette, e.indices)
		clear(e.indices[e.box.Min.Y*e.size.X : e.box.Max.Y*e.size.X])
	}
}

func (e *encoder) finish(end hundredths) {
	if !e.file.started() {
		e.add(make(canvas, len(e.source)), 0)
	}
	e.file.finish(end)
}

func (e *encoder) findChanges(p canvas) {
	e.changed = e.changed[:0]
	all, width := !e.file.started(), e.size.X
	for row := 0; row < len(e.shown); row += width {
		if !all && bytes.Equal(p[4*row:][:4*width], e.source[4*row:][:4*width]) {
			continue
		}
		for i := row; i < row+width; i++ {
			c := p.at(i)
			if all || c != e.source.at(i) && distance(c, e.shown[i]) > e.tolerance {
				e.changed = append(e.changed, int32(i))
			}
		}
	}
}

func (e *encoder) paintChanges(p canvas) {
	exact := e.histogram.count(p, e.changed, e.binOf)
	e.afterStage()
	bins := e.histogram.bins
	if exact && len(bins) < paletteSize {
		for i := range bins {
			bins[i].index = uint8(len(e.palette))
			e.palette = append(e.palette, bins[i].key)
		}
	} else {
		e.palette = e.quantizer.reduce(e.palette, bins, paletteSize-1-repairColors)
		e.settled = false
		e.afterStage()
	}
	for k, i := range e.changed {
		index, c := bins[e.binOf[k]].index, p.at(int(i))
		if e.tolerance > 0 {
			index = e.cheapIndex(int(i), c, index)
		}
		if index != transparent && distance(c, e.palette[index]) < distance(c, e.shown[i]) {
			e.paint(int(i), index)
		}
	}
}

// cheapIndex returns an index for pixel i, of colour c, that is nearly as good as the best.
func (e *encoder) cheapIndex(i int, c rgb, best uint8) uint8 {
	enough := distance(c, e.palette[best]) + e.tolerance
	if left := e.indices[max(i-1, 0)]; left != transparent && distance(c, e.palette[left]) <= enough {
		return left
	}
	if distance(c, e.shown[i]) <= enough {
		return transparent
	}
	return best
}

func (e *encoder) paint(i int, index uint8) {
	e.indices[i], e.shown[i] = index, e.palette[index]
	x, y := i%e.size.X, i/e.size.X
	b := &e.box
	b.Min.X, b.Min.Y, b.Max.X, b.Max.Y = min(b.Min.X, x), min(b.Min.Y, y), max(b.Max.X, x+1), max(b.Max.Y, y+1)
}

// repair fills the palette with colours for still pixels that are wrong.
func (e *encoder) repair(p canvas) {
	if e.settled {
		return
	}
	e.histogram.reset()
	first, level := len(e.palette), 0
	if e.turn = (e.turn + 1) % len(repairSteps); e.turn == 0 {
		// Action that keeps making gross errors must not starve the exact repairs.
		level = len(repairSteps) - 1
	}
	for ; level < len(repairSteps); level++ {
		wrong, full := e.sweep(p, level, first)
		if e.settled = !wrong; e.settled || full {
			return
		}
	}
}

// sweep goes once round the picture, from where this level last found the
// palette full. The histogram's bins stand for the palette from first on.
func (e *encoder) sweep(p canvas, level, first int) (wrong, full bool) {
	step := repairSteps[level]
	low, middle := (step-1)*ones, step/2*ones
	tolerance := e.tolerance + 3*int32(step/2*(step/2)) // the furthest that a colour is from the grid
	i := e.cursor[level]
	for range e.shown {
		if c := p.at(i); c != e.shown[i] {
			wrong = true
			if c == e.source.at(i) && distance(c, e.shown[i]) > tolerance {
				better := c&^low | middle
				n, ok := e.histogram.find(better, paletteSize-first)
				if !ok {
					e.cursor[level] = i
					return true, true
				}
				if first+n == len(e.palette) {
					e.palette = append(e.palette, better)
				}
				e.paint(i, uint8(first+n))
			}
		}
		if i++; i == len(e.shown) {
			i = 0
		}
	}
	return wrong, false
}
