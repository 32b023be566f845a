package audiofile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strconv"
)

// loop returns the samples, at the file's own rate, that its tags say to repeat. With no
// such tags, that is all of them.
func (v *vorbis) loop() (start, end int, err error) {
	var length int
	for _, tag := range []struct {
		name  string
		value *int
	}{{"LOOPSTART", &start}, {"LOOPLENGTH", &length}, {"LOOPEND", &end}} {
		if text := v.tag(tag.name); text != "" {
			n, err := strconv.ParseUint(text, 10, 30)
			if err != nil {
				return 0, 0, fmt.Errorf("the tag %s is %.40q, which is not a number of samples", tag.name, text)
			}
			*tag.value = int(n)
		}
	}
	if length > 0 {
		end = start + length
	}
	if end == 0 || end > v.length {
		end = v.length
	}
	if start > 0 && start >= end {
		return 0, 0, fmt.Errorf("the tag LOOPSTART is %d, but the loop ends at sample %d", start, end)
	}
	return start, end, nil
}

// tag returns the value of a tag, or "". As the specification asks, a list of tags that is cut
// short is no error.
func (v *vorbis) tag(name string) string {
	_, rest := cutCounted(v.tags[len("\x03vorbis"):]) // the encoder's name
	for rest = rest[min(4, len(rest)):]; len(rest) > 0; {
		var tag []byte
		tag, rest = cutCounted(rest)
		if key, value, _ := bytes.Cut(tag, []byte("=")); bytes.EqualFold(key, []byte(name)) {
			return string(bytes.TrimSpace(value))
		}
	}
	return ""
}

// cutCounted cuts off a text that follows its length. If it is not all there, nothing is left.
func cutCounted(data []byte) (text, rest []byte) {
	if len(data) < 4 || int64(binary.LittleEndian.Uint32(data)) > int64(len(data)-4) {
		return nil, nil
	}
	end := 4 + int(binary.LittleEndian.Uint32(data))
	return data[4:end], data[end:]
}
