package audiofile

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// An mp3Header is the first four bytes of an MP3 frame.
type mp3Header uint32

const (
	headerNoCRC    mp3Header = 1 << 16
	headerBitRate  mp3Header = 0xf << 12
	headerTopRate  mp3Header = 14 << 12
	headerPadded   mp3Header = 1 << 9
	headerEmphasis mp3Header = 3
)

// headerAt returns the zero header if file has too few bytes.
func headerAt(file []byte, at int) mp3Header {
	if len(file)-at < 4 {
		return 0
	}
	return mp3Header(binary.BigEndian.Uint32(file[at:]))
}

// problem says why h is not a header that can be played, or returns "".
func (h mp3Header) problem() string {
	version, layer := h>>19&3, h>>17&3
	switch {
	case h>>21 != 0x7ff, version == 1, layer == 0, h&headerBitRate == headerBitRate, h>>10&3 == 3:
		return "no MP3 frame starts here"
	case layer != 1:
		return "MPEG audio of layer I or II is not supported: save the file as MP3"
	case version == 0:
		return `MP3 below 16 kHz (MPEG-2.5) is not supported: convert it to Ogg Vorbis, as with "ffmpeg -i FILE -vn sound.ogg"`
	case h&headerBitRate == 0:
		return "MP3 with a free bit rate is not supported: save the file at one of the usual rates"
	case h.rate() == 22050 && h&headerBitRate == headerTopRate && h&headerPadded != 0: // too big for the decoder
		return "MP3 of 160 kbit/s at 22.05 kHz is not supported: save the file at a lower bit rate"
	}
	return ""
}

func (h mp3Header) mpeg1() bool { return h>>19&1 == 1 }
func (h mp3Header) mono() bool  { return h>>6&3 == 3 }

// byVersion returns the first value for MPEG-1, and the second for MPEG-2.
func (h mp3Header) byVersion(mpeg1, mpeg2 int) int {
	if h.mpeg1() {
		return mpeg1
	}
	return mpeg2
}

func (h mp3Header) samples() int { return h.byVersion(1152, 576) }
func (h mp3Header) rate() int    { return [...]int{44100, 48000, 32000}[h>>10&3] / h.byVersion(1, 2) }

