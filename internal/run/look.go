package run

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/gopsp/gopsp/buttons"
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

// Explain returns what is on the screen and the last input, to follow the news of a failure.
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
	tries    int64 // the frames that an Until has run, the taps of a Choose, or the bytes that a Type has given
	from     int   // the focus before the latest tap
}

// look goes on with the look that is under way: it ends it, or gives the source its next frames.
func (r *Run) look() error {
	l := &r.source.look
	why := ""
	switch {
	case !l.Op.OnlyWatches():
		why = r.work(l)
	case r.Sees(l.Text):
		l.underWay = false
	case l.tries < l.Frames && !r.Ended():
		l.tries++
		r.give(script.Command{Op: script.Wait, Frames: 1})
	default:
		why = r.whyUnseen(l)
	}
	if why == "" {
		return nil
	}
	return r.miss(l.Command, why)
}

func (r *Run) miss(c script.Command, why string) error {
	place := ""
	if r.source.name != "" {
		place = fmt.Sprintf("%s:%d: ", r.source.name, c.Line)
	}
	r.source.begin("", nil)
	return Miss{fmt.Errorf("%s%.250v: %s", place, c, why)}
}

const nothingDrawn = "nothing has been drawn yet: run a frame first"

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
		why = fmt.Sprintf("it is still not on the screen after %d frames", l.tries)
	}
	why += ", which shows " + seen.List(r.Texts())
	if hidden := r.Sheet().WhyUnseen(l.Text); hidden != "" {
		why += "\n" + hidden
	}
	return why
}

// give has the source play a command next.
func (r *Run) give(c script.Command) {
	r.source.perform(c, r.device.Controller(), r.Engine().Input().Buttons())
}

// work gives the next input of a Choose or a Type, or says why there is none.
func (r *Run) work(l *look) (why string) {
	switch {
	case r.Ended():
		return fmt.Sprintf("the game ended after %d frames", r.Frames())
	case r.runner.Paused():
		return "the game is paused"
	case r.Engine().Frame() == 0: // a player would wait for the first picture
		r.give(script.Command{Op: script.Wait, Frames: 1})
		return ""
	case l.Op == script.Type:
		return r.typeNext(l)
	}
	return r.steer(l)
}

// typeNext types the next character of a Type, in a frame of its own.
func (r *Run) typeNext(l *look) (why string) {
	rest := l.Text[l.tries:]
	switch {
	case r.KeyboardOpen():
	case l.tries == 0:
		return "no on-screen keyboard is open, and the screen shows " + seen.List(r.Texts())
	default:
		return "the on-screen keyboard closed with " + seen.Quote(rest) + " still to type"
	}
	_, size := utf8.DecodeRuneInString(rest)
	r.give(script.Command{Op: script.Char, Text: rest[:size]})
	r.give(script.Command{Op: script.Wait, Frames: 1})
	l.tries, l.underWay = l.tries+int64(size), size < len(rest)
	return ""
}

// steer taps the button that brings a Choose nearer to its end, or says why none does.
func (r *Run) steer(l *look) (why string) {
	m := r.Menu()
	target, why := findItem(m, l.Text)
	switch {
	case len(m.Items) == 0 && r.ownMenus.ambiguous:
		return "the App leads to several menus with the labels that are on the screen: drop those that are closed"
	case len(m.Items) == 0:
		return "no menu has the focus, and the screen shows " + seen.List(r.Texts())
	case why != "":
		return why
	case target == m.Focus:
		confirm, _ := gui.Style{CircleConfirms: m.CircleConfirms}.Buttons()
		r.give(script.Command{Op: script.Hold, Buttons: confirm, Frames: 1})
		l.underWay = false
	case l.tries > 0 && m.Focus == l.from || l.tries > int64(len(m.Items)):
		return fmt.Sprintf("tapping %v does not bring the focus there from %s", Towards(m, target), seen.Quote(m.Focused()))
	default:
		l.tries, l.from = l.tries+1, m.Focus
		r.give(script.Command{Op: script.Hold, Buttons: Towards(m, target), Frames: 1})
	}
	return ""
}

// findItem returns the first item of m that has a label and can be chosen, or says why none is.
func findItem(m *seen.Menu, label string) (index int, why string) {
	if i := slices.Index(m.Items, seen.Item{Label: label}); i >= 0 {
		return i, ""
	}
	if slices.Contains(m.Items, seen.Item{Label: label, Disabled: true}) {
		return 0, "the item is disabled"
	}
	var labels []seen.Text
	for _, item := range m.Items {
		labels = append(labels, seen.Text{Text: item.Label})
	}
	return 0, "the menu has no such item, only " + seen.List(labels)
}

// Towards returns the direction of the shorter way from the focus to an item.
func Towards(m *seen.Menu, target int) buttons.Button {
	forwards := target > m.Focus
	if m.Wraps && 2*max(target-m.Focus, m.Focus-target) > len(m.Items) {
		forwards = !forwards
	}
	switch {
	case m.Horizontal && forwards:
		return buttons.Right
	case m.Horizontal:
		return buttons.Left
	case forwards:
		return buttons.Down
	}
	return buttons.Up
}

// lookNow carries out the looks and captures that are next in the script and need no frame, so
// that they count even if no more frames are to run.
func (r *Run) lookNow() (err error) {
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
