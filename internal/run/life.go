package run

import (
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/keymaps"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/memstick"
)

// A life is one App on its device, from Create to Destroy. A restart begins another.
type life struct {
	device       *handheld.Device
	runner       *engine.Runner // nil until the first Create has succeeded
	framesBefore int            // how many frames the earlier lives ran
}

// newDevice returns a device as it is when it is switched on.
func (r *Run) newDevice(stick *memstick.Stick) *handheld.Device {
	d := handheld.New(handheld.Config{MemStick: stick, Keymap: r.config.Keymap})
	keymaps.SetDefault(d.Controller(), r.game.Keymap) // before Create, since the recording begins with the prompts
	if r.config.Layout != nil {
		d.Controller().SetLayout(r.config.Layout)
	}
	return d
}

func (in *instance) setLife(l life) {
	in.life, in.picture.screen, in.picture.summed = l, l.device.Screen(), false
	in.ownMenus = ownMenus{}
}

// create begins a life on a device, unless the game's Create fails.
func (r *Run) create(device *handheld.Device) error {
	in, onScreenshot := r.instance, r.config.OnScreenshot
	c := engine.Config{Device: device, Seed: r.config.Seed, OnScreenshot: func(path string) {
		if onScreenshot != nil && in.isLive() {
			onScreenshot(path)
		}
	}}
	if r.config.Display != nil {
		c.Display = display{r.config.Display, in}
	}
	runner, err := engine.Start(r.game, c)
	if err != nil {
		return err
	}
	backstage.BeforeCalls(runner, in.recordCall)
	in.setLife(life{device, runner, in.Frames()})
	return nil
}

// isLive reports whether the game is being played now, so that what it does is to reach the player.
// It is not while it catches up, or once it has been abandoned.
func (in *instance) isLive() bool { return !in.catchingUp && !in.abandoned }

// A display ignores a game that is not live, so that frames which are played again do not switch
// the window again.
type display struct {
	handheld.FullScreener
	in *instance
}

func (d display) ToggleFullScreen() {
	if d.in.isLive() {
		d.FullScreener.ToggleFullScreen()
	}
}

// destroy calls the game's Destroy, unless that has been done.
func (r *Run) destroy() error {
	err := r.runner.Close()
	started := backstage.Sounds(r.device.Speaker())
	e := Event{Kind: Destroyed, Sounds: r.PendingSounds()}
	started.Since = nil
	return errors.Join(err, r.notify(&e))
}

// switchOff is destroy for a game that is to start again. It forgives a Destroy that fails while
// the power is out.
func (r *Run) switchOff() error {
	if err := r.runner.Close(); err != nil && !r.PowerIsOut() {
		return errors.Join(err, r.destroy())
	}
	return r.destroy()
}

// restart switches the device off and on. The memory stick and the prompts stay.
func (r *Run) restart() error {
	r.joinJournals()
	r.recorder.restart()
	if err := r.switchOff(); err != nil {
		return err
	}
	r.recorder.endLife()
	r.powerOn()
	r.view.Reopen()
	r.source.down = 0
	device := r.newDevice(r.device.MemStick())
	setPrompts(device.Controller(), promptsOf(r.device.Controller(), promptsOf(device.Controller(), nil)))
	if err := r.create(device); err != nil {
		return fmt.Errorf("restart after %d frames: %w", r.Frames(), err)
	}
	return r.notify(&Event{Kind: Change, Command: script.Command{Op: script.Restart}})
}

// Frames returns how many frames have been completed, in all the game's lives.
func (in *instance) Frames() int {
	if in.runner == nil {
		return 0
	}
	return in.framesBefore + in.runner.Engine().Frame()
}

// PendingSounds returns the sounds that have been started outside any frame since the last one, as
// in Create.
func (r *Run) PendingSounds() []Sound {
	return withFrame(backstage.Sounds(r.device.Speaker()).Since, r.Frames())
}

// withFrame sets the Frame of each sound, and returns the same slice.
func withFrame(sounds []Sound, frame int) []Sound {
	for i := range sounds {
		sounds[i].Frame = frame
	}
	return sounds
}
