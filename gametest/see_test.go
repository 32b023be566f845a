package gametest_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A poster is a game that only draws.
type poster struct {
	engine.Base
	draw  func(s *screen.Screen, frame int)
	frame int
}

func (p *poster) Update(e *engine.Engine) error { p.frame = e.Frame(); return nil }
func (p *poster) Render(s *screen.Screen)       { p.draw(s, p.frame) }

func posterGame(draw func(s *screen.Screen, frame int)) engine.Game {
	return engine.Game{New: func() engine.App { return &poster{draw: draw} }}
}

// shown returns a player who has seen one frame.
func shown(t testing.TB, draw func(*screen.Screen)) *gametest.Player {
	p := gametest.Start(t, posterGame(func(s *screen.Screen, _ int) { draw(s) }))
	p.Wait(1)
	return p
}

// plain has letters of 6 by 16 pixels.
var plain = font.Default()

func say(s *screen.Screen, text string, x, y float64) { plain.Draw(s, text, x, y, font.Left) }

// signboard returns a texture of 100 by 40 texels with "top" at (2, 0) and "bottom" at (10, 20).
func signboard() *screen.Texture {
	s := screen.NewOffscreen(100, 40)
	say(s, "gone", 0, 0)
	s.Clear(0)
	say(s, "top", 2, 0)
	say(s, "bottom", 10, 20)
	return screen.NewTexture(s)
}

func TestTextsAreWhatAPlayerCanRead(t *testing.T) {
	board := signboard().Quad(0, 0, 100, 40)
	corner := func(x, y float64) screen.Corner { return screen.Corner{X: x, Y: y, Color: screen.White} }
	for _, c := range []struct {
		name string
		draw func(s *screen.Screen)
		want string // each text with its x, y, width and height
	}{
		{"in order", func(s *screen.Screen) { say(s, "b", 5, 30); say(s, "aa", 1, 2) }, "b 5 30 6 16|aa 1 2 12 16"},
		{"aligned", func(s *screen.Screen) { plain.Draw(s, "ab\nabcd", 100, 0, font.Right) }, "ab\nabcd 76 0 24 32"},
		{"wrapped", func(s *screen.Screen) {
			plain.DrawBox(s, "one two three", geom.XYWH(10, 10, 50, 100), font.Left, font.Top)
		}, "one two three 10 10 42 32"},
		{"scaled", func(s *screen.Screen) { plain.Scaled(2).Draw(s, "ab", 10, 10, font.Left) }, "ab 10 10 24 32"},
		{"turned", func(s *screen.Screen) { plain.Rotated(math.Pi/2).Draw(s, "abcd", 50, 10, font.Left) }, "abcd 34 10 16 24"},
		{"transformed", func(s *screen.Screen) { s.Translate(100, 50); s.Scale(2, -1); say(s, "ab", 5, 4) }, "ab 110 30 24 16"},
		{"past the edge", func(s *screen.Screen) { say(s, "1200", 472, 3) }, "1200 472 3 24 16 cut"},
		{"clipped", func(s *screen.Screen) { s.SetClip(0, 0, 10, 20); say(s, "ab", 0, 0); say(s, "no", 0, 20) }, "ab 0 0 12 16 cut"},
		{"not there", func(s *screen.Screen) {
			say(s, "off", -18, 0)
			say(s, " \n", 0, 0)
			plain.DrawBox(s, " \n ", geom.XYWH(0, 0, 99, 99), font.Left, font.Top)
			say(s, "nowhere", math.NaN(), 0)
			plain.Tinted(gui.Invisible).Draw(s, "clear", 0, 0, font.Left)
			plain.Scaled(0).Draw(s, "small", 9, 9, font.Left)
		}, ""},
		{"cleared", func(s *screen.Screen) { say(s, "a", 0, 0); s.Clear(screen.Black); say(s, "b", 0, 0); s.Reset() }, "b 0 0 6 16"},
		{"faded out", func(s *screen.Screen) { say(s, "a", 0, 0); s.FillRect(0, 0, 480, 272, screen.Black) }, ""},
		{"dimmed", func(s *screen.Screen) { say(s, "a", 0, 0); s.FillRect(0, 0, 480, 272, 0x80000000) }, "a 0 0 6 16"},
		{"shadow", func(s *screen.Screen) { say(s, "a", 12, 12); say(s, "b", 90, 0); say(s, "a", 10, 10) }, "b 90 0 6 16|a 10 10 6 16"},
		{"outline", func(s *screen.Screen) {
			for _, at := range []geom.Vec{{X: 9, Y: 10}, {X: 11, Y: 10}, {X: 10, Y: 9}, {X: 10, Y: 11}, {X: 10, Y: 10}} {
				say(s, "a", at.X, at.Y)
			}
		}, "a 10 10 6 16"},
		{"twins", func(s *screen.Screen) { say(s, "a", 0, 0); say(s, "a", 6, 0); say(s, "a", 0, 12) }, "a 0 0 6 16|a 6 0 6 16|a 0 12 6 16"},
		{"label", func(s *screen.Screen) { s.Translate(5, 5); s.Label("heart", 10, 0, 8, 8) }, "heart 15 5 8 8"},
		{"offscreen", func(s *screen.Screen) { s.Draw(board, 200, 100) }, "top 202 100 18 16|bottom 210 120 36 16"},
		{"part of one", func(s *screen.Screen) { s.Draw(signboard().Quad(10, 20, 30, 20), 0, 0) }, "bottom 0 0 36 16 cut"},
		{"one out of shape", func(s *screen.Screen) {
			s.Draw(board.WithHotSpot(50, 20).Scaled(2, 2).FlippedY(), 200, 100)
		}, "top 104 108 36 32|bottom 120 68 72 32"},
		{"a clear one", func(s *screen.Screen) { s.Draw(board.Tinted(gui.Invisible), 0, 0) }, ""},
		{"one on triangles", func(s *screen.Screen) {
			s.DrawCorners(board, corner(10, 10), corner(210, 10), corner(210, 50), corner(10, 50))
		}, "top 14 10 36 16|bottom 30 30 72 16"},
		{"one on another", func(s *screen.Screen) {
			second := screen.NewOffscreen(200, 18)
			second.Draw(board, 7, 1)
			s.Draw(screen.NewTexture(second).Quad(0, 0, 200, 18), 100, 100)
		}, "top 109 101 18 16"},
	} {
		var got []string
		for _, text := range shown(t, c.draw).Texts() {
			line := fmt.Sprintf("%s %.0f %.0f %.0f %.0f", text.Text, text.Box.Min.X, text.Box.Min.Y, text.Box.Size().X, text.Box.Size().Y)
			if text.Cut {
				line += " cut"
			}
			got = append(got, line)
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s: got %q, want %q", c.name, strings.Join(got, "|"), c.want)
		}
	}
}

