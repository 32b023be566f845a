// Package golden keeps the files of golden pictures, for the tests that check them and
// for the tool that reviews them.
//
// A golden is a PNG file. A check that fails leaves a diff file beside it, which holds
// all that is needed to accept the change later.
package golden

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gopsp/gopsp/internal/picture"
)

// A Check is a picture, compared with its golden.
type Check struct {
	Path string // of the golden, ending in ".png"

	// Actual is the picture. Its transparent pixels are masked: they are not compared.
	Actual *image.RGBA

	// Expected is the golden, with the bounds and the masks of Actual. If Err is set, it
	// is wholly transparent.
	Expected *image.RGBA

	Diff picture.Diff
	Err  error // why the golden could not be compared, such as [os.ErrNotExist]
}

// Compare checks actual against the golden at path.
func Compare(path string, actual *image.RGBA) *Check {
	c := &Check{Path: path, Actual: actual, Expected: image.NewRGBA(actual.Rect)}
	stored, err := readPNG(path, func(size image.Point) error {
		if want := actual.Rect.Size(); size != want {
			return fmt.Errorf("it is %dx%d, not %dx%d", size.X, size.Y, want.X, want.Y)
		}
		return nil
	})
	if c.Err = err; err == nil {
		draw.DrawMask(c.Expected, actual.Rect, stored, image.Point{}, actual, actual.Rect.Min, draw.Src)
	}
	c.Diff = picture.Compare(c.Expected, actual)
	return c
}

// Matches reports whether the picture is that of the golden.
func (c *Check) Matches() bool { return c.Err == nil && c.Diff.Pixels == 0 }

// Accept makes the picture the golden, all or nothing, and removes the diff file.
// It returns a line that says what it wrote.
func (c *Check) Accept() (string, error) {
	if err := picture.Save(c.Path, c.Actual); err != nil {
		return "", err
	}
	c.RemoveDiff()
	switch name := Printable(c.Path); {
	case errors.Is(c.Err, os.ErrNotExist):
		return fmt.Sprintf("wrote %s, which is new: look at it before you commit it", name), nil
	case c.Err != nil:
		return fmt.Sprintf("rewrote %s, which could not be compared", name), nil
	default:
		return fmt.Sprintf("rewrote %s: %s", name, c.Diff.Brief()), nil
	}
}

// Printable returns a file's name as it is, or quoted if it has characters that a terminal might
// take for commands.
func Printable(path string) string {
	if !utf8.ValidString(path) || strings.ContainsFunc(path, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.Quote(path)
	}
	return path
}

// readPNG reads a picture, unless checkSize refuses it by its header.
func readPNG(path string, checkSize func(image.Point) error) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	var header bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(file, &header))
	if err != nil {
		return nil, err
	}
	if err := checkSize(image.Pt(config.Width, config.Height)); err != nil {
		return nil, err
	}
	return png.Decode(io.MultiReader(&header, file))
}
