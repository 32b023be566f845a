package screen_test

import (
	"image"
	"io"
	"testing"
	"testing/fstest"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestLoadTextureIgnoresDecodersThatTheProgramRegisters(t *testing.T) {
	image.RegisterFormat("dot", "DOT!",
		func(io.Reader) (image.Image, error) { return image.NewGray(image.Rect(0, 0, 1, 1)), nil },
		func(io.Reader) (image.Config, error) { return image.Config{Width: 1, Height: 1}, nil })
	_, err := screen.LoadTexture(fstest.MapFS{"a.dot": {Data: []byte("DOT!")}}, "a.dot")
	if want := "load texture a.dot: not a PNG, JPEG or GIF image"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
