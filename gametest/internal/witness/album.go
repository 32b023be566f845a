package witness

import (
	"image"
	"slices"

	"github.com/pierrec/lz4/v4"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// maxAlbum is how many bytes an album holds: some seconds of rich pictures, or minutes of plain ones.
const maxAlbum = 64 << 20

// An album keeps a run's first pictures, packed, by their checksums.
type album struct {
	packed     map[uint32][]byte
	bytes      int
	compressor lz4.Compressor
	scratch    []byte
}

func (a *album) add(checksum uint32, picture *image.RGBA) {
	if a.packed == nil {
		a.packed, a.scratch = map[uint32][]byte{}, make([]byte, lz4.CompressBlockBound(len(picture.Pix)))
	}
	if a.packed[checksum] == nil && a.bytes < maxAlbum {
		n, _ := a.compressor.CompressBlock(picture.Pix, a.scratch) // it cannot fail with a buffer of that size
		a.packed[checksum], a.bytes = slices.Clone(a.scratch[:n]), a.bytes+n
	}
}

// get returns nil for a picture that was not kept.
func (a *album) get(checksum uint32) *image.RGBA {
	if a.packed[checksum] == nil {
		return nil
	}
	picture := image.NewRGBA(image.Rect(0, 0, screen.Width, screen.Height))
	_, _ = lz4.UncompressBlock(a.packed[checksum], picture.Pix) // it cannot fail on what add has packed
	return picture
}
