package savedata

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
)

// Every format, now and later, begins with the magic and its number and ends
// with the checksum. That is how a newer file is told from one whose number
// was damaged. docs/reference/memory-stick.md has the layout.
const (
	magic       = "GOPSPSAV"
	format      = 1
	maxDataFile = maxData + 1<<20
)

var le = binary.LittleEndian

// A record is the contents of a data file: a whole save, so that replacing
// that one file replaces the save.
type record struct {
	Save
	id  string // of the game
	png []byte // Icon, encoded
}

func (r record) encode() []byte {
	file := le.AppendUint32([]byte(magic), format)
	file = le.AppendUint32(file, r.Version)
	for _, part := range [][]byte{[]byte(r.id), []byte(r.Title), []byte(r.Detail), r.png, r.Data} {
		file = append(le.AppendUint32(file, uint32(len(part))), part...)
	}
	return le.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// decode reads a data file. It fails with ErrDamaged or ErrNewerFormat.
func decode(file []byte) (record, error) {
	end := len(file) - crc32.Size
	switch {
	case end < len(magic)+4:
		return record{}, damaged("the file is cut short")
	case !bytes.HasPrefix(file, []byte(magic)):
		return record{}, damaged("the file does not begin as a save does")
	case crc32.ChecksumIEEE(file[:end]) != le.Uint32(file[end:]):
		return record{}, damaged("the checksum is wrong")
	}
	switch n := le.Uint32(file[len(magic):]); {
	case n > format:
		return record{}, fmt.Errorf("%w (%d, and this program reads up to %d); update the game", ErrNewerFormat, n, format)
	case n == 0:
		return record{}, damaged("the format number is 0")
	}
	return decodeBody(file[len(magic)+4 : end])
}

func decodeBody(body []byte) (record, error) {
	if len(body) < 4 {
		return record{}, damaged("the file is cut short")
	}
	version, rest := le.Uint32(body), body[4:]
	var parts [5][]byte
	for i := range parts {
		if len(rest) < 4 || int64(le.Uint32(rest)) > int64(len(rest)-4) {
			return record{}, damaged("the file is cut short")
		}
		end := 4 + int(le.Uint32(rest))
		parts[i], rest = rest[4:end:end], rest[end:]
	}
	save := Save{Version: version, Title: string(parts[1]), Detail: string(parts[2]), Data: parts[4]}
	if len(rest) > 0 || save.check() != nil {
		return record{}, damaged("a field is past its limits")
	}
	var ok bool
	if save.Icon, ok = decodeIcon(parts[3]); !ok {
		return record{}, damaged("the icon is not a 144x80 PNG")
	}
	return record{Save: save, id: string(parts[0]), png: parts[3]}, nil
}

func damaged(reason string) error { return fmt.Errorf("%w (%s)", ErrDamaged, reason) }
