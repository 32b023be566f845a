package tilemap

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/internal/xmlfile"
)

func (f *file) readCells(e *xmlfile.Element, l *Layer) error {
	m := f.m
	if w, h := e.Int("width", m.columns), e.Int("height", m.rows); w != m.columns || h != m.rows {
		return e.Errorf("layer %q is %dx%d, but the map is %dx%d: in Tiled, use Map > Resize Map", l.Name, w, h, m.columns, m.rows)
	}
	want := m.columns * m.rows
	if f.cells += want; f.cells > maxCells {
		return e.Errorf("the map's layers have more cells than the limit of %d", maxCells)
	}
	l.cells = make([]packedCell, want)
	data := e.Child("data")
	if data == nil {
		return nil
	}

	n := 0
	err := decodeCells(data, func(gid uint32) error {
		if n == want {
			return fmt.Errorf("more than the %d cells of a %dx%d map", want, m.columns, m.rows)
		}
		c, err := f.cell(gid)
		if err != nil {
			return err
		}
		l.Set(n%m.columns, n/m.columns, c)
		n++
		return nil
	})
	if errors.Is(err, errTileNumber) || errors.Is(err, errNoTile) {
		err = fmt.Errorf("column %d, row %d: %w", n%m.columns, n/m.columns, err)
	}
	if err == nil && n < want {
		err = fmt.Errorf("only %d of the %d cells of a %dx%d map", n, want, m.columns, m.rows)
	}
	if err != nil {
		return data.Errorf("layer %q: %w", l.Name, err)
	}
	return nil
}

var (
	errTileNumber = errors.New("is not a tile number")
	errNoTile     = errors.New("is in no tileset")
)

func parseGID(s string) (uint32, error) {
	s = strings.TrimSpace(s)
	n, err := strconv.ParseUint(s, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%.40q %w", s, errTileNumber)
	}
	return uint32(n), nil
}

// decodeCells gives each global ID in data to put, and stops at its first error.
// So compressed data is never unpacked much beyond the size of the map.
func decodeCells(data *xmlfile.Element, put func(gid uint32) error) error {
	putText := func(s string) error {
		gid, err := parseGID(s)
		if err != nil {
			return err
		}
		return put(gid)
	}
	switch encoding := data.String("encoding", ""); encoding {
	case "":
		for tile := range data.All("tile") {
			if err := putText(tile.String("gid", "0")); err != nil {
				return err
			}
		}
	case "csv":
		for field := range strings.SplitSeq(strings.TrimSuffix(data.Text, ","), ",") {
			if err := putText(field); err != nil {
				return err
			}
		}
	case "base64":
		r, err := unpack(data)
		if err != nil {
			return err
		}
		return decodeBinary(r, put)
	default:
		return unsupportedFormat("encoding", encoding)
	}
	return nil
}

func unsupportedFormat(attribute, value string) error {
	return fmt.Errorf("%s %.40q is not supported: in Tiled, set Map > Map Properties > Tile Layer Format to CSV or Base64 (zlib compressed)", attribute, value)
}

func damaged(err error) error { return fmt.Errorf("damaged data: %w", err) }

// unpack returns the bytes that base64 data stands for.
func unpack(data *xmlfile.Element) (io.Reader, error) {
	raw, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(data.Text), ""))
	if err != nil {
		return nil, damaged(err)
	}
	var r io.Reader = bytes.NewReader(raw)
	switch compression := data.String("compression", ""); compression {
	case "":
	case "zlib":
		r, err = zlib.NewReader(r)
	case "gzip":
		r, err = gzip.NewReader(r)
	default:
		return nil, unsupportedFormat("compression", compression)
	}
	if err != nil {
		return nil, damaged(err)
	}
	return r, nil
}

func decodeBinary(r io.Reader, put func(gid uint32) error) error {
	buffered := bufio.NewReader(r)
	for word := make([]byte, 4); ; {
		if _, err := io.ReadFull(buffered, word); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return damaged(err)
		}
		if err := put(binary.LittleEndian.Uint32(word)); err != nil {
			return err
		}
	}
}
