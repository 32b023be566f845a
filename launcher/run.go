package launcher

import (
	"context"
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	"github.com/gopsp/gopsp/memstick"
)

// run wires a game to what its flags ask for, and plays it to the end.
func run(ctx context.Context, g engine.Game, o *options) (err error) {
	if err := o.check(); err != nil {
		return usageError{err}
	}
	script, err := o.loadScript()
	if err != nil {
		return err
	}
	seed, err := o.chooseSeed(script)
	if err != nil {
		return err
	}
	dir, err := o.memStickFolder()
	if err != nil {
		return err
	}
	stick, err := memstick.Open(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stick.Close()) }()
	keymap, err := o.loadKeymap(stick)
	if err != nil {
		return err
	}
	device := handheld.New(handheld.Config{MemStick: stick, Keymap: keymap})

	var host *shell.Shell
	if !o.headless {
		w, openErr := window.Open(window.Config{Title: g.Name, Scale: o.scale, FullScreen: o.fullScreen})
		if openErr != nil {
			return fmt.Errorf("%w; use -headless to run without a window", openErr)
		}
		addGamepadMappings(w, stick)
		device.Controller().SetLayout(w.KeyLabel)
		host = shell.New(w, shell.Config{Keymap: keymap, Notify: say, OnHotkey: func(buttons.Hotkey) {
			path, err := handheld.FreePath(stick, handheld.ScreenshotFolder, g.Name, ".png")
			if err == nil {
				err = handheld.SavePicture(stick, path, device.Screen().Image())
			}
			if err != nil {
				warn("no screenshot: " + err.Error())
			} else {
				say("Saved " + realPath(stick, path))
			}
		}})
		defer func() { err = errors.Join(err, host.Close()) }()
		say(host.Help())
	}

	config := engine.Config{
		Device:       device,
		Seed:         seed,
		Loop:         o.loop,
		OnScreenshot: func(path string) { say("Saved " + realPath(stick, path)) },
	}
	s, err := session.Start(g, config, script, o.frames)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close(), o.saveScreenshot(s.Device())) }()
	if o.headless {
		return s.PlayOut(ctx)
	}
	if err := engine.Drive(ctx, s, host, config); !errors.Is(err, context.Canceled) || ctx.Err() == nil {
		return err
	}
	return nil
}

func (o *options) saveScreenshot(d *handheld.Device) error {
	if o.screenshot == "" {
		return nil
	}
	if err := picture.Save(o.screenshot, d.Screen().Image()); err != nil {
		return fmt.Errorf("-screenshot: %w", err)
	}
	say("Saved " + absolute(o.screenshot))
	return nil
}