func TestLineThatIsClippedAwayIsNotSeen(t *testing.T) {
	const credits = "Start\n\nmiddle part\nof it  \n\n\nEnd "
	for name, draw := range map[string]func(*screen.Screen){
		"Draw":    func(s *screen.Screen) { say(s, credits, 0, 0) },
		"DrawBox": func(s *screen.Screen) { plain.DrawBox(s, credits, geom.XYWH(0, 0, 40, 9), font.Left, font.Top) },
		"an offscreen": func(s *screen.Screen) {
			roll := screen.NewOffscreen(100, 200)
			say(roll, credits, 0, 0)
			s.Draw(screen.NewTexture(roll).Quad(0, 0, 100, 200), 0, 0)
		},
	} {
		p := shown(t, func(s *screen.Screen) { s.SetClip(0, 20, 100, 60); draw(s) })
		if texts := p.Texts(); len(texts) != 1 || texts[0].Text != credits || !texts[0].Cut || !p.Sees("middle part of it") || p.Sees("Start") || p.Sees("End") {
			t.Errorf("%s: %+v; Start %t, End %t", name, texts, p.Sees("Start"), p.Sees("End"))
		}
		if p := shown(t, func(s *screen.Screen) { s.SetClip(0, 18, 100, 10); draw(s) }); len(p.Texts()) > 0 {
			t.Errorf("%s: an empty line shows %+v", name, p.Texts())
		}
	}
}

func TestBoxHoldsTheInkOfEveryKindOfFont(t *testing.T) {
	trueType, err := font.LoadTrueType(fstest.MapFS{"go.ttf": {Data: goregular.TTF}}, "go.ttf", 23)
	must(t, err)
	for i, f := range []font.Font{plain, plain.WithTracking(3).Scaled(1.5), trueType, trueType.Rotated(1), font.FromFace(basicfont.Face7x13)} {
		p := shown(t, func(s *screen.Screen) { f.Draw(s, "Hog\nWay", 200, 100, font.Center) })
		var ink geom.Rect
		for picture, at := p.Image(), 0; at < len(picture.Pix); at += 4 {
			if picture.Pix[at] != 0 {
				ink = ink.Union(geom.XYWH(float64(at/4%screen.Width), float64(at/4/screen.Width), 1, 1))
			}
		}
		if box := p.Texts()[0].Box; box.Inset(-1).Intersect(ink) != ink || box.Inset(25).Union(ink) != ink || ink.Empty() {
			t.Errorf("font %d: the box is %v, and the ink %v", i, box, ink)
		}
	}
}

