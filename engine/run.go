package engine

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/gopsp/gopsp/engine/loop"
	"github.com/gopsp/gopsp/handheld"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Run plays a game on h in real time, on the calling goroutine, until the game
// ends, the player closes the host or ctx is done; in that last case it returns
// the context's error. Before it returns it calls the game's Destroy and closes h.
func Run(ctx context.Context, g Game, h handheld.Host, c Config) (err error) {
	defer func() { err = errors.Join(err, h.Close()) }()
	if c.Device == nil {
		c.Device = handheld.New(handheld.Config{})
	}
	if h, ok := h.(handheld.KeyLabeler); ok {
		c.Device.Controller().SetLayout(h.KeyLabel)
	}
	if c.Display == nil {
		c.Display, _ = h.(handheld.FullScreener)
	}
	r, err := Start(g, c)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.Close()) }()
	return Drive(ctx, r, h, c)
}

// A Stepper is what [Drive] drives: a [*Runner], or something around one that adds
// scripted input or the like.
type Stepper interface {
	Handle(event handheld.Event)
	Step() error
	StepBy(dt time.Duration) error
	Paused() bool
	Done() bool
	Device() *handheld.Device
}

// Drive is the real-time part of [Run]: it polls h, steps s and presents its screen.
// If h is a [handheld.SoundPlayer], it is sent the sound of each step; of a step that
// runs several frames, the last frame's. Music that cannot be read is an error.
// The device of s may change between steps.
// Drive closes neither s nor h, and of c it uses only Loop and FrameInterval.
func Drive(ctx context.Context, s Stepper, h handheld.Host, c Config) error {
	d := &driver{
		ctx: ctx, game: s, host: h, measured: c.Loop == loop.Variable,
		picture: image.NewRGBA(image.Rect(0, 0, screen.Width, screen.Height)),
	}
	d.sound.host, _ = h.(handheld.SoundPlayer)
	defer d.sound.rest()
	var listener loop.Listener = d
	if h, ok := h.(handheld.RefreshSleeper); ok {
		listener = refreshingDriver{d, h}
	}
	d.loop = loop.New(c.Loop, listener)
	d.loop.SetFrameInterval(c.FrameInterval)
	return d.loop.Start()
}

// A driver is the listener of Drive's loop.
type driver struct {
	ctx      context.Context
	game     Stepper
	host     handheld.Host
	loop     *loop.Loop
	measured bool
	picture  *image.RGBA
	sound    soundFeed
}

// A refreshingDriver is a driver whose host does the loop's sleeping.
type refreshingDriver struct {
	*driver
	handheld.RefreshSleeper
}

func (d *driver) HandleEvent() error {
	if err := d.ctx.Err(); err != nil {
		return err
	}
	events, err := d.host.Poll()
	if err != nil {
		return err
	}
	for _, event := range events {
		d.game.Handle(event)
	}
	switch {
	case d.game.Done():
		d.loop.Stop()
	case d.game.Paused():
		d.sound.rest()
		d.loop.Pause()
	default:
		return d.loop.Start()
	}
	return nil
}

func (d *driver) UpdateLogic(interval time.Duration) (err error) {
	switch {
	case d.game.Done(): // in the middle of catching up; its last frame is still shown
		return nil
	case d.measured:
		err = d.game.StepBy(interval)
	default:
		err = d.game.Step()
	}
	if err != nil {
		return err
	}
	return d.sound.play(d.game.Device().Speaker())
}

func (d *driver) Draw() error {
	d.game.Device().Screen().CopyTo(d.picture)
	return d.host.Present(d.picture)
}
