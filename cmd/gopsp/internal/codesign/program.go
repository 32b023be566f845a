package codesign

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerSize = 32 // of a 64-bit Mach-O file; its load commands follow

	loadSignature macho.LoadCmd = 0x1d // LC_CODE_SIGNATURE
)

// A signatureCommand is the load command that says where the signature is.
type signatureCommand struct {
	Cmd               macho.LoadCmd
	Len, Offset, Size uint32
}

// Sign returns a copy of the bundle's program for one processor, with a signature that covers
// the program and the bundle. It takes the place of any that the linker made.
func (b Bundle) Sign(program []byte) ([]byte, error) {
	f, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	text, linkEdit := f.Segment("__TEXT"), f.Segment("__LINKEDIT")
	if f.Magic != macho.Magic64 || text == nil || linkEdit == nil || linkEdit.Offset+linkEdit.Filesz != uint64(len(program)) {
		return nil, errors.New("it is not a 64-bit program that ends with the segment __LINKEDIT")
	}

	// The signature goes at the end of that segment.
	header, order := f.FileHeader, f.ByteOrder
	command := signatureCommand{Cmd: loadSignature, Len: 16, Offset: roundUp(uint32(len(program)), 16)}
	commandAt, signed := findLoad(f, func(l macho.Load) bool { return order.Uint32(l.Raw()) == uint32(loadSignature) })
	if signed {
		command.Offset = order.Uint32(program[commandAt+8:])
	} else {
		header.Ncmd, header.Cmdsz = header.Ncmd+1, header.Cmdsz+command.Len
		if len(f.Sections) == 0 || f.Sections[0].Offset < headerSize+header.Cmdsz {
			return nil, errors.New("its header has no room for a signature")
		}
	}
	code := make([]byte, command.Offset)
	copy(code, program)

	// The header holds the signature's size, and is signed itself. So the signature is made
	// twice: first only to learn its size, which does not depend on the hashes.
	command.Size = roundUp(uint32(len(b.signature(code, text))), 16)
	var segment macho.Segment64
	segmentAt, _ := findLoad(f, func(l macho.Load) bool { s, ok := l.(*macho.Segment); return ok && s == linkEdit })
	_, err = binary.Decode(code[segmentAt:], order, &segment)
	segment.Filesz = uint64(command.Offset+command.Size) - segment.Offset
	segment.Memsz = uint64(roundUp(uint32(segment.Filesz), 1<<14))
	err = errors.Join(err, put(code, order, header), put(code[segmentAt:], order, segment), put(code[commandAt:], order, command))

	signature := make([]byte, command.Size)
	copy(signature, b.signature(code, text))
	return slices.Concat(code, signature), err
}

// findLoad returns the offset of the first load command that matches, or else of the end of them all.
func findLoad(f *macho.File, matches func(macho.Load) bool) (offset int, found bool) {
	offset = headerSize
	for _, l := range f.Loads {
		if matches(l) {
			return offset, true
		}
		offset += len(l.Raw())
	}
	return offset, false
}

func put[T macho.FileHeader | macho.Segment64 | signatureCommand](file []byte, order binary.ByteOrder, record T) error {
	_, err := binary.Encode(file, order, record)
	return err
}

func roundUp(n, multiple uint32) uint32 { return (n + multiple - 1) / multiple * multiple }
