package buttons_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

const (
	cross  = buttons.Cross
	circle = buttons.Circle
)

func key(t testing.TB, name string) buttons.Key {
	t.Helper()
	k, err := buttons.ParseKey(name)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func tap(c *buttons.Controller, b buttons.Button) {
	c.Press(b)
	c.Release(b)
}

// wantFrames samples a frame for each of want, and checks what is down in it.
func wantFrames(t *testing.T, c *buttons.Controller, want ...buttons.Button) {
	t.Helper()
	var got []buttons.Button
	for range want {
		got = append(got, c.Sample().Buttons())
	}
	if !slices.Equal(got, want) {
		t.Errorf("frames = %v, want %v", got, want)
	}
}

func wantNub(t *testing.T, c *buttons.Controller, wantX, wantY uint8) {
	t.Helper()
	if x, y := c.Sample().Nub(); x != wantX || y != wantY {
		t.Errorf("nub = (%d, %d), want (%d, %d)", x, y, wantX, wantY)
	}
}

func TestTapShorterThanAFrameIsOneClick(t *testing.T) {
	var c buttons.Controller
	tap(&c, cross)
	if s := c.Sample(); !s.Clicked(cross) || !s.Held(cross) {
		t.Error("the first frame has no click")
	}
	if s := c.Sample(); !s.Released(cross) || s.Held(cross) {
		t.Error("the second frame has no release")
	}
}

func TestTwoTapsBetweenFramesAreTwoClicksInOrder(t *testing.T) {
	var c buttons.Controller
	tap(&c, cross)
	tap(&c, cross)
	wantFrames(t, &c, cross, 0, cross, 0, 0)
	tap(&c, circle)
	tap(&c, cross)
	wantFrames(t, &c, circle, cross, 0, 0)
}

func TestAutoRepeatIsOneClick(t *testing.T) {
	var c buttons.Controller
	clicks := 0
	for range 120 {
		c.KeyDown(key(t, "Z"))
		if c.Sample().Clicked(cross) {
			clicks++
		}
	}
	if clicks != 1 {
		t.Errorf("%d clicks, want 1", clicks)
	}
}

func TestBacklogDropsTheOldestWholeTaps(t *testing.T) {
	var c buttons.Controller
	c.Press(buttons.L)
	wantFrames(t, &c, buttons.L)
	c.Release(buttons.L) // a lone release, and the oldest event of all
	for range 1000 {
		tap(&c, circle|buttons.R)
	}
	tap(&c, cross)
	tap(&c, cross)
	wantFrames(t, &c, circle|buttons.R, cross, 0, cross, 0, 0, 0)
}

func TestSixFramesOfBacklogAreKept(t *testing.T) {
	var c buttons.Controller
	for range 3 {
		tap(&c, cross)
	}
	wantFrames(t, &c, cross, 0, cross, 0, cross, 0, 0)
}

func TestReleaseAllLetsGoOfEverySource(t *testing.T) {
	var c buttons.Controller
	c.KeyDown(key(t, "Right"))
	c.Press(cross)
	c.SetPad(0, buttons.Pad{Buttons: buttons.PadEast, LeftX: 1})
	c.SetNub(0, 0)
	wantFrames(t, &c, buttons.Right|cross|circle)
	c.ReleaseAll()
	wantFrames(t, &c, 0)
	wantNub(t, &c, 128, 128)
}

func TestResumeDiscardsTapsAndHoldsWithoutAClick(t *testing.T) {
	var c buttons.Controller
	c.Press(buttons.L)
	c.Sample()
	c.Release(buttons.L)
	tap(&c, circle)
	c.Press(cross)
	c.Resume()
	s := c.Sample()
	if s.Buttons() != cross || s.AnyClicked(buttons.All) || !s.Released(buttons.L) {
		t.Errorf("after Resume: %v down, clicked %t, L released %t; want cross down, no click, L released",
			s.Buttons(), s.AnyClicked(buttons.All), s.Released(buttons.L))
	}
	wantFrames(t, &c, cross, cross)
}

func TestSetSkipsTheQueue(t *testing.T) {
	var c buttons.Controller
	c.Press(circle)
	c.Set(cross)
	c.Set(buttons.L)
	wantFrames(t, &c, circle|buttons.L, circle|buttons.L)
}

func TestNubIsTheLatestPosition(t *testing.T) {
	var c buttons.Controller
	c.SetNub(0, 0)
	c.SetNub(255, 7)
	wantNub(t, &c, 255, 7)
}

func TestControllerCanBeFedFromManyGoroutines(t *testing.T) {
	var c buttons.Controller
	var wg sync.WaitGroup
	for _, b := range []buttons.Button{cross, circle, buttons.L} {
		wg.Go(func() {
			for range 200 {
				tap(&c, b)
				c.Sample()
			}
			c.Press(b)
		})
	}
	wg.Wait()
	for range 6 {
		c.Sample()
	}
	wantFrames(t, &c, cross|circle|buttons.L)
}
