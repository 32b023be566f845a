package screen

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"

	"github.com/gopsp/gopsp/internal/advice"
)

// maxImageFile is the size of the largest file that is read. The largest texture,
// with 16 bits a channel and no compression, takes half of it.
const maxImageFile = 256 << 20

// maxPixelsPerByte is the best that any of the formats can do: one bit a pixel,
// deflated 1032 to 1. A file that claims more is refused before its pixels are allocated.
const maxPixelsPerByte = 8 * 1032

const pngMark, jpegMark, gifMark = "\x89PNG", "\xFF\xD8", "GIF8"

// LoadTexture reads a PNG, a JPEG or the first frame of a GIF, whatever the
// name ends in. Pixels are taken as stored: gamma, colour profiles and Exif
// orientation are ignored. An image over 4096 pixels a side, or a file over
// 256 MiB, is refused before it is decoded. Errors name the file.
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
	tooLarge := fmt.Errorf("file is over the limit of %d MiB", maxImageFile>>20)
	if info, err := f.Stat(); err == nil {
		if info.IsDir() {
			return nil, errors.New("is a folder")
		}
		if info.Size() > maxImageFile {
			return nil, tooLarge
		}
	}

	// Not every file knows its size.
	limited := &io.LimitedReader{R: f, N: maxImageFile + 1}
	var read bytes.Buffer
	img, err := decodeImage(name, io.TeeReader(limited, &read))
	if _, isBad := errors.AsType[badImageError](err); isBad {
		// The flaw may be one that browsers forgive. If it is not, the first error stands.
		if _, readErr := read.ReadFrom(limited); readErr == nil {
			if retried, retryErr := decodeImage(name, bytes.NewReader(mended(read.Bytes()))); retryErr == nil {
				img, err = retried, nil
			}
		}
	}
	if limited.N == 0 {
		return nil, tooLarge
	}
	return img, err
}

func decodeImage(name string, file io.Reader) (image.Image, error) {
	r := bufio.NewReader(file)
	start, err := r.Peek(advice.Enough)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case bytes.HasPrefix(start, []byte(pngMark)):
		return format{"PNG", png.DecodeConfig, png.Decode}.read(r)
	case bytes.HasPrefix(start, []byte(jpegMark)):
		return format{"JPEG", jpeg.DecodeConfig, jpeg.Decode}.read(r)
	case bytes.HasPrefix(start, []byte(gifMark)):
		return format{"GIF", gif.DecodeConfig, gif.Decode}.read(r)
	}
	return nil, cmp.Or(advice.For(name, start), errors.New("not a PNG, JPEG or GIF image"))
}

// A badImageError means that a decoder refused the contents of a file.
type badImageError struct{ error }

func (e badImageError) Unwrap() error { return e.error }

// A format is a kind of image file. [image.DecodeConfig] would ask the program's
// other imports first, and some decoders of APNG and TGA claim every PNG file.
type format struct {
	name   string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

func (f format) read(file io.Reader) (image.Image, error) {
	r := &endReader{r: file}
	bad := func(err error) error {
		if r.ended {
			err = fmt.Errorf("file is cut short: %w", io.ErrUnexpectedEOF)
		}
		return badImageError{fmt.Errorf("bad %s: %w", f.name, err)}
	}
	var header bytes.Buffer
	config, err := f.config(io.TeeReader(r, &header))
	if err != nil {
		return nil, bad(err)
	}
	if config.Width == 0 || config.Height == 0 {
		return nil, fmt.Errorf("bad %s: image is %dx%d", f.name, config.Width, config.Height)
	}
	if err := checkTextureSize(config.Width, config.Height); err != nil {
		if isStrip := max(config.Width, config.Height)/4 >= min(config.Width, config.Height); isStrip {
			return nil, fmt.Errorf("%w: if it is a strip of frames, export them in several rows and columns, as Aseprite's sheet type Packed does", err)
		}
		return nil, fmt.Errorf("%w: scale it down, or cut it into parts", err)
	}
	if least := config.Width * config.Height / maxPixelsPerByte; header.Len() < least {
		if _, err := io.CopyN(&header, r, int64(least-header.Len())); errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("bad %s: file is cut short: %d bytes cannot hold %dx%d pixels: %w",
				f.name, header.Len(), config.Width, config.Height, io.ErrUnexpectedEOF)
		} else if err != nil {
			return nil, err
		}
	}
	img, err := f.decode(io.MultiReader(&header, r))
	if err != nil {
		return nil, bad(err)
	}
	if m, ok := img.(*image.YCbCr); ok {
		return smoothChroma(m), nil
	}
	// A GIF's first frame may cover only a part of its picture.
	if whole := image.Rect(0, 0, config.Width, config.Height); img.Bounds() != whole {
		canvas := image.NewNRGBA(whole)
		draw.Draw(canvas, whole, img, image.Point{}, draw.Src)
		return canvas, nil
	}
	return img, nil
}

// An endReader notes whether a decoder asked for more than there is. The decoders
// have many ways of saying so, and few of them name the cause.
type endReader struct {
	r     io.Reader
	ended bool
}

func (e *endReader) Read(p []byte) (int, error) {
	n, err := e.r.Read(p)
	e.ended = n == 0 && errors.Is(err, io.EOF)
	return n, err
}
