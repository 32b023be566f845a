// Package picture saves and compares the handheld's pictures.
package picture

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

// Encode returns img as a PNG file. An opaque picture gets no alpha channel.
func Encode(img image.Image) ([]byte, error) {
	var buf bytes.Buffer
	err := png.Encode(&buf, img)
	return buf.Bytes(), err
}

// Save writes img to a PNG file on the host, creating the folders that it needs.
func Save(path string, img image.Image) error {
	data, err := Encode(img)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
