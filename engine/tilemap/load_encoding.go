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

	"github.com/gopsp/gopsp/internal/tree"
)

var (
	errTileNumber = errors.New("is not a tile number")
	errNoTile     = errors.New("is in no tileset")
)

func parseGID(s string) (uint32, error) {
	s = strings.TrimSpace(s)
	n, err := strconv.ParseUint(strings.TrimSuffix(s, ".0"), 10, 32) // as a script may write it
	if err != nil {
		return 0, fmt.Errorf("%.40q %w", s, errTileNumber)
	}
	return uint32(n), nil
}

// decodeCells gives put each global ID in block, which is the <data> element or one of its chunks.
// It stops at put's first error, so compressed data is never unpacked much beyond the block's size.
func decodeCells(data, block *tree.Element, put func(gid uint32) error) error {
	putText := func(s string) error {
		gid, err := parseGID(s)
		if err != nil {
			return err
		}
		return put(gid)
	}
	switch encoding := data.String("encoding", ""); encoding {
	case "":
		for tile := range block.All("tile") {
			if err := putText(tile.String("gid", "0")); err != nil {
				return err
			}
		}
	case "csv":
		for field := range strings.SplitSeq(strings.TrimSuffix(block.Text, ","), ",") {
			if err := putText(field); err != nil {
				return err
			}
		}
	case "base64":
		r, err := unpack(block.Text, data.String("compression", ""))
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
func unpack(text, compression string) (io.Reader, error) {
	raw, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return nil, damaged(err)
	}
	var r io.Reader = bytes.NewReader(raw)
	switch compression {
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
