package capture_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/capture"
	"github.com/gopsp/gopsp/internal/heaptest"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// unlikeNeighbours returns a picture of the screen in which each pixel has a colour of its own.
func unlikeNeighbours() *image.RGBA {
	m := screen.New().Image()
	for i := range screen.Width * screen.Height {
		m.SetRGBA(i%screen.Width, i/screen.Width, color.RGBA{uint8(i), uint8(i >> 8), uint8(i>>16) + 77, 255})
	}
	return m
}

func TestStillHoldsTheScreenInWholePixels(t *testing.T) {
	source := unlikeNeighbours()
	for _, l := range []capture.Look{{Zoom: 1}, {Zoom: 3}, {Zoom: 1, Framed: true}, {Zoom: 2, Framed: true}, {Zoom: 7, Framed: true}} {
		still, size, corner := l.Still(source, buttons.State{}), source.Rect.Max, image.Point{}
		if l.Framed {
			size, corner = image.Pt(760, 340), image.Pt((760-480)/2*l.Zoom, 0)
			for still.RGBAAt(corner.X, corner.Y) != source.RGBAAt(0, 0) && corner.Y < still.Rect.Dy() {
				corner.Y++
			}
		}
		if still.Rect.Max != size.Mul(l.Zoom) {
			t.Fatalf("%+v: the size is %v", l, still.Rect.Max)
		}
		for y := range screen.Height * l.Zoom {
			for x := range screen.Width * l.Zoom {
				if still.RGBAAt(corner.X+x, corner.Y+y) != source.RGBAAt(x/l.Zoom, y/l.Zoom) {
					t.Fatalf("%+v: pixel (%d, %d) of the screen is wrong", l, x, y)
				}
			}
		}
	}
}

func TestCasingHasATransparentSurroundAndItsButtonsLightUp(t *testing.T) {
	framed := func(b buttons.Button) *image.RGBA {
		return capture.Look{Zoom: 1, Framed: true}.Still(unlikeNeighbours(), buttons.State{}.Next(b, 128, 128))
	}
	all := framed(buttons.All)
	for i := range len(all.Pix) / 4 {
		at := image.Pt(i%760, i/760)
		c := all.RGBAAt(at.X, at.Y)
		onEdge, inBody := !at.In(all.Rect.Inset(1)), at.In(all.Rect.Inset(40))
		premultiplied := max(c.R, c.G, c.B) <= c.A
		if onEdge && c.A > 8 || inBody && c.A != 255 || !premultiplied {
			t.Fatalf("the pixel at %v is %v", at, c)
		}
	}
	cross, triangle := image.Pt(691, 143), image.Pt(691, 53)
	isLit := func(m *image.RGBA, at image.Point) bool { c := m.RGBAAt(at.X, at.Y); return c.R > 240 && c.B < 100 }
	if m := framed(buttons.Cross); !isLit(m, cross) || isLit(m, triangle) || !isLit(all, triangle) {
		t.Error("the wrong buttons are lit")
	}
}

// A band scrolls, and plays its music.
type band struct {
	engine.Base
	music speaker.Music
	frame int
}

func (b *band) Create(e *engine.Engine) error { e.Speaker().LoopMusic(b.music); return nil }
func (b *band) Update(*engine.Engine) error   { b.frame++; return nil }

func (b *band) Render(s *screen.Screen) {
	s.Clear(screen.RGB(0, uint8(b.frame), 0))
	s.FillRect(float64(b.frame%screen.Width), 0, 40, 200, screen.White)
}

// ramp is music whose every sample is its position.
type ramp struct{ breaksAt int }

func (ramp) Len() int { return 30_000 }

func (r ramp) ReadAt(samples []speaker.Sample, position int) error {
	for i := range samples {
		if samples[i].Left = int16(position + i); position+i == r.breaksAt {
			panic("a string broke")
		}
	}
	return nil
}

// shoot starts a run of a band that plays a script, with a studio whose folder it returns.
func shoot(t testing.TB, music speaker.Music, text string) (*run.Run, *capture.Studio, string) {
	t.Helper()
	s, err := script.Parse("test", text)
	must(t, err)
	r, dir := run.New(engine.Game{New: func() engine.App { return &band{music: music} }}, run.Config{}), t.TempDir()
	studio := capture.NewStudio(r, capture.Config{Look: capture.Look{Zoom: 1}, Folder: dir, Saved: func(string) {}})
	r.Observe(studio.Observe)
	must(t, errors.Join(studio.Check(s), r.Start(), r.Begin(s)))
	return r, studio, dir
}

func TestFilmLeavesTheSoundForTheHost(t *testing.T) {
	hear := func(text string) (all []speaker.Sample) {
		for r, _, _ := shoot(t, ramp{-1}, text); r.Playing(); {
			must(t, r.Step(script.Fixed))
			for range 2 { // the second time there are none
				samples, err := r.Device().Speaker().Mix()
				must(t, err)
				all = append(all, samples...)
			}
		}
		return all
	}
	if filmed := hear("film a.wav; wait 3; cut"); len(filmed) != 3*735 || !slices.Equal(filmed, hear("wait 3")) {
		t.Errorf("the host gets %d samples, or other ones", len(filmed))
	}
}

func TestFrameOfOverASecondKeepsItsLength(t *testing.T) {
	r, studio, dir := shoot(t, ramp{-1}, "delta 2500ms; film a.wav; wait 2; cut")
	must(t, errors.Join(r.PlayOut(), studio.TakeErr()))
	if info, err := os.Stat(filepath.Join(dir, "a.wav")); err != nil || info.Size() != 44+4*5*speaker.SampleRate {
		t.Errorf("got %+v, %v; want five seconds", info, err)
	}
}

func TestMusicThatPanicsFailsOnlyTheFilm(t *testing.T) {
	r, studio, dir := shoot(t, ramp{2000}, "film a.wav; wait 5; cut; screenshot b.png")
	must(t, r.PlayOut())
	if err := studio.TakeErr(); !strings.HasSuffix(fmt.Sprint(err), "a.wav is not saved: panic: a string broke") {
		t.Errorf("got %v", err)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 || files[0].Name() != "b.png" {
		t.Errorf("the files are %v", files)
	}
}

// BenchmarkLongFilm reports the heap after ten seconds of a film, and after a hundred. It needs ffmpeg.
func BenchmarkLongFilm(b *testing.B) {
	for _, extension := range script.FilmExtensions {
		b.Run(extension[1:], func(b *testing.B) {
			for b.Loop() {
				r, studio, _ := shoot(b, ramp{-1}, "film a"+extension+"; wait 6001; cut")
				for _, seconds := range []int{10, 100} {
					for r.Frames() < 60*seconds {
						must(b, r.Step(script.Fixed))
					}
					b.ReportMetric(float64(heaptest.Live())/1e6, fmt.Sprintf("MB@%ds", seconds))
				}
				must(b, errors.Join(r.PlayOut(), studio.TakeErr()))
			}
		})
	}
}
