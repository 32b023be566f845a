package picturetest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"testing"
)

// Load reads a PNG file, or fails the test.
func Load(t testing.TB, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return img
}
