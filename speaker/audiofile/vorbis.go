package audiofile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"sort"

	codec "github.com/jfreymuth/vorbis"

	"github.com/gopsp/gopsp/speaker"
)

const (
	// markEvery is how many packets lie between marks: the places from which seeking starts.
	markEvery = 32

	// lookBack is how many decoded samples are kept, since a resampler reads a little way back.
	lookBack = 512
)

// A vorbis is the track of an Ogg Vorbis file.
//
// A packet's samples are made with those of the packet before it, and of no other, so
// decoding can start anywhere at the cost of one packet. Positions count the samples that
// the packets make, and never rely on the pages' own counts, which some encoders get wrong.
type vorbis struct {
	stream        oggStream
	blockSizes    []int // of each mode; a packet starts with the number of its mode
	marks         []vorbisPlace
	start, length int // of the sound, within the packets' samples
	tags          []byte

	decoder codec.Decoder
	floats  []float32
	ready   bool             // the decoder has had the packet before place
	place   vorbisPlace      // how far decoding has come
	recent  []speaker.Sample // the latest decoded samples, which end at place
}

// A vorbisPlace is a place between two packets of sound.
type vorbisPlace struct {
	oggPlace
	position  int32 // samples made by the packets before it
	blockSize int32 // of the packet just before it; 0 at the start
}

func parseVorbis(file []byte, at int) (track, int, error) {
	stream, err := findOggStream(file, at, "\x01vorbis")
	if err != nil {
		return nil, 0, err
	}
	if len(stream.pages) == 0 {
		return nil, 0, errorAt(at, "an Ogg file, but with no Vorbis in it: convert it to Ogg Vorbis")
	}
	v := &vorbis{stream: stream}
	first, err := v.readHeaders()
	if err == nil {
		err = v.measure(first)
	}
	return v, v.decoder.SampleRate(), err
}

// readHeaders reads the three packets that come before the sound, and returns the place after them.
func (v *vorbis) readHeaders() (at oggPlace, err error) {
	var headers [3][]byte
	var offsets [3]int
	for i, kind := range [...]string{"\x01vorbis", "\x03vorbis", "\x05vorbis"} {
		offsets[i] = v.stream.offset(at)
		var ok bool
		if headers[i], at, ok = v.stream.next(at); !ok {
			return at, errorAt(len(v.stream.file), "the file is cut short in its Vorbis headers")
		}
		if !bytes.HasPrefix(headers[i], []byte(kind)) {
			return at, errorAt(offsets[i], "the file is damaged: Vorbis header %d of 3 is missing", i+1)
		}
	}
	identity, setup := headers[0], headers[2]
	if err := guard(func() error { return v.decoder.ReadHeader(identity) }); err != nil {
		return at, errorAt(offsets[0], "the first Vorbis header is damaged (%v)", err)
	}
	channels, rate := v.decoder.Channels(), binary.LittleEndian.Uint32(identity[12:])
	if err := checkChannelsAndRate(channels, rate, offsets[0]+11, offsets[0]+12); err != nil {
		return at, err
	}
	short, long := 1<<(identity[28]&15), 1<<(identity[28]>>4)
	if short < 64 || short > long || long > 8192 {
		return at, errorAt(offsets[0]+28, "the first Vorbis header is damaged: it has blocks of %d and %d samples", short, long)
	}
	v.blockSizes, err = checkVorbisSetup(setup, channels, short, long)
	if err == nil {
		err = guard(func() error { return v.decoder.ReadHeader(setup) })
	}
	if err != nil {
		return at, errorAt(offsets[2], "the Vorbis setup cannot be used: %v", err)
	}
	v.tags, v.floats = headers[1], make([]float32, v.decoder.BufferSize())
	return at, nil
}

