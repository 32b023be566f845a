package screen_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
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

func imageFiles(t *testing.T) fstest.MapFS {
	t.Helper()
	m := image.NewPaletted(image.Rect(0, 0, 3, 2), color.Palette{color.White, color.Transparent})
	inset := &gif.GIF{
		Image:  []*image.Paletted{m.SubImage(image.Rect(1, 0, 3, 2)).(*image.Paletted)},
		Delay:  []int{0},
		Config: image.Config{Width: 3, Height: 2},
	}
	var p, j, g, wide bytes.Buffer
	if err := errors.Join(png.Encode(&p, m), jpeg.Encode(&j, m, nil), gif.EncodeAll(&g, inset),
		png.Encode(&wide, image.NewGray(image.Rect(0, 0, 4097, 1)))); err != nil {
		t.Fatal(err)
	}
	return fstest.MapFS{
		"png.jpg": {Data: p.Bytes()}, "jpeg.png": {Data: j.Bytes()}, "gif": {Data: g.Bytes()},
		"wide.png":  {Data: wide.Bytes()[:40]}, // only the header, so decoding would fail otherwise
		"short.png": {Data: p.Bytes()[:p.Len()-20]},
		"huge.gif":  {Data: []byte("GIF89a\xFF\xFF\xFF\xFF\x00\x00\x00")},
		"none.gif":  {Data: []byte("GIF89a\x00\x00\x00\x00\x00\x00\x00")},
		"huge.jpg":  {Data: flatJPEG(true, 65535, 255, 1, 1)},
		"crc.png":   {Data: slices.Concat(p.Bytes()[:p.Len()-16], make([]byte, 4), p.Bytes()[p.Len()-12:])},
		"text.png":  {Data: []byte("<html>")}, "empty.png": {}, "folder/a": {},
	}
}

func TestLoadTextureGoesByContent(t *testing.T) {
	files := imageFiles(t)
	for name, corner := range map[string]screen.Color{"png.jpg": screen.White, "jpeg.png": screen.White, "gif": 0} {
		tex, err := screen.LoadTexture(files, name)
		if err != nil {
			t.Fatal(err)
		}
		if w, h := tex.Size(); w != 3 || h != 2 {
			t.Errorf("%s is %dx%d", name, w, h)
		}
		s := screen.NewOffscreen(3, 2)
		s.Draw(tex.Quad(0, 0, 3, 2), 0, 0)
		wantPixel(t, s, 0, 0, corner)
		wantPixel(t, s, 2, 1, screen.White)
	}
}

func TestLoadTextureErrorsNameTheFileAndTheCause(t *testing.T) {
	files := imageFiles(t)
	for name, cause := range map[string]string{
		"wide.png":    "image is 4097x1, over the limit of 4096",
		"huge.gif":    "image is 65535x65535, over the limit of 4096",
		"huge.jpg":    "image is 65535x65535, over the limit of 4096",
		"none.gif":    "bad GIF: image is 0x0",
		"short.png":   "bad PNG: file is cut short",
		"crc.png":     "bad PNG: png: invalid format: invalid checksum",
		"text.png":    "not a PNG, JPEG or GIF",
		"empty.png":   "not a PNG, JPEG or GIF",
		"folder":      "is a folder",
		"missing.png": "file does not exist",
	} {
		_, err := screen.LoadTexture(files, name)
		if want := "load texture " + name + ": " + cause; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		if got := errors.Is(err, fs.ErrNotExist); got != (name == "missing.png") {
			t.Errorf("%s: is fs.ErrNotExist: %v", name, got)
		}
	}
}

// flatJPEG returns one block of one colour, in kinds that package jpeg cannot write.
// Three levels are RGB and four are CMYK, with 255 for no ink as Adobe has it. A
// level must be 64 to 127 away from 128.
func flatJPEG(progressive bool, side uint16, levels ...byte) []byte {
	file := []byte{0xFF, 0xD8}
	segment := func(marker byte, parts ...[]byte) {
		body := slices.Concat(parts...)
		file = append(append(file, 0xFF, marker, 0, byte(len(body)+2)), body...)
	}
	frame := []byte{8, byte(side >> 8), byte(side), byte(side >> 8), byte(side), byte(len(levels))}
	scan := []byte{byte(len(levels))}
	var means, blocks []byte
	for i, level := range levels {
		frame, scan = append(frame, byte(i), 0x11, 0), append(scan, byte(i), 0)
		mean := level - 1
		if level > 128 {
			mean = level - 128
		}
		means, blocks = append(means, mean), append(blocks, mean, 0)
	}
	segment(0xEE, []byte("Adobe\x00\x64\x00\x00\x00\x00\x00"))
	segment(0xDB, []byte{0}, bytes.Repeat([]byte{8}, 64))
	segment(0xC4, []byte{0x00, 1: 1, 17: 7}) // a zero bit starts a mean of seven bits
	segment(0xC4, []byte{0x10, 8: 1, 17: 0}) // a zero byte ends a block
	if !progressive {
		segment(0xC0, frame)
		segment(0xDA, scan, []byte{0, 63, 0})
		return slices.Concat(file, blocks, []byte{0xFF, 0xD9})
	}
	segment(0xC2, frame)
	segment(0xDA, scan, []byte{0, 0, 0})
	file = append(file, means...)
	for i := range levels {
		segment(0xDA, []byte{1, byte(i), 0, 1, 63, 0})
		file = append(file, 0)
	}
	return append(file, 0xFF, 0xD9)
}

// A savedImage is a file, and the colours at the start of its top row.
type savedImage struct {
	data []byte
	want []screen.Color
}

