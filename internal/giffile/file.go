package giffile

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"math"
	"math/bits"
	"slices"
)

// transparent is the index that leaves a pixel as it was, in every frame.
const transparent = 0

// A file writes the blocks of a GIF89a. Package image/gif cannot serve, as it
// wants all frames at once.
type file struct {
	w     io.Writer
	size  image.Point // of a picture, before the zoom
	zoom  int
	total int64      // bytes of frames
	err   error      // the first; nothing is written after it
	held  []byte     // the last frame, whose delay is not known until the next
	since hundredths // when the held frame appears
	lzw   lzw.Writer
	codes codeBuffer
	row   []byte // zoomed
}

// A codeBuffer has the Flush method that spares lzw a bufio.Writer per frame.
type codeBuffer struct{ bytes.Buffer }

func (*codeBuffer) Flush() error { return nil }

func (f *file) write(b []byte) {
	if f.err == nil {
		_, f.err = f.w.Write(b)
	}
}

func (f *file) started() bool { return len(f.held) > 0 }

// frame adds the part box of a picture's indices, to appear at the time at.
func (f *file) frame(at hundredths, box image.Rectangle, colors []rgb, indices []byte) {
	if f.started() {
		f.release(at)
	} else {
		b := appendWords([]byte("GIF89a"), f.size.X*f.zoom, f.size.Y*f.zoom)
		b = append(b, 0x70, 0, 0)                                            // 8 bits a channel, no global palette
		f.write(append(b, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)) // loop for ever
	}
	f.since = at
	f.hold(box, colors, indices)
}

// finish ends the last frame at the time end, and the file with it.
func (f *file) finish(end hundredths) {
	f.release(end)
	f.write([]byte{0x3b})
}

// release writes the held frame, and empty ones for what its delay cannot hold.
func (f *file) release(until hundredths) {
	const delayOffset = 4
	for left := until - f.since; ; {
		delay := left
		if delay > math.MaxUint16 {
			delay = min(math.MaxUint16, left-minDelay)
		}
		binary.LittleEndian.PutUint16(f.held[delayOffset:], uint16(delay))
		f.write(f.held)
		if left -= delay; left == 0 {
			return
		}
		f.hold(image.Rect(0, 0, 1, 1), []rgb{0}, []byte{transparent})
	}
}

// hold encodes a frame into f.held, with no delay yet.
func (f *file) hold(box image.Rectangle, colors []rgb, indices []byte) {
	const keepAndSeeThrough, localPalette = 1<<2 | 1, 0x80
	depth := max(bits.Len(uint(len(colors)-1)), 2)

	b := f.held[:0]
	b = append(b, 0x21, 0xf9, 4, keepAndSeeThrough, 0, 0, transparent, 0)
	b = appendWords(append(b, 0x2c), box.Min.X*f.zoom, box.Min.Y*f.zoom, box.Dx()*f.zoom, box.Dy()*f.zoom)
	b = append(b, localPalette|byte(depth-1))
	for _, c := range colors {
		b = append(b, byte(c), byte(c>>8), byte(c>>16))
	}
	for range 1<<depth - len(colors) {
		b = append(b, 0, 0, 0)
	}

	// Writing to memory cannot fail, and every index fits in depth bits.
	f.codes.Reset()
	f.lzw.Reset(&f.codes, lzw.LSB, depth)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := f.widen(indices[y*f.size.X+box.Min.X:][:box.Dx()])
		for range f.zoom {
			_, _ = f.lzw.Write(row)
		}
	}
	_ = f.lzw.Close()

	b = append(b, byte(depth))
	for block := range slices.Chunk(f.codes.Bytes(), 255) {
		b = append(append(b, byte(len(block))), block...)
	}
	b = append(b, 0)
	f.held = b
	f.total += int64(len(b))
}

// widen returns a row with each index as many times as the zoom says.
func (f *file) widen(row []byte) []byte {
	f.row = f.row[:0]
	for _, index := range row {
		for range f.zoom {
			f.row = append(f.row, index)
		}
	}
	return f.row
}

func appendWords(b []byte, words ...int) []byte {
	for _, w := range words {
		b = binary.LittleEndian.AppendUint16(b, uint16(w))
	}
	return b
}
