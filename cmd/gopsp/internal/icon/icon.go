// Package icon makes a game's icon in the sizes and formats that systems ask for.
package icon

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"

	"golang.org/x/image/draw"
)

// maxPixelArt is the side of the largest icon that is enlarged as blocks.
const maxPixelArt = 128

// An Icon is a square picture.
type Icon struct{ square *image.NRGBA }

// Decode returns the icon in a PNG file. One that is not square gets clear margins.
func Decode(file []byte) (Icon, error) {
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return Icon{}, err
	}
	size := img.Bounds().Size()
	side := max(size.X, size.Y)
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.Copy(square, image.Pt((side-size.X)/2, (side-size.Y)/2), img, img.Bounds(), draw.Src, nil)
	return Icon{square}, nil
}

// Image returns the icon with the given side. Pixel art is first enlarged a whole number of
// times, so that it stays sharp and its pixels stay equal in size.
func (i Icon) Image(side int) *image.NRGBA {
	img := i.square
	if from := img.Rect.Dx(); from <= maxPixelArt && from < side {
		wholeTimes := (side + from - 1) / from
		img = scale(img, from*wholeTimes, draw.NearestNeighbor)
	}
	if img.Rect.Dx() != side {
		img = scale(img, side, draw.CatmullRom)
	}
	return img
}

func scale(from *image.NRGBA, side int, how draw.Scaler) *image.NRGBA {
	to := image.NewNRGBA(image.Rect(0, 0, side, side))
	how.Scale(to, to.Rect, from, from.Rect, draw.Src, nil)
	return to
}

// PNG returns [Icon.Image] as a file.
func (i Icon) PNG(side int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, i.Image(side)) // only an empty picture or the writer could fail
	return file.Bytes()
}

// icnsKinds are the entries of an .icns file that hold PNG files. Those from ic10 to ic14
// are for screens of double density.
var icnsKinds = []struct {
	code string
	side int
}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}, {"ic13", 256}, {"ic14", 512}, {"ic10", 1024}}

// ICNS returns the icon as a file for macOS.
func (i Icon) ICNS() []byte {
	var entries []byte
	for _, kind := range icnsKinds {
		entries = appendChunk(entries, kind.code, i.PNG(kind.side))
	}
	return appendChunk(nil, "icns", entries)
}

// appendChunk appends a code, a length that counts the code and itself, and the data.
func appendChunk(b []byte, code string, data []byte) []byte {
	b = binary.BigEndian.AppendUint32(append(b, code...), uint32(8+len(data)))
	return append(b, data...)
}
