package screen

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// mended returns an image file without the flaws that browsers forgive and Go's decoders do not.
// It returns nil if the file is of a kind that it cannot mend.
func mended(file []byte) []byte {
	switch {
	case bytes.HasPrefix(file, []byte(pngMark)):
		return essentialPNG(file)
	case bytes.HasPrefix(file, []byte(jpegMark)) && !isProgressive(file):
		return append(file, 0xFF, 0xD9) // the mark of the end, in case that is all that is missing
	}
	return nil
}

// isProgressive reports whether a JPEG is stored in several passes. In such a file only the end
// mark shows that no pass is missing, so the mark must not be made up.
func isProgressive(file []byte) bool {
	const baseline, extended = 0xC0, 0xC1
	for at := len(jpegMark); at+4 <= len(file) && file[at] == 0xFF; at += 2 + int(binary.BigEndian.Uint16(file[at+2:])) {
		if kind := file[at+1]; kind == baseline || kind == extended {
			return false
		}
	}
	return true
}

// essentialPNG returns a PNG with only the chunks that give its pixels, and a new end. So it has
// no broken text or profile, and no palette or transparency that its kind of colour does not use.
func essentialPNG(file []byte) []byte {
	const (
		signatureSize, colorTypeAt = 8, 25
		paletted, withAlpha        = 3, 4
		framing                    = 12 // a chunk's length, name and checksum
		end                        = "\x00\x00\x00\x00IEND\xAE\x42\x60\x82"
	)
	if len(file) <= colorTypeAt {
		return nil
	}
	colorType, kept := file[colorTypeAt], slices.Clone(file[:signatureSize])
	isNeeded := map[string]bool{"IHDR": true, "IDAT": true, "PLTE": colorType == paletted, "tRNS": colorType&withAlpha == 0}
	for rest := file[signatureSize:]; len(rest) >= framing; {
		chunk := rest[:min(framing+int64(binary.BigEndian.Uint32(rest)), int64(len(rest)))]
		name := string(chunk[4:8])
		if name == "IEND" {
			break
		}
		if isNeeded[name] {
			kept = append(kept, chunk...)
		}
		rest = rest[len(chunk):]
	}
	return append(kept, end...)
}
