package audiofile

import (
	"encoding/binary"
	"math"

	"github.com/gopsp/gopsp/speaker"
)

const (
	minRate, maxRate = 4000, 192000

	wavPCM, wavFloat, wavExtensible = 1, 3, 0xfffe

	// A program that writes to a pipe cannot go back to fill in the size of the data,
	// and leaves a number that is at least this.
	unknownSize = 0x7fff0000
)

// A wav is the track of a WAV file.
type wav struct {
	data            []byte
	rate            int
	channels, width int // width is the bytes for one channel
	decode          func([]byte) int16
}

// parseWAV walks the chunks. It ignores the size in the RIFF header, which is often wrong.
func parseWAV(file []byte) (track, int, error) {
	if len(file) < 12 || string(file[8:12]) != "WAVE" {
		return nil, 0, errorAt(min(len(file), 8), "a RIFF file, but not of type WAVE")
	}
	w := new(wav)
	for at := 12; w.data == nil || w.decode == nil; {
		if len(file)-at < 8 {
			missing := "data"
			if w.decode == nil {
				missing = "fmt "
			}
			return nil, 0, errorAt(len(file), "the file ends with no %q chunk", missing)
		}
		id, size, body := string(file[at:at+4]), int64(binary.LittleEndian.Uint32(file[at+4:])), file[at+8:]
		switch {
		case size <= int64(len(body)):
			body = body[:size]
		case id != "data" || size < unknownSize:
			return nil, 0, errorAt(at, "the file is cut short: chunk %q has %d of its %d bytes", id, len(body), size)
		}
		switch id {
		case "fmt ":
			if err := w.setFormat(body, at+8); err != nil {
				return nil, 0, err
			}
		case "data":
			if size == 0 && int64(binary.LittleEndian.Uint32(file[4:])) <= int64(at) {
				body = file[at+8:] // the header was written first, and never brought up to date
			}
			w.data = body
		}
		at += 8 + len(body) + len(body)%2
	}
	return w, w.rate, nil
}

// setFormat reads the body of a format chunk, which is at the given offset.
func (w *wav) setFormat(body []byte, at int) error {
	if len(body) < 16 {
		return errorAt(at, "the format chunk has %d bytes, and needs 16", len(body))
	}
	field := func(i int) int { return int(binary.LittleEndian.Uint16(body[i:])) }
	encoding, rate, block, bits := field(0), binary.LittleEndian.Uint32(body[4:]), field(12), field(14)
	if encoding == wavExtensible {
		if len(body) < 40 {
			return errorAt(at, "the extensible format chunk has %d bytes, and needs 40", len(body))
		}
		encoding = field(24)
	}
	w.rate, w.channels, w.width = int(rate), field(2), (bits+7)/8
	switch {
	case encoding != wavPCM && encoding != wavFloat:
		return errorAt(at, "encoding %#x is not supported: save the file as PCM", encoding)
	case w.channels != 1 && w.channels != 2:
		return errorAt(at+2, "%d channels: save the file as mono or stereo", w.channels)
	case rate < minRate || rate > maxRate:
		return errorAt(at+4, "the sample rate of %d Hz is not between %d and %d", rate, minRate, maxRate)
	case encoding == wavPCM && bits == 8:
		w.decode = fromUnsigned
	case encoding == wavPCM && bits > 8 && bits <= 32:
		w.decode = fromSigned
	case encoding == wavFloat && (bits == 32 || bits == 64):
		w.decode = fromFloat
	default:
		return errorAt(at+14, "samples of %d bits are not supported", bits)
	}
	if block != w.channels*w.width {
		return errorAt(at+12, "a block of %d bytes does not fit %d channels of %d bits", block, w.channels, bits)
	}
	return nil
}

func (w *wav) Len() int { return len(w.data) / (w.channels * w.width) }

func (w *wav) ReadAt(dst []speaker.Sample, offset int) error {
	block := w.channels * w.width
	for i := range dst {
		b := w.data[(offset+i)*block:][:block]
		dst[i] = speaker.Sample{Left: w.decode(b[:w.width]), Right: w.decode(b[block-w.width:])}
	}
	return nil
}

func fromUnsigned(b []byte) int16 { return (int16(b[0]) - 128) << 8 }

func fromSigned(b []byte) int16 {
	n := len(b)
	x := int64(int16(binary.LittleEndian.Uint16(b[n-2:])))
	if n > 2 {
		x += int64(b[n-3] >> 7) // round to the nearest
	}
	return clip(x)
}

func fromFloat(b []byte) int16 {
	var x float64
	if len(b) == 4 {
		x = float64(math.Float32frombits(binary.LittleEndian.Uint32(b)))
	} else {
		x = math.Float64frombits(binary.LittleEndian.Uint64(b))
	}
	if math.IsNaN(x) {
		return 0
	}
	return clip(int64(math.Round(min(max(x, -1), 1) * (1 << 15))))
}

func clip(x int64) int16 { return int16(min(max(x, math.MinInt16), math.MaxInt16)) }
