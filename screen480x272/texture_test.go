package screen_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io/fs"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestNewTextureCopiesWithStraightAlpha(t *testing.T) {
	r := image.Rect(-3, 5, -2, 6)
	straight, premultiplied := image.NewNRGBA(r), image.NewRGBA(r)
	straight.Set(-3, 5, color.NRGBA{R: 200, G: 100, B: 50, A: 2})
	premultiplied.Set(-3, 5, color.RGBA{R: 128, B: 200, A: 128})
	a, b := whole(straight), whole(premultiplied)
	clear(straight.Pix)
	s := screen.NewOffscreen(2, 1)
	s.Draw(a, 0, 0)
	s.Draw(b, 1, 0)
	wantPixel(t, s, 0, 0, 0x02C86432)
	wantPixel(t, s, 1, 0, 0x80FF00FF)
}

func TestPicturesPastTheSizeLimitsPanicAndSayWhy(t *testing.T) {
	for want, create := range map[string]func(){
		"limit of 4096":  func() { screen.NewTexture(image.NewUniform(screen.White)) },
		"limit of 32767": func() { screen.NewOffscreen(1, 32768) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got, _ := recover().(string); !strings.Contains(got, want) {
					t.Errorf("panic is %q", got)
				}
			}()
			create()
		})
	}
}

func TestQuadIsCutToItsTexture(t *testing.T) {
	tex := screen.NewTexture(screen.NewOffscreen(8, 4))
	for _, tt := range [][6]int{
		{1, 1, 2, 3, 2, 3}, {-2, 3, 5, 5, 3, 1}, {1, 1, math.MaxInt, math.MaxInt, 7, 3},
		{8, 0, 1, 1, 0, 0}, {2, 2, -1, 1, 0, 0}, {math.MinInt, 0, math.MaxInt, 1, 0, 0},
	} {
		if w, h := tex.Quad(tt[0], tt[1], tt[2], tt[3]).Size(); w != tt[4] || h != tt[5] {
			t.Errorf("Quad%v is %dx%d, want %v", tt[:4], w, h, tt[4:])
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
		"short.png":   "bad PNG",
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