func savedImages(t *testing.T) map[string]savedImage {
	t.Helper()
	r := image.Rect(0, 0, 3, 1)
	paletted := func(r image.Rectangle, p ...color.Color) *image.Paletted {
		return &image.Paletted{Pix: []byte{0, 1, 2}[:len(p)], Stride: len(p), Rect: r, Palette: p}
	}
	asPNG := func(m image.Image) []byte {
		var b bytes.Buffer
		if err := png.Encode(&b, m); err != nil {
			t.Fatal(err)
		}
		return b.Bytes()
	}
	asGIF := func(frames ...*image.Paletted) []byte {
		var b bytes.Buffer
		g := &gif.GIF{Image: frames, Delay: make([]int, len(frames)), Config: image.Config{Width: 3, Height: 1}}
		if err := gif.EncodeAll(&b, g); err != nil {
			t.Fatal(err)
		}
		return b.Bytes()
	}
	const orange, faint, none screen.Color = 0xFFC86432, 0x02C86432, 0
	deep, grey := image.NewNRGBA64(r), image.NewGray16(r)
	deep.SetNRGBA64(0, 0, color.NRGBA64{R: 0xC8C8, G: 0x6464, B: 0x3232, A: 0x0202})
	grey.SetGray16(0, 0, color.Gray16{Y: 0x8070})
	return map[string]savedImage{
		"paletted PNG":     {asPNG(paletted(r, orange, color.NRGBA{R: 200, G: 100, B: 50, A: 2}, none)), []screen.Color{orange, faint, none}},
		"16-bit PNG":       {asPNG(deep), []screen.Color{faint, none}},
		"16-bit grey PNG":  {asPNG(grey), []screen.Color{0xFF808080, screen.Black}},
		"transparent GIF":  {asGIF(paletted(r, orange, none, screen.White)), []screen.Color{orange, none, screen.White}},
		"offset GIF":       {asGIF(paletted(image.Rect(1, 0, 2, 1), orange), paletted(r, screen.White, screen.White, screen.White)), []screen.Color{none, orange, none}},
		"progressive JPEG": {flatJPEG(true, 8, 200, 50, 10), []screen.Color{0xFFC8320A}},
		"CMYK JPEG":        {flatJPEG(false, 8, 200, 50, 10, 255), []screen.Color{0xFFC8320A}},
	}
}

func (m savedImage) wantColors(t *testing.T, tex *screen.Texture) {
	t.Helper()
	s := screen.NewOffscreen(len(m.want), 1)
	s.Draw(tex.Quad(0, 0, len(m.want), 1), 0, 0)
	for x, want := range m.want {
		wantPixel(t, s, x, 0, want)
	}
}

func TestLoadTextureReadsEveryKindOfImage(t *testing.T) {
	for name, m := range savedImages(t) {
		t.Run(name, func(t *testing.T) {
			tex, err := screen.LoadTexture(fstest.MapFS{"a": {Data: m.data}}, "a")
			if err != nil {
				t.Fatal(err)
			}
			m.wantColors(t, tex)
		})
	}
}

func TestATruncatedImageIsReportedAsCutShort(t *testing.T) {
	for name, m := range savedImages(t) {
		t.Run(name, func(t *testing.T) {
			for n := len("GIF8"); n < len(m.data); n++ {
				tex, err := screen.LoadTexture(fstest.MapFS{"a": {Data: m.data[:n]}}, "a")
				if err == nil {
					m.wantColors(t, tex) // nothing after the pixels is needed
				} else if !errors.Is(err, io.ErrUnexpectedEOF) || !strings.Contains(err.Error(), "cut short") {
					t.Errorf("%d of %d bytes: %v", n, len(m.data), err)
				}
			}
		})
	}
}

// An endlessJPEG is a file, and the file system that holds it, whose comments go on for ever.
type endlessJPEG struct {
	fs.FileInfo
	size, read int64
}

func (f *endlessJPEG) Open(string) (fs.File, error) { return f, nil }
func (f *endlessJPEG) Stat() (fs.FileInfo, error)   { return f, nil }
func (f *endlessJPEG) Close() error                 { return nil }
func (f *endlessJPEG) IsDir() bool                  { return false }
func (f *endlessJPEG) Size() int64                  { return f.size }

func (f *endlessJPEG) Read(p []byte) (n int, err error) {
	switch {
	case f.read == 0:
		n = copy(p, bytes.TrimSuffix(flatJPEG(false, 8, 1, 1, 1), []byte{0xFF, 0xD9}))
	case len(p) < 4:
		n = len(p)
	default:
		n = min(len(p), 1<<15)
		copy(p, []byte{0xFF, 0xFE, byte((n - 2) >> 8), byte(n - 2)})
	}
	f.read += int64(n)
	return n, nil
}

func TestLoadTextureRefusesAFileOverTheLimit(t *testing.T) {
	const limit = 256 << 20
	for _, tt := range []struct{ declared, mayRead int64 }{{limit + 1, 0}, {0, limit + 1}} {
		f := &endlessJPEG{size: tt.declared}
		_, err := screen.LoadTexture(f, "a.jpg")
		if want := "load texture a.jpg: file is over the limit of 256 MiB"; err == nil || err.Error() != want {
			t.Errorf("size %d: got %v, want %s", tt.declared, err, want)
		}
		if f.read > tt.mayRead {
			t.Errorf("size %d: read %d bytes, want at most %d", tt.declared, f.read, tt.mayRead)
		}
	}
}

func TestTinyFileThatClaimsAHugePictureIsRefusedUnread(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 2048, 2048))); err != nil {
		t.Fatal(err)
	}
	_, err := screen.LoadTexture(fstest.MapFS{"a.png": {Data: file.Bytes()[:100]}}, "a.png")
	if want := "100 bytes cannot hold 2048x2048 pixels"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
