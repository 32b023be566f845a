package resource

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"

	"github.com/gopsp/gopsp/internal/textfile"
)

// An MPK index is a list of records: a name padded with zeros, then the file's
// size and its offset in the data, as little-endian numbers of 32 bits.
const (
	mpkName   = 56
	mpkRecord = mpkName + 4 + 4
)

// LoadMPK is [LoadZip] for JGE's own kind of pack, which is a data file and an
// index file. The same limits hold.
func LoadMPK(fsys fs.FS, name, index string) (fs.FS, error) {
	records, err := textfile.ReadFile(FS(fsys), index, maxEntries*mpkRecord)
	if err != nil {
		return nil, err
	}
	data, err := textfile.ReadFile(FS(fsys), name, maxPack)
	if err != nil {
		return nil, err
	}
	files, err := splitMPK(records, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", index, err)
	}
	pack, err := repack(files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return pack, nil
}

type packedFile struct {
	name string
	data []byte
}

func splitMPK(records, data []byte) ([]packedFile, error) {
	var files []packedFile
	var total tally
	for at := 0; at < len(records); at += mpkRecord {
		record := records[at:]
		if len(record) < mpkRecord {
			return nil, fmt.Errorf("offset %d: the file ends within a record of %d bytes", at, mpkRecord)
		}
		name, _, _ := bytes.Cut(record[:mpkName], []byte{0})
		size := uint64(binary.LittleEndian.Uint32(record[mpkName:]))
		start := uint64(binary.LittleEndian.Uint32(record[mpkName+4:]))
		if start+size > uint64(len(data)) {
			return nil, fmt.Errorf("offset %d: %q ends at byte %d, but the data has only %d", at, name, start+size, len(data))
		}
		if err := total.add(string(name), size); err != nil {
			return nil, fmt.Errorf("offset %d: %w", at, err)
		}
		files = append(files, packedFile{cleanName(decodeName(string(name))), data[start : start+size]})
	}
	return files, nil
}

// repack stores files in a zip, to borrow its file system.
func repack(files []packedFile) (fs.FS, error) {
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	for _, f := range files {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: f.name, Method: zip.Store})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return openZip(buf.Bytes())
}
