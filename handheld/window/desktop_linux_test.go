package window_test

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
)

var programs desktoptest.Builder

func TestMain(m *testing.M) { programs.Main(m) }

func start(t *testing.T, o desktoptest.Options) (*desktoptest.Desktop, *desktoptest.Hub, *desktoptest.Process) {
	t.Helper()
	d, hub := desktoptest.Start(t, o), desktoptest.NewHub(t)
	return d, hub, desktoptest.Run(t, append(d.Env(), hub.Env()...), programs.Build(t, "./testdata/events"))
}

func TestPictureOfAnyShapeFitsTheDefaultWindow(t *testing.T) {
	t.Parallel()
	d, _, p := start(t, desktoptest.Options{})
	w := d.Window(p, "Events")
	p.Eventually(func() error {
		img, err := w.Pixels()
		if err != nil {
			return err
		}
		if size := img.Rect.Size(); size != image.Pt(960, 544) {
			return fmt.Errorf("the window is %v, want scale 2 on this desktop", size)
		}
		for y := range 544 {
			for x := range 960 {
				want := color.RGBA{A: 255}
				if x >= 72 && x < 72+816 {
					want.G = 255
				}
				if got := img.RGBAAt(x, y); got != want {
					return fmt.Errorf("the pixel at (%d,%d) is %v, want %v", x, y, got, want)
				}
			}
		}
		return nil
	})
}

func TestKeysAreNamedByPlaceAndLabelledByLayout(t *testing.T) {
	t.Parallel()
	d, _, p := start(t, desktoptest.Options{Layout: "fr"})
	d.Window(p, "Events").Focus()
	var want strings.Builder
	for _, c := range [][2]string{
		{"w", `Z "W"`}, {"a", `Q "A"`}, {"m", `Semicolon "M"`},
		{"94", `IntlBackslash "<"`}, // X's code for the key beside Shift
		{"space", `Space ""`}, {"F11", `F11 ""`}, {"KP_Enter", `NumpadEnter ""`},
	} {
		d.Tap(c[0])
		fmt.Fprintf(&want, "key %s true\nkey %[1]s false\n", c[1])
		p.WaitFor(want.String(), 1)
	}
}

func TestEveryKeyOfAPCKeyboardArrivesFromATapOfNoLength(t *testing.T) {
	t.Parallel()
	d, _, p := start(t, desktoptest.Options{})
	d.Window(p, "Events").Focus()
	// Each row starts at a code of Linux's input-event-codes.h. X adds 8.
	rows := map[int]string{
		2: "1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace Tab Q W E R T Y U I O P LeftBracket RightBracket Enter " +
			"LeftCtrl A S D F G H J K L Semicolon Quote Backquote LeftShift Backslash Z X C V B N M Comma Period Slash " +
			"RightShift NumpadMultiply LeftAlt Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock " +
			"Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal",
		86:  "IntlBackslash F11 F12",
		96:  "NumpadEnter RightCtrl NumpadDivide PrintScreen RightAlt",
		102: "Home Up PageUp Left Right End Down PageDown Insert Delete",
		119: "Pause",
		125: "LeftMeta RightMeta Menu",
	}
	for _, first := range slices.Sorted(maps.Keys(rows)) { // in order, since the lock keys outlast their taps
		for i, name := range strings.Fields(rows[first]) {
			before := len(p.Stdout())
			d.Tap(fmt.Sprint(first + i + 8))
			tap := regexp.MustCompile(fmt.Sprintf(`(?m)^key %s ".*" true\nkey %[1]s ".*" false\n\z`, name))
			p.Eventually(func() error {
				if got := p.Stdout()[before:]; !tap.MatchString(got) {
					return fmt.Errorf("got %q, want a tap of %s", got, name)
				}
				return nil
			})
		}
	}
}

func TestWindowHasItsIcon(t *testing.T) {
	t.Parallel()
	d, _, p := start(t, desktoptest.Options{})
	w := d.Window(p, "Events")
	want := []byte{0x10, 0x20, 0x30, 0xFF, 0xFF, 0, 0, 0x80}
	p.Eventually(func() error {
		got, err := w.Icon()
		if err == nil && (got.Rect.Dx() != 2 || !slices.Equal(got.Pix, want)) {
			err = fmt.Errorf("the icon is %v with the pixels %x, want 2x1 and %x", got.Rect.Size(), got.Pix, want)
		}
		return err
	})
}

func TestPadIsReportedOnChangeAndOnRegainingFocus(t *testing.T) {
	t.Parallel()
	d, hub, p := start(t, desktoptest.Options{})
	w := d.Window(p, "Events")
	var want string
	expect := func(lines string) {
		t.Helper()
		want += lines
		p.WaitFor(want, 1)
	}
	pad := hub.Plug()
	expect("{Text:Gamepad plugged in: " + desktoptest.PadName() + "}\n")
	if desktoptest.Chosen() != desktoptest.SDL2 {
		// This pad's sticks have no exact centre, so it differs from the zero Pad.
		expect("pad 0: 0, right stick 0.0 0.0, triggers 0.0 0.0\n")
	}
	pad.Set(desktoptest.RightTrigger, 255)
	expect("pad 0: 0, right stick 0.0 0.0, triggers 0.0 1.0\n")
	pad.Set(desktoptest.RightY, -32768)
	expect("pad 0: 0, right stick 0.0 -1.0, triggers 0.0 1.0\n")
	d.Cover()
	expect("{Focused:false}\n")
	w.Focus()
	expect("pad 0: 0, right stick 0.0 -1.0, triggers 0.0 1.0\n{Focused:true}\n")
	pad.Unplug()
	if desktoptest.Chosen() == desktoptest.SDL2 {
		want = "" // it lets go of the controls one by one first
	}
	expect("pad 0: 0, right stick 0.0 0.0, triggers 0.0 0.0\n{Text:Gamepad unplugged: " + desktoptest.PadName() + "}\n")
}

func TestSecondWindowPlaysSoundToo(t *testing.T) {
	t.Parallel()
	desktoptest.SkipOn(t, "Ebitengine opens only one", desktoptest.Ebitengine)
	d, hub, card := desktoptest.Start(t, desktoptest.Options{}), desktoptest.NewHub(t), desktoptest.NewSoundCard(t)
	p := desktoptest.Run(t, slices.Concat(d.Env(), hub.Env(), card.Env()), programs.Build(t, "./testdata/twice"))
	hear := func(title string, level desktoptest.Sample, key string) {
		t.Helper()
		p.Eventually(func() error {
			if !slices.Contains(card.Played(), level) {
				return fmt.Errorf("the card has not played %v", level)
			}
			return nil
		})
		d.Window(p, title).Focus()
		d.Tap(key)
	}
	hear("Left", desktoptest.Sample{Left: 0.25}, "a")
	hear("Right", desktoptest.Sample{Right: 0.25}, "b")
	if status := p.Wait(); status != 0 || p.Stdout() != "" {
		t.Errorf("exit status %d and notices %q, want 0 and none", status, p.Stdout())
	}
}
