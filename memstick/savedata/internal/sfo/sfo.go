// Package sfo reads and writes PARAM.SFO, the PSP's table of facts about a save
// or a program.
package sfo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// MaxSize is the size of the largest file that [Parse] reads.
const MaxSize = 64 << 10

const (
	magic      = "\x00PSF"
	version    = 0x101
	headerSize = 20
	entrySize  = 16
)

var le = binary.LittleEndian

// A Format is the type of a value.
type Format uint16

// The formats of values.
const (
	Raw    Format = 0x0004
	Text   Format = 0x0204 // UTF-8
	Number Format = 0x0404 // 32 bits, little-endian
)

// A Field is a key and its value.
type Field struct {
	Key      string
	Format   Format
	Reserved int    // bytes that the file sets aside for the value
	Value    []byte // text is without its NUL
}

// Encode returns a file of fields, which must be sorted by key and fit what
// they reserve.
func Encode(fields []Field) []byte {
	var entries, keys, values []byte
	for _, f := range fields {
		used := len(f.Value)
		if f.Format == Text {
			used++
		}
		entries = le.AppendUint16(entries, uint16(len(keys)))
		entries = le.AppendUint16(entries, uint16(f.Format))
		entries = le.AppendUint32(entries, uint32(used))
		entries = le.AppendUint32(entries, uint32(f.Reserved))
		entries = le.AppendUint32(entries, uint32(len(values)))
		keys = append(append(keys, f.Key...), 0)
		values = append(append(values, f.Value...), make([]byte, f.Reserved-len(f.Value))...)
	}
	keys = append(keys, make([]byte, -len(keys)&3)...)
	header := le.AppendUint32([]byte(magic), version)
	header = le.AppendUint32(header, uint32(headerSize+len(entries)))
	header = le.AppendUint32(header, uint32(headerSize+len(entries)+len(keys)))
	header = le.AppendUint32(header, uint32(len(fields)))
	return bytes.Join([][]byte{header, entries, keys, values}, nil)
}

// Parse returns the fields of file, whose memory their values share.
func Parse(file []byte) ([]Field, error) {
	if len(file) > MaxSize {
		return nil, fmt.Errorf("larger than %d bytes", MaxSize)
	}
	if len(file) < headerSize || !bytes.HasPrefix(file, []byte(magic)) {
		return nil, errors.New("not a PARAM.SFO file")
	}
	keysAt, valuesAt, count := number(file[8:]), number(file[12:]), number(file[16:])
	if headerSize+count*entrySize > keysAt || keysAt > valuesAt || valuesAt > int64(len(file)) {
		return nil, errors.New("tables overlap or lie outside the file")
	}
	fields := make([]Field, count)
	for i := range fields {
		var err error
		fields[i], err = parseField(file[headerSize+i*entrySize:], file[keysAt:valuesAt], file[valuesAt:])
		if err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return fields, nil
}

func parseField(entry, keys, values []byte) (Field, error) {
	key, _, ended := bytes.Cut(keys[min(int(le.Uint16(entry)), len(keys)):], []byte{0})
	if !ended {
		return Field{}, errors.New("key lies outside its table")
	}
	used, reserved, at := number(entry[4:]), number(entry[8:]), number(entry[12:])
	if used > reserved || at+reserved > int64(len(values)) {
		return Field{}, errors.New("value lies outside its table")
	}
	f := Field{Key: string(key), Format: Format(le.Uint16(entry[2:])), Reserved: int(reserved), Value: values[at : at+used]}
	if f.Format == Text {
		// Writers disagree on whether the used length counts the NUL.
		f.Value, _, _ = bytes.Cut(values[at:at+reserved], []byte{0})
	}
	return f, nil
}

func number(b []byte) int64 { return int64(le.Uint32(b)) }
