package audiofile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
)

// loop returns the samples, at the file's own rate, that its tags say to repeat. With no
// such tags, or with a start that is past the end, as after a cut, that is all of them.
func (v *vorbis) loop() (start, end int, err error) {
	var length int
	for _, tag := range []struct {
		name  string
		value *int
	}{{"LOOPSTART", &start}, {"LOOPLENGTH", &length}, {"LOOPEND", &end}} {
		if text := v.tag(tag.name); text != "" {
			n, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, 31)
			if err != nil {
				return 0, 0, fmt.Errorf("the tag %s is %.40q, which is not a number of samples: correct it or remove it", tag.name, text)
			}
			*tag.value = max(int(n), 0) // some programs write -1 for none
		}
	}
	if length > 0 {
		end = start + length
	}
	if end == 0 || end > v.length {
		end = v.length
	}
	if start >= end {
		return 0, v.length, nil
	}
	return start, end, nil
}

// tag returns the value of a tag, or "". As the specification asks, a list of tags that is cut
// short is no error.
func (v *vorbis) tag(name string) string {
	_, rest := cutCounted(v.tags[len("\x03vorbis"):]) // the encoder's name
	rest = rest[min(4, len(rest)):]                   // the number of tags
	for len(rest) > 0 {
		var tag []byte
		tag, rest = cutCounted(rest)
		if key, value, _ := bytes.Cut(tag, []byte("=")); bytes.EqualFold(key, []byte(name)) {
			return string(bytes.TrimSpace(value))
		}
	}
	return ""
}

// cutCounted splits data after a text that is preceded by its length in four bytes. If data is
// too short for the text, both results are nil.
func cutCounted(data []byte) (text, rest []byte) {
	if len(data) < 4 || int64(binary.LittleEndian.Uint32(data)) > int64(len(data)-4) {
		return nil, nil
	}
	end := 4 + int(binary.LittleEndian.Uint32(data))
	return data[4:end], data[end:]
}
