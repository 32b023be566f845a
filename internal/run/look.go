package run

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/seen"
)

// A Miss is the error of a script that did not find on the screen what it looked for. It is no
// failure of the game.
type Miss struct{ error }

// IsMiss reports whether err holds a [Miss].
func IsMiss(err error) bool {
	_, is := errors.AsType[Miss](err)
	return is
}

// Sheet returns what has been drawn in the last frame.
func (in *instance) Sheet() *seen.Sheet { return backstage.Texts(in.device.Screen()) }

// Texts returns what can be read in the last frame.
func (in *instance) Texts() []seen.Text { return in.Sheet().Texts() }

// Sees reports whether text is part of one of the [Run.Texts].
func (r *Run) Sees(text string) bool { return r.Sheet().Sees(text) }

// Focused returns the label in focus of the topmost menu, or "".
func (r *Run) Focused() string { return r.Menu().Focused() }

// KeyboardOpen reports whether an on-screen keyboard is the topmost menu of the last frame.
func (r *Run) KeyboardOpen() bool { return r.Sheet().Menu.Keyboard }

// Explain returns what is on the screen and the last input, to follow the message of a failure.
func (r *Run) Explain() string {
	text := fmt.Sprintf("after %d frames the screen shows %s\n", r.Frames(), seen.List(r.Texts()))
	if label := r.Focused(); label != "" {
		text += "the focus is on " + seen.Quote(label) + "\n"
	}
	return text + r.Roll()
}

// Roll returns the last input as a piano roll. Any goroutine may call it.
func (r *Run) Roll() string {
	log := r.current.Load().soFar().Log
	return script.Roll(log.Commands())
}

// A look is a command that depends on the screen, and how far it has come.
type look struct {
	script.Command
	underWay bool
	tries    int64 // the frames that an Until has run, the taps of a Choose, or the bytes that a Type has typed
	from     int   // the focus before the latest tap
}

// look goes on with the look that is under way: it ends it, or gives the source its next frames.
func (r *Run) look() error {
	l := &r.source.look
	why := ""
	switch {
	case !l.Op.OnlyWatches():
		why = r.nextInput(l)
	case r.Sees(l.Text):
		l.underWay = false
	case l.tries < l.Frames && !r.Ended():
		l.tries++
		r.playNext(script.Command{Op: script.Wait, Frames: 1})
	default:
		why = r.whyUnseen(l)
	}
	if why == "" {
		return nil
	}
	return r.miss(l.Command, why)
}

// miss drops the rest of the script, and returns the [Miss] of one of its commands.
func (r *Run) miss(c script.Command, why string) error {
	place := ""
	if r.source.name != "" {
		place = fmt.Sprintf("%s:%d: ", r.source.name, c.Line)
	}
	r.source.begin("", nil)
	return Miss{fmt.Errorf("%s%.250v: %s", place, c, why)}
}

const nothingDrawn = "nothing has been drawn yet: run a frame first"

// whyUnseen says why an Expect or an Until has missed.
func (r *Run) whyUnseen(l *look) string {
	why := "it is not on the screen"
	switch {
	case r.Engine().Frame() == 0 && !r.Ended():
		return nothingDrawn
	case r.Ended():
		why = fmt.Sprintf("the game ended after %d frames, and it is not on the screen", r.Frames())
	case r.runner.Paused():
		why = "the game is paused, and it is not on the screen"
	case l.Op == script.Until:
		why = fmt.Sprintf("after %d frames it is still not on the screen", l.tries)
	}
	why += ", which shows " + seen.List(r.Texts())
	if hidden := r.Sheet().WhyUnseen(l.Text); hidden != "" {
		why += "\n" + hidden
	}
	return why
}

// playNext has the source play c before the rest of the script.
func (r *Run) playNext(c script.Command) {
	r.source.perform(c, r.device.Controller(), r.Engine().Input().Buttons())
}

// nextInput plays the next input of a Choose or a Type, or says why the look has missed.
func (r *Run) nextInput(l *look) (why string) {
	switch {
	case r.Ended():
		return fmt.Sprintf("the game ended after %d frames", r.Frames())
	case r.runner.Paused():
		return "the game is paused"
	case r.Engine().Frame() == 0: // a player would wait for the first picture
		r.playNext(script.Command{Op: script.Wait, Frames: 1})
		return ""
	case l.Op == script.Type:
		return r.typeNext(l)
	}
	return r.chooseNext(l)
}

// blockedHint returns a hint to end a message with, if the last frame drew something that keeps
// the input from any menu or keyboard. Otherwise it returns "".
func (r *Run) blockedHint() string {
	if m := &r.Sheet().Menu; m.Drawn && len(m.Items) == 0 && !m.Keyboard {
		return " (is a fade or a dialogue still under way?)"
	}
	return ""
}

// typeNext types the next character of a Type, in a frame of its own.
func (r *Run) typeNext(l *look) (why string) {
	rest := l.Text[l.tries:]
	switch {
	case r.KeyboardOpen():
	case l.tries == 0:
		return "no on-screen keyboard is open, and the screen shows " + seen.List(r.Texts()) + r.blockedHint()
	default:
		return "the on-screen keyboard closed with " + seen.Quote(rest) + " still to type"
	}
	_, size := utf8.DecodeRuneInString(rest)
	r.playNext(script.Command{Op: script.Char, Text: rest[:size]})
	r.playNext(script.Command{Op: script.Wait, Frames: 1})
	l.tries, l.underWay = l.tries+int64(size), size < len(rest)
	return ""
}

// chooseNext taps the button that moves the focus towards the item of a Choose, or confirms the
// item. If no button can, it says why.
func (r *Run) chooseNext(l *look) (why string) {
	m := r.Menu()
	target, why := findItem(m, l.Text)
	switch {
	case len(m.Items) == 0 && r.ownMenus.ambiguous:
		return "the App leads to several menus with the labels that are on the screen: drop those that are closed"
	case len(m.Items) == 0:
		return "no menu has the focus, and the screen shows " + seen.List(r.Texts()) + r.blockedHint()
	case why != "":
		return why
	case target == m.Focus:
		confirm, _ := gui.Style{CircleConfirms: m.CircleConfirms}.Buttons()
		r.playNext(script.Command{Op: script.Hold, Buttons: confirm, Frames: 1})
		l.underWay = false
	case l.tries > 0 && m.Focus == l.from || l.tries > int64(len(m.Items)):
		return fmt.Sprintf("tapping %v does not bring the focus there from %s", Towards(m, target), seen.Quote(m.Focused()))
	default:
		l.tries, l.from = l.tries+1, m.Focus
		r.playNext(script.Command{Op: script.Hold, Buttons: Towards(m, target), Frames: 1})
	}
	return ""
}

// watchNow carries out the script's next commands for as long as they only watch, such as expect
// and screenshot. So they are done even if the run stops after this frame.
func (r *Run) watchNow() (err error) {
	for s := &r.source; err == nil && !s.hasFrame(); {
		switch {
		case s.look.underWay && s.look.Op.OnlyWatches():
			err = r.look()
		case !s.look.underWay && len(s.rest) > 0 && s.rest.Op().OnlyWatches():
			err = r.perform(s.next())
		default:
			return nil
		}
	}
	return err
}