// measure marks the packets, and finds where the sound starts and ends. The first page of sound
// may count fewer samples than its packets make, to cut the start, and so may the last, to cut the end.
func (v *vorbis) measure(first oggPlace) error {
	const mostSamples = math.MaxInt32 - 1<<16 // over three hours at any rate
	at := vorbisPlace{oggPlace: first}
	var endOfFirstPage vorbisPlace
	for n := 0; ; n++ {
		if n%markEvery == 0 {
			v.marks = append(v.marks, at)
		}
		_, after, ok := v.next(at)
		if !ok {
			break
		}
		if at = after; at.position > mostSamples {
			return errorAt(v.stream.offset(at.oggPlace), "the sound is over the limit of three hours")
		}
		if endOfFirstPage.position == 0 || endOfFirstPage.page == at.page {
			endOfFirstPage = at
		}
	}
	var origin int64 // what the pages count for position 0
	if p := v.stream.page(endOfFirstPage.oggPlace); !p.has(pageIsLast) && p.granule() >= 0 {
		origin = p.granule() - int64(endOfFirstPage.position)
	}
	end := int64(at.position)
	if p := v.stream.page(oggPlace{page: int32(len(v.stream.pages) - 1)}); p.has(pageIsLast) && p.granule() >= max(origin, 0) {
		end = min(end, p.granule()-origin)
	}
	start := min(max(-origin, 0), max(end, 0))
	v.start, v.length = int(start), int(max(end-start, 0))
	return nil
}

// next returns the packet of sound at a place, and the place after it. As the specification
// asks, packets of other kinds are passed over.
func (v *vorbis) next(at vorbisPlace) (packet []byte, after vorbisPlace, ok bool) {
	modeMask := 1<<bits.Len(uint(len(v.blockSizes)-1)) - 1
	for after = at; ; {
		if packet, after.oggPlace, ok = v.stream.next(after.oggPlace); !ok {
			return nil, at, false
		}
		if len(packet) == 0 || packet[0]&1 != 0 {
			continue
		}
		if mode := int(packet[0]>>1) & modeMask; mode < len(v.blockSizes) {
			after.blockSize = int32(v.blockSizes[mode])
			if at.blockSize != 0 {
				after.position += (at.blockSize + after.blockSize) / 4
			}
			return packet, after, true
		}
	}
}

func (v *vorbis) Len() int { return v.length }

func (v *vorbis) ReadAt(dst []speaker.Sample, offset int) error {
	for position := v.start + offset; len(dst) > 0; {
		end := int(v.place.position)
		first := end - len(v.recent)
		if !v.ready || position < first || position > end+len(v.floats) {
			v.seek(position)
		} else if position < end {
			n := copy(dst, v.recent[position-first:])
			dst, position = dst[n:], position+n
			continue
		}
		if err := v.decodeNext(); err != nil {
			return err
		}
	}
	return nil
}

// seek moves to the start of the packet before the one that makes the sample at position. That
// packet only primes the decoder.
func (v *vorbis) seek(position int) {
	i := sort.Search(len(v.marks), func(i int) bool { return int(v.marks[i].position) > position })
	// The packet wanted may be the one just before the nearest mark.
	v.place = v.marks[max(i-2, 0)]
	for at := v.place; int(at.position) <= position; {
		_, after, _ := v.next(at)
		if int(after.position) <= position {
			v.place = at
		}
		at = after
	}
	v.ready, v.recent = false, v.recent[:0]
	v.decoder.Clear()
}

func (v *vorbis) decodeNext() error {
	packet, after, _ := v.next(v.place)
	channels, count := v.decoder.Channels(), int(after.position-v.place.position)
	var floats []float32
	err := guard(func() (err error) {
		floats, err = v.decoder.DecodeInto(packet, v.floats)
		return err
	})
	if err == nil && v.ready && len(floats) != channels*count {
		err = fmt.Errorf("it makes %d samples, and should make %d", len(floats)/channels, count)
	}
	if v.ready = err == nil; err != nil {
		return errorAt(v.stream.offset(v.place.oggPlace), "the Vorbis packet is damaged (%v)", err)
	}
	v.place = after
	v.recent = append(v.recent[:0], v.recent[max(len(v.recent)-lookBack, 0):]...)
	for i := 0; i < len(floats); i += channels {
		v.recent = append(v.recent, speaker.Sample{Left: level(float64(floats[i])), Right: level(float64(floats[i+channels-1]))})
	}
	return nil
}
