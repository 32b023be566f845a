package audiofile

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// The encodings of a WAV file.
const (
	wavPCM        = 1
	wavMSADPCM    = 2
	wavFloat      = 3
	wavALaw       = 6
	wavMuLaw      = 7
	wavIMAADPCM   = 0x11
	wavMP3        = 0x55
	wavExtensible = 0xfffe
)

// A program that writes to a pipe cannot go back to fill in the size of the data,
// and leaves a number that is at least this.
const unknownSize = 0x7fff0000

// A wavChunk is the body of a chunk, and its offset in the file.
type wavChunk struct {
	body []byte
	at   int
}

// A wavFile is the chunks of a WAV file that matter.
type wavFile struct {
	format, data wavChunk
	length       int64 // in samples, if a "fact" chunk states it
}

// parseWAV reads the file whose RIFF header is at an offset.
func parseWAV(file []byte, start int) (track, int, error) {
	w, err := findWAVChunks(file, start)
	if err != nil {
		return nil, 0, err
	}
	format, at := w.format.body, w.format.at
	if len(format) < 16 {
		return nil, 0, errorAt(at, "the format chunk has %d bytes, and needs 16", len(format))
	}
	field := func(i int) int { return int(binary.LittleEndian.Uint16(format[i:])) }
	encoding, channels, rate, block, bits := field(0), field(2), binary.LittleEndian.Uint32(format[4:]), field(12), field(14)
	if encoding == wavExtensible {
		if len(format) < 40 {
			return nil, 0, errorAt(at, "the extensible format chunk has %d bytes, and needs 40", len(format))
		}
		encoding = field(24)
	}
	switch encoding {
	case wavPCM, wavFloat, wavIMAADPCM:
	case wavMP3:
		return parseMP3(file[:w.data.at+len(w.data.body)], w.data.at)
	default:
		return nil, 0, errorAt(at, "%s is not supported: save the file as PCM", encodingName(encoding))
	}
	if err := checkChannelsAndRate(channels, rate, at+2, at+4); err != nil {
		return nil, 0, err
	}
	badBlock := errorAt(at+12, "a block of %d bytes does not fit %d channels of %d bits", block, channels, bits)
	p := &pcm{data: w.data.body, channels: channels, width: (bits + 7) / 8}
	switch {
	case encoding == wavIMAADPCM && bits == 4:
		if block == 0 || block%(adpcmWord*channels) != 0 {
			return nil, 0, badBlock
		}
		return newADPCM(w.data.body, channels, block, w.length), int(rate), nil
	case encoding == wavPCM && bits == 8:
		p.decode = fromUnsigned
	case encoding == wavPCM && bits > 8 && bits <= 32:
		p.decode = fromSigned
	case encoding == wavFloat && (bits == 32 || bits == 64):
		p.decode = fromFloat
	default:
		return nil, 0, errorAt(at+14, "samples of %d bits are not supported", bits)
	}
	// Writers often get the size of a block wrong, and it follows from the other fields.
	// But four bytes for 24 bits mean that each sample is padded, and nothing says on which side.
	if p.width == 3 && block == 4*channels {
		return nil, 0, badBlock
	}
	return p, int(rate), nil
}

func encodingName(encoding int) string {
	switch encoding {
	case wavMSADPCM:
		return "Microsoft's ADPCM"
	case wavALaw:
		return "A-law"
	case wavMuLaw:
		return "µ-law"
	}
	return fmt.Sprintf("encoding %#x", encoding)
}

// findWAVChunks does not rely on the size in the RIFF header, which is often wrong.
func findWAVChunks(file []byte, start int) (w wavFile, err error) {
	if len(file)-start < 12 || string(file[start+8:][:4]) != "WAVE" {
		return w, errorAt(min(len(file), start+8), "a RIFF file, but not of type WAVE")
	}
	riffEnd := int64(start) + 8 + int64(binary.LittleEndian.Uint32(file[start+4:]))
	for at := start + 12; w.format.at == 0 || w.data.at == 0; {
		if len(file)-at < 8 {
			missing := "data"
			if w.format.at == 0 {
				missing = "fmt "
			}
			return w, errorAt(len(file), "the file ends with no %q chunk", missing)
		}
		id, size, body := string(file[at:at+4]), int64(binary.LittleEndian.Uint32(file[at+4:])), file[at+8:]
		switch {
		case id == "data" && size == 0 && riffEnd <= int64(at+8): // the header was never brought up to date
		case size <= int64(len(body)):
			body = body[:size]
		case id == "data" && size >= unknownSize:
		case id == "data" && (riffEnd == int64(len(file)) || size == int64(len(file))): // all is there, but miscounted
		default:
			return w, errorAt(at, "the file is cut short: chunk %q has %d of its %d bytes", id, len(body), size)
		}
		switch {
		case id == "fmt ":
			w.format = wavChunk{body, at + 8}
		case id == "data":
			w.data = wavChunk{body, at + 8}
		case id == "fact" && len(body) >= 4:
			w.length = int64(binary.LittleEndian.Uint32(body))
		}
		// A chunk of an odd size is followed by a byte, unless its writer forgot.
		at += 8 + len(body)
		if len(body)%2 == 1 && !bytes.HasPrefix(file[at:], []byte("data")) && !bytes.HasPrefix(file[at:], []byte("fmt ")) {
			at++
		}
	}
	return w, nil
}
