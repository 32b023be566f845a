package audiofile

import (
	"bytes"
	"encoding/binary"
	"io"

	gomp3 "github.com/hajimehoshi/go-mp3"

	"github.com/gopsp/gopsp/speaker"
)

const (
	decoderDelay = 529 // samples by which every MP3 decoder lags
	warmUpFrames = 2   // how many earlier frames affect the samples of a frame
	keptFrames   = 4   // a resampler reads a little way back
)

// An mp3 is the track of an MP3 file.
//
// The decoder is never shown the file, only frames rebuilt from it one at a time. Its
// own Seek gives samples that depend on what was read before, it allocates whatever
// size a tag claims, and it takes some padded MPEG-2 frames to be a byte too short.
type mp3 struct {
	file          []byte
	frames        []mp3Frame
	frameSamples  int
	start, length int // of the sound, within the frames' samples

	decoder    *gomp3.Decoder // nil until the first read, and after a failure
	input      bytes.Buffer
	from, next int    // the frames between these have been decoded in a row
	pcm        []byte // the last keptFrames of them, as a ring
}

// parseMP3 reads the frames from an offset on.
func parseMP3(file []byte, at int) (track, int, error) {
	frames, isCutInFrame, err := scanMP3(file, at)
	if err != nil {
		return nil, 0, err
	}
	h := headerAt(file, int(frames[0].at))
	m := &mp3{file: file, frames: frames, frameSamples: h.samples(), pcm: make([]byte, keptFrames*4*h.samples())}
	info, ok := readInfo(file, int(frames[0].at))
	if ok {
		m.start = m.frameSamples
	}
	following := int64(len(frames) - 1)
	// Some encoders count the first frame too. An editor that cuts between frames leaves the count as it was.
	if info.frames > following+1 && isCutInFrame {
		return nil, 0, errorAt(len(file), "the file is cut short: it has %d of its %d MP3 frames", following, info.frames)
	}
	end := len(frames) * m.frameSamples
	if info.gapless {
		m.start += info.delay + decoderDelay
		if info.frames == following { // or else the file has been edited since
			end -= max(info.padding-decoderDelay, 0)
		}
	}
	m.length = max(end-m.start, 0)
	return m, h.rate(), nil
}

func (m *mp3) Len() int { return m.length }

func (m *mp3) ReadAt(dst []speaker.Sample, offset int) error {
	for at := m.start + offset; len(dst) > 0; {
		pcm, err := m.frame(at / m.frameSamples)
		if err != nil {
			return err
		}
		pcm = pcm[at%m.frameSamples*4:]
		n := min(len(dst), len(pcm)/4)
		for i := range n {
			both := binary.LittleEndian.Uint32(pcm[4*i:])
			dst[i] = speaker.Sample{Left: int16(both), Right: int16(both >> 16)}
		}
		dst, at = dst[n:], at+n
	}
	return nil
}

// frame returns the samples of frame i, four bytes to each.
func (m *mp3) frame(i int) ([]byte, error) {
	if m.decoder == nil || i < max(m.from, m.next-keptFrames) || i > m.next+warmUpFrames {
		m.decoder, m.from, m.next = nil, i, max(i-warmUpFrames, 0)
	}
	for ; m.next <= i; m.next++ {
		if err := guard(m.decodeNext); err != nil {
			m.decoder = nil
			return nil, errorAt(int(m.frames[m.next].at), "the MP3 frame is damaged (%v)", err)
		}
	}
	return m.slot(i), nil
}

func (m *mp3) slot(i int) []byte {
	size := 4 * m.frameSamples
	return m.pcm[i%keptFrames*size:][:size]
}

func (m *mp3) decodeNext() (err error) {
	pcm := m.slot(m.next)
	if m.decoder == nil {
		// A silent frame goes first, to carry the bytes that the real one borrows.
		m.input.Reset()
		m.feed(headerAt(m.file, int(m.frames[m.next].at)), nil, nil, m.next)
		if m.decoder, err = gomp3.NewDecoder(&m.input); err != nil {
			return err
		}
		if _, err := io.ReadFull(m.decoder, pcm); err != nil {
			return err
		}
	}
	f := m.frames[m.next]
	h, side, main := split(m.file, int(f.at))
	if f.lost {
		side = nil
	}
	m.feed(h, side, main, m.next+1)
	_, err = io.ReadFull(m.decoder, pcm)
	return err
}

// feed gives the decoder a frame of the largest size, which ends with the bytes that the frame
// numbered after borrows. If side is nil, the frame is silent.
func (m *mp3) feed(h mp3Header, side, main []byte, after int) {
	h = h&^(headerBitRate|headerPadded|headerEmphasis) | headerTopRate | headerNoCRC
	if h.mpeg1() {
		h |= headerPadded
	}
	m.input.Grow(h.size())
	frame := m.input.AvailableBuffer()[:h.size()]
	clear(frame)
	binary.BigEndian.PutUint32(frame, uint32(h))
	copy(frame[4:], side)
	copy(frame[4+h.sideSize():], main)
	if after < len(m.frames) {
		loan := frame[len(frame)-int(m.frames[after].borrowed):]
		for i := after - 1; len(loan) > 0; i-- {
			_, _, main := split(m.file, int(m.frames[i].at))
			n := min(len(loan), len(main))
			copy(loan[len(loan)-n:], main[len(main)-n:])
			loan = loan[:len(loan)-n]
		}
	}
	m.input.Write(frame)
}
