package audiofile

import (
	"encoding/binary"
	"math"

	"github.com/gopsp/gopsp/speaker"
)

// A pcm is the track of a WAV file that is not compressed.
type pcm struct {
	data            []byte
	channels, width int // width is the bytes for one channel
	decode          func([]byte) int16
}

func (p *pcm) Len() int { return len(p.data) / (p.channels * p.width) }

func (p *pcm) ReadAt(dst []speaker.Sample, offset int) error {
	block := p.channels * p.width
	for i := range dst {
		b := p.data[(offset+i)*block:][:block]
		dst[i] = speaker.Sample{Left: p.decode(b[:p.width]), Right: p.decode(b[block-p.width:])}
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
	if len(b) == 4 {
		return level(float64(math.Float32frombits(binary.LittleEndian.Uint32(b))))
	}
	return level(math.Float64frombits(binary.LittleEndian.Uint64(b)))
}

// level returns the sample for x, whose full scale is from -1 to 1.
func level(x float64) int16 {
	if math.IsNaN(x) {
		return 0
	}
	return clip(int64(math.Round(min(max(x, -1), 1) * (1 << 15))))
}

func clip(x int64) int16 { return int16(min(max(x, math.MinInt16), math.MaxInt16)) }
