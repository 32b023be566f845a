package gui_test

import (
	"math"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/gui"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestDialogueRevealsThenTurnsThenEnds(t *testing.T) {
	for _, c := range []struct {
		d                    *gui.Dialogue
		script, events, text string
	}{
		{gui.NewDialogue("Héllo 世界"), "wait 7", "", "Héllo 世"},
		{&gui.Dialogue{Text: "Hello", Speed: 0.5}, "wait 5", "", "He"},
		{&gui.Dialogue{Text: "Hello", Speed: math.Inf(1)}, "wait 1; tap cross", "Chosen", "Hello"},
		{gui.NewDialogue("Hello"), "tap cross", "Moved", "Hello"},
		{gui.NewDialogue("Hello"), "tap circle", "Canceled", "H"},
		{gui.NewDialogue("a\nb\nc\nd"), "wait 9", "", "a\nb\nc"},
		{gui.NewDialogue("a\nb\nc\nd"), "wait 9; tap cross cross", "Moved Chosen", "d"},
		{gui.NewDialogue("a\r\n\r\n\nb\n"), "wait 9; tap cross cross", "Moved Chosen", "b"},
		{gui.NewDialogue(""), "tap cross", "Chosen", ""},
		{gui.NewDialogue("Really?", "Yes", "No"), "tap down cross down cross", "Moved Moved Chosen", "Really?|Yes|No"},
	} {
		p := start(t, c.d)
		p.Play(c.script)
		var texts []string
		for _, text := range p.Texts() {
			texts = append(texts, text.Text)
		}
		if events, got := eventsOf(p), strings.Join(texts, "|"); events != c.events || got != c.text {
			t.Errorf("%q, %s: got %q and %q, want %q and %q", c.d.Text, c.script, events, got, c.events, c.text)
		}
	}
}

func TestDialogueOffersItsChoicesLast(t *testing.T) {
	d := request()
	p := start(t, d)
	p.UntilText("The lamp is out.", 60)
	if p.Sees("Not now") || p.Focused() != "" || d.Revealing() {
		t.Error("the first page has choices, or goes on")
	}
	p.Tap(buttons.Cross)
	p.UntilText("Will you go?", 120)
	if p.Choose("Not now"); eventsOf(p) != "Moved Moved Chosen" || d.Focus != 1 {
		t.Errorf("got %q, with the focus on %d", eventsOf(p), d.Focus)
	}
	if d.Text = "Another time, then."; !d.Revealing() {
		t.Error("a new text does not start from its beginning")
	}
	p.UntilText("then.", 60)
	d.Menu = *gui.NewMenu("Yes", "No")
	for _, d.AtTop = range []bool{false, true} {
		d.Lines = 99
		p.UntilText("Yes", 60)
		if p.Wait(1); p.Focused() != "Yes" {
			t.Errorf("beside a tall box the screen shows %v", p.Texts())
		}
	}
}

func TestDialogueWithNoTextTakesAPortraitOfAnyWidth(t *testing.T) {
	for width := 1; width <= screen.Width; width++ {
		d := gui.Dialogue{Portrait: screen.NewOffscreen(width, 1).Quad()}
		if d.Revealing() {
			t.Errorf("beside a portrait %d wide, there is something to reveal", width)
		}
	}
}

func TestRevealedLettersNeverMove(t *testing.T) {
	d := gui.NewDialogue(strings.Repeat("Incomprehensibilities abound. ", 6))
	d.Style.Text, d.Speed = screen.White, 3
	p := start(t, d)
	p.Wait(1)
	for before := p.Image(); d.Revealing(); {
		p.Wait(1)
		now := p.Image()
		for i := 0; i < len(now.Pix); i += 4 {
			if before.Pix[i] == 255 && now.Pix[i] != 255 {
				t.Fatalf("frame %d: ink has gone from %v", p.Frame(), p.Texts())
			}
		}
		before = now
	}
	if box := p.Texts()[0].Box; box.Size().Y != 3*d.Style.Font.LineHeight() || box.Max.X > screen.Width {
		t.Errorf("the text fills %v, want three lines on the screen", box)
	}
}