// size returns the bytes in the whole frame.
func (h mp3Header) size() int {
	i := h >> 12 & 15
	kbps := h.byVersion(
		[...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[i],
		[...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[i])
	return h.samples()/8*kbps*1000/h.rate() + int(h>>9&1)
}

// sideSize returns the bytes of side information, which say how to read the main data.
func (h mp3Header) sideSize() int {
	if h.mono() {
		return h.byVersion(17, 9)
	}
	return h.byVersion(32, 17)
}

// An mp3Frame is where a frame is in its file.
type mp3Frame struct {
	at int32

	// borrowed is how many bytes of its main data are at the end of earlier frames'.
	borrowed int16

	// lost is set if it borrows more than there is, as after a cut. It is then silent.
	lost bool
}

// split returns the parts of the frame at an offset.
func split(file []byte, at int) (h mp3Header, side, main []byte) {
	h = headerAt(file, at)
	body := file[at+4 : at+h.size()]
	if h&headerNoCRC == 0 {
		body = body[2:]
	}
	return h, body[:h.sideSize()], body[h.sideSize():]
}

const (
	maxLeadIn    = 64 << 10 // bytes before the first frame of a file that has no tag
	maxFrameSize = 1441
)

// findFirstFrame returns the offset of the first whole frame from at on. Before it may be
// what a tagger left, or the end of a frame, which by chance can look like a header.
func findFirstFrame(file []byte, at int) (int, error) {
	h, next := headerAt(file, at), findFrames(file, at)
	isNear := next >= 0 && next-at < maxFrameSize
	switch problem := h.problem(); {
	case problem == "" && (!isNear || isRealFrame(file, at)):
		return at, nil
	case next < 0, h>>21 == 0x7ff && !isNear:
		return 0, errorAt(at, "%s", problem)
	}
	return next, nil
}

// isRealFrame reports whether the header at an offset is borne out by what follows it.
func isRealFrame(file []byte, at int) bool {
	end := at + headerAt(file, at).size()
	if end > len(file) {
		return false
	}
	_, isInfo := readInfo(file, at)
	next, _ := skipTags(file, end) // a broken tag is reported later
	return isInfo || headerAt(file, max(next, end)).problem() == ""
}

// scanMP3 finds the frames from an offset on, of which there is at least one. It reports whether
// the file ends within one more.
func scanMP3(file []byte, at int) (frames []mp3Frame, isCutInFrame bool, err error) {
	if at, err = skipTags(file, at); err == nil {
		at, err = findFirstFrame(file, at)
	}
	if err != nil {
		return nil, false, err
	}
	first, spare := headerAt(file, at), 0
	for h := first; h.problem() == "" && h.size() <= len(file)-at; h = headerAt(file, at) {
		if h.rate() != first.rate() || h.mono() != first.mono() {
			return nil, false, errorAt(at, "the sample rate or the number of channels changes")
		}
		_, side, main := split(file, at)
		borrowed := int(binary.BigEndian.Uint16(side)) >> h.byVersion(7, 8)
		frames = append(frames, mp3Frame{int32(at), int16(min(borrowed, spare)), borrowed > spare})
		spare = min(borrowed, spare) + len(main)
		if at, err = skipTags(file, at+h.size()); err != nil {
			return nil, false, err
		}
	}
	// What is left may be a tag of another kind, or part of a frame, but no more sound.
	if h := headerAt(file, at); h>>16 == first>>16 && h.problem() != "" {
		return nil, false, errorAt(at, "%s", h.problem())
	}
	if next := findFrames(file, at); next >= 0 {
		return nil, false, errorAt(at, "the file is damaged: the next MP3 frame is %d bytes further on", next-at)
	}
	if len(frames) == 0 {
		return nil, false, errorAt(at, "the file is cut short in its first MP3 frame")
	}
	return frames, at < len(file) && file[at] == 0xff, nil
}

// skipTags returns the offset after any ID3 tags and zero bytes at an offset.
func skipTags(file []byte, at int) (int, error) {
	for {
		rest := bytes.TrimLeft(file[at:], "\x00")
		at = len(file) - len(rest)
		switch {
		case len(rest) >= 128 && string(rest[:3]) == "TAG":
			at += 128
		case len(rest) >= 10 && string(rest[:3]) == "ID3":
			size := 0
			for _, b := range rest[6:10] {
				size = size<<7 | int(b&0x7f)
			}
			if size += 10 + 10*int(rest[5]>>4&1); size > len(rest) { // with its header, and perhaps a footer
				return 0, errorAt(at, "the file is cut short: an ID3 tag has %d of its %d bytes", len(rest), size)
			}
			at += size
		default:
			return at, nil
		}
	}
}

// findFrames returns the offset of the next three frames in a row, or -1. Fewer could
// be chance, in a cover picture.
func findFrames(file []byte, from int) int {
	for at := from; at < len(file); at++ {
		for next, n := at, 1; headerAt(file, next).problem() == ""; n++ {
			if n == 3 {
				return at
			}
			next += headerAt(file, next).size()
		}
	}
	return -1
}

// An mp3Info is what an encoder has written in a first frame that holds no sound.
type mp3Info struct {
	frames         int64 // that follow; 0 if unknown
	gapless        bool  // delay and padding are known
	delay, padding int   // samples that the encoder added before and after the sound
}

// readInfo reads a Xing, Info or VBRI frame, and reports whether the frame is one.
func readInfo(file []byte, at int) (info mp3Info, ok bool) {
	h := headerAt(file, at)
	frame := make([]byte, 256) // enough for every field, however short the real one is
	copy(frame, file[at:at+h.size()])
	tag := frame[4+h.sideSize():]
	if id := string(tag[:4]); id != "Xing" && id != "Info" {
		return info, string(frame[36:40]) == "VBRI"
	}
	flags, tag := tag[7], tag[8:]
	if flags&1 != 0 {
		info.frames = int64(binary.BigEndian.Uint32(tag))
	}
	for bit, size := range [...]int{4, 4, 100, 4} { // frames, bytes, seek table, quality
		if flags>>bit&1 != 0 {
			tag = tag[size:]
		}
	}
	if info.gapless = slices.Contains([]string{"LAME", "Lavc", "Lavf"}, string(tag[:4])); info.gapless {
		both := int(binary.BigEndian.Uint32(tag[20:]) & 0xffffff)
		info.delay, info.padding = both>>12, both&0xfff
	}
	return info, true
}
