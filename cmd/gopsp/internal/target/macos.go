package target

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/archive"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/codesign"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/licenses"
)

// macOS returns the files of a macOS package. They are all in the bundle, since a player moves
// only that to Applications.
func macOS(g Game, b Build) ([]archive.File, error) {
	bundle := codesign.Bundle{
		ID: g.bundleID(), Info: g.text("Info.plist"),
		Resources: map[string][]byte{"icon.icns": g.Icon.ICNS(), licenses.FileName: b.Licenses},
	}
	var signed [][]byte
	for _, program := range b.Programs {
		program, err := bundle.Sign(program)
		if err != nil {
			return nil, fmt.Errorf("cannot sign the program for macOS: %w", err)
		}
		signed = append(signed, program)
	}
	program, err := universal(signed)
	if err != nil {
		return nil, err
	}
	contents := g.fileName() + ".app/Contents/"
	files := []archive.File{
		{Name: contents + "Info.plist", Data: bundle.Info},
		{Name: contents + "MacOS/" + g.Slug(), Data: program, Executable: true},
		{Name: contents + codesign.SealPath, Data: bundle.Seal()},
	}
	for name, data := range bundle.Resources {
		files = append(files, archive.File{Name: contents + "Resources/" + name, Data: data})
	}
	return files, nil
}

// bundleID returns the CFBundleIdentifier, which may hold only letters, digits, hyphens and
// dots. An ID with a dot is taken to begin with the author's reversed domain.
func (g Game) bundleID() string {
	id := strings.ReplaceAll(g.Slug(), "_", "-")
	if !strings.Contains(id, ".") {
		id = "gopsp." + id
	}
	return id
}

func (g Game) bundleVersion() string {
	n := g.versionNumbers()
	return fmt.Sprintf("%d.%d.%d", n[0], n[1], n[2])
}

// universal joins programs for different processors. It changes none of their bytes, so their
// signatures stay good.
func universal(programs [][]byte) ([]byte, error) {
	const (
		pageBits = 14 // arm64's pages, which are the larger
		page     = 1 << pageBits
	)
	file := make([]byte, page)
	header := []uint32{macho.MagicFat, uint32(len(programs))}
	for _, program := range programs {
		f, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, fmt.Errorf("the program for macOS cannot be read: %w", err)
		}
		file = append(file, make([]byte, (page-len(file)%page)%page)...)
		header = append(header, uint32(f.Cpu), f.SubCpu, uint32(len(file)), uint32(len(program)), pageBits)
		file = append(file, program...)
	}
	_, err := binary.Encode(file, binary.BigEndian, header)
	return file, err
}
