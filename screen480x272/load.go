package screen

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
)

// maxImageFile is the most that is read of a file. The largest texture, with 16
// bits a channel and no compression, takes half of it.
const maxImageFile = 256 << 20

// LoadTexture reads a PNG, a JPEG or the first frame of a GIF, whatever the
// name ends in. An image over 4096 pixels a side is refused before it is
// decoded. Errors name the file.
func LoadTexture(fsys fs.FS, name string) (*Texture, error) {
	img, err := loadImage(fsys, name)
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err // or the name would be given twice
		}
		return nil, &fs.PathError{Op: "load texture", Path: name, Err: err}
	}
	return NewTexture(img), nil
}

func loadImage(fsys fs.FS, name string) (image.Image, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("is a folder")
	}

	limited := &io.LimitedReader{R: f, N: maxImageFile}
	r := bufio.NewReader(limited)
	start, err := r.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	var img image.Image
	switch {
	case bytes.HasPrefix(start, []byte("\x89PNG")):
		img, err = format{"PNG", png.DecodeConfig, png.Decode}.read(r)
	case bytes.HasPrefix(start, []byte("\xFF\xD8")):
		img, err = format{"JPEG", jpeg.DecodeConfig, jpeg.Decode}.read(r)
	case bytes.HasPrefix(start, []byte("GIF8")):
		img, err = format{"GIF", gif.DecodeConfig, gif.Decode}.read(r)
	default:
		err = errors.New("not a PNG, JPEG or GIF image")
	}
	if err != nil && limited.N == 0 {
		err = fmt.Errorf("file is over the limit of %d MiB", maxImageFile>>20)
	}
	return img, err
}

// A format is a kind of image file. Package image's registry is not used, since
// what it accepts depends on the program's other imports.
type format struct {
	name   string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

func (f format) read(r io.Reader) (image.Image, error) {
	var header bytes.Buffer
	config, err := f.config(io.TeeReader(r, &header))
	if err != nil {
		return nil, fmt.Errorf("bad %s: %w", f.name, err)
	}
	if err := checkTextureSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	img, err := f.decode(io.MultiReader(&header, r))
	if err != nil {
		return nil, fmt.Errorf("bad %s: %w", f.name, err)
	}
	// A GIF's first frame may cover only a part of its picture.
	if whole := image.Rect(0, 0, config.Width, config.Height); img.Bounds() != whole {
		canvas := image.NewNRGBA(whole)
		draw.Draw(canvas, whole, img, image.Point{}, draw.Src)
		return canvas, nil
	}
	return img, nil
}
