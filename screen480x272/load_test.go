package screen_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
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

func pngChunk(name, body string) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), name+body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func TestLoadTextureForgivesWhatBrowsersDo(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	for i := range img.Pix {
		img.Pix[i] = uint8(i * i)
	}
	var pngFile, jpegFile bytes.Buffer
	if err := errors.Join(png.Encode(&pngFile, img), jpeg.Encode(&jpegFile, img, nil)); err != nil {
		t.Fatal(err)
	}
	p, j := pngFile.Bytes(), jpegFile.Bytes()
	withChunk := func(chunk []byte) []byte { return slices.Concat(p[:33], chunk, p[33:]) }
	pixels := func(file []byte) ([]byte, error) {
		texture, err := screen.LoadTexture(fstest.MapFS{"a": {Data: file}}, "a")
		if err != nil {
			return nil, err
		}
		s := screen.NewOffscreen(16, 16)
		s.Draw(texture.Quad(0, 0, 16, 16), 0, 0)
		return s.Image().Pix, nil
	}
	for name, c := range map[string]struct{ sound, flawed []byte }{
		"a text with a wrong checksum": {p, withChunk(bytes.Replace(pngChunk("tEXt", "a\x00b"), []byte("b"), []byte("c"), 1))},
		"transparency beside alpha":    {p, withChunk(pngChunk("tRNS", "\x00\x00\x00\x00\x00\x00"))},
		"a PNG with no end":            {p, p[:len(p)-12]},
		"a JPEG with no end":           {j, j[:len(j)-2]},
	} {
		want, _ := pixels(c.sound)
		if got, err := pixels(c.flawed); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: the pixels differ (%v)", name, err)
		}
	}
	damaged := slices.Clone(p)
	damaged[60]++
	for _, file := range [][]byte{damaged, p[:len(p)-30], j[:len(j)-30]} {
		if _, err := pixels(file); err == nil {
			t.Error("a file whose pixels are damaged was loaded")
		}
	}
}

func TestLoadTextureSaysWhatToDoWithWhatItRefuses(t *testing.T) {
	sized := func(w, h uint32) string {
		header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, w), h)
		return "\x89PNG\r\n\x1a\n" + string(pngChunk("IHDR", string(header)+"\x08\x06\x00\x00\x00"))
	}
	for file, want := range map[string]string{
		"RIFF....WEBPVP8 ":         "this is a WebP image: convert it to PNG",
		"<svg viewBox='0 0 1 1'/>": "this is an SVG drawing: export it as PNG",
		"....\xe0\xa5":             "this is Aseprite's own file",
		sized(6400, 64):            "image is 6400x64, over the limit of 4096 pixels a side: if it is a strip of frames, export them in several rows",
		sized(6400, 4800):          "image is 6400x4800, over the limit of 4096 pixels a side: scale it down",
	} {
		if _, err := screen.LoadTexture(fstest.MapFS{"a": {Data: []byte(file)}}, "a"); err == nil || !strings.HasPrefix(err.Error(), "load texture a: "+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRecoloredChangesACopy(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	copy(img.Pix, []uint8{1, 2, 3, 128, 4, 5, 6, 255})
	original := screen.NewTexture(img)
	swapped := original.Recolored(func(c screen.Color) screen.Color {
		if c == screen.ARGB(128, 1, 2, 3) {
			return screen.RGB(9, 8, 7)
		}
		return c
	})
	s := screen.NewOffscreen(2, 2)
	s.Draw(swapped.Quad(0, 0, 2, 1), 0, 0)
	s.Draw(original.Quad(0, 0, 2, 1), 0, 1)
	if s.At(0, 0) != screen.RGB(9, 8, 7) || s.At(1, 0) != screen.RGB(4, 5, 6) || s.At(0, 1) == s.At(0, 0) {
		t.Errorf("got %v and %v, over %v", s.At(0, 0), s.At(1, 0), s.At(0, 1))
	}
}