func TestWidgetsShowWholeTexts(t *testing.T) {
	story, long := strings.Repeat("Far, far-away lands. ", 6)+"End", strings.Repeat("long ", 20)
	p := shown(t, func(s *screen.Screen) {
		box := gui.NewMessageBox(story, long)
		box.ConfirmHint = "Go on"
		box.Draw(s)
		(&gui.Keyboard{Text: "Ada", Limit: 12}).Draw(s)
	})
	for text, cut := range map[string]bool{story: false, long: true, "× Go on": false, "Ada": false, "3/12": false} {
		if !slices.ContainsFunc(p.Texts(), func(got gametest.Text) bool { return got.Text == text && got.Cut == cut }) {
			t.Errorf("no %q with Cut %t in %v", text, cut, p.Texts())
		}
	}
	if p := shown(t, gui.NewMessageBox("Start"+strings.Repeat("\nmore", 40)+"\nEnd").Draw); !p.Sees("Start more") || p.Sees("End") {
		t.Errorf("a box that scrolls shows %v", p.Texts())
	}
}

func TestOffscreenThatIsNeverClearedKeepsItsLatestTexts(t *testing.T) {
	const many = 100_000
	pad := screen.NewOffscreen(100, 16)
	for i := range many {
		pad.Label(fmt.Sprint("<", i, ">"), 0, 0, 9, 9)
	}
	p := shown(t, func(s *screen.Screen) { s.Draw(screen.NewTexture(pad).Quad(0, 0, 100, 16), 0, 0) })
	if n := len(p.Texts()); n > many/4 || !p.Sees("<99999>") {
		t.Errorf("it has %d texts, and Sees of the last is %t", n, p.Sees("<99999>"))
	}
}

// countdown shows "Ready" for 30 frames, and then "Go on".
var countdown = posterGame(func(s *screen.Screen, frame int) {
	say(s, "secret", 500, 0)
	plain.Tinted(gui.Invisible).Draw(s, "ghost", 0, 0, font.Left)
	if frame < 30 {
		say(s, "Ready", 0, 0)
	} else {
		say(s, "Go\non", 0, 0)
	}
})

func TestUntilTextRunsNoMoreFramesThanItMust(t *testing.T) {
	p := gametest.Start(t, countdown)
	if got := []int{p.UntilText("Go on", 31), p.UntilText("Go", 0), p.Frame()}; !slices.Equal(got, []int{31, 0, 31}) || p.Sees("Ready") {
		t.Errorf("the two waits and the frame are %v, with %v", got, p.Texts())
	}
	p = gametest.Start(t, countdown)
	if p.Play(`wait 1; expect "ead"; until "Go" 30; EXPECT "on" # done`); p.Frame() != 31 {
		t.Errorf("the script ran %d frames", p.Frame())
	}
}

func TestMissSaysWhatIsThere(t *testing.T) {
	for script, want := range map[string]string{
		`expect "Ready"`:           `script:1: expect "Ready": nothing has been drawn yet`,
		"wait 1\nexpect \"ready\"": `script:2: expect "ready": it is not on the screen, which shows "Ready"`,
		`until "Go" 30`:            `until "Go" 30: after 30 frames it is still not on the screen, which shows "Ready"`,
		`wait 1; expect "sec"`:     `"secret" is drawn from 500,0 to 536,16, which is outside the screen or the clip`,
		`wait 1; expect "ghost"`:   `"ghost" is drawn, but is transparent`,
		`choose "Ready"`:           `choose "Ready": no menu has the focus, and the screen shows "Ready"`,
	} {
		wantFailure(t, func(t testing.TB) { gametest.Start(t, countdown).Play(script) }, want)
	}
	wantFailure(t, func(t testing.TB) { shown(t, func(*screen.Screen) {}).Expect("a") }, `expect "a": it is not on the screen, which shows no text`)
	wantFailure(t, func(t testing.TB) { gametest.Start(t, countdown).Expect("") }, "the text to look for is empty")
	wantFailure(t, func(t testing.TB) { gametest.Start(t, countdown).UntilText("Go", 5) }, "after 5 frames it is still not on the screen")
}

func TestNotingTextsDoesNotAllocate(t *testing.T) {
	board := signboard().Quad(0, 0, 100, 40)
	p := gametest.Start(t, posterGame(func(s *screen.Screen, frame int) {
		s.Clear(screen.Black)
		say(s, string([]byte{'x', '0' + byte(frame%10)}), 0, 0)
		s.Draw(board, 0, 50)
	}))
	if n := testing.AllocsPerRun(500, func() { p.Wait(1) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}
