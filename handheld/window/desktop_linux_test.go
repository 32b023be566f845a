package window_test

import (
	"fmt"
	"image"
	"image/color"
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
	d.Tap("w", "a", "m", "94", "space", "F11", "KP_Enter") // 94 is X's code for the key beside Shift
	var want strings.Builder
	for _, key := range []string{`Z "W"`, `Q "A"`, `Semicolon "M"`, `IntlBackslash "<"`, `Space ""`, `F11 ""`, `NumpadEnter ""`} {
		fmt.Fprintf(&want, "key %s true\nkey %[1]s false\n", key)
	}
	p.WaitFor(want.String(), 1)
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
	// This pad's sticks have no exact centre, so it differs from the zero Pad.
	expect("{Text:Gamepad plugged in: Microsoft X-Box 360 pad}\npad 0: 0, right stick 0.0 0.0, triggers 0.0 0.0\n")
	pad.Set(desktoptest.RightTrigger, 255)
	expect("pad 0: 0, right stick 0.0 0.0, triggers 0.0 1.0\n")
	pad.Set(desktoptest.RightY, -32768)
	expect("pad 0: 0, right stick 0.0 -1.0, triggers 0.0 1.0\n")
	d.Cover()
	expect("{Focused:false}\n")
	w.Focus()
	expect("pad 0: 0, right stick 0.0 -1.0, triggers 0.0 1.0\n{Focused:true}\n")
	pad.Unplug()
	expect("pad 0: 0, right stick 0.0 0.0, triggers 0.0 0.0\n{Text:Gamepad unplugged: Microsoft X-Box 360 pad}\n")
}

func TestSecondWindowPlaysSoundToo(t *testing.T) {
	t.Parallel()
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
