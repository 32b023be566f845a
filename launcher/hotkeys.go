package launcher

import (
	"bytes"
	"errors"
	"fmt"
	"sync"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/internal/picture"
)

var errReplayWrites = errors.New("a replay does not write to the memory stick")

// hotkeys holds the files that hotkeys are saving while play goes on.
type hotkeys struct {
	saving sync.WaitGroup
	last   chan struct{} // closed when the latest is saved
}

func (l *launch) hotkey(h buttons.Hotkey, down bool) {
	switch {
	case h == buttons.HotkeyFastForward:
		l.session.SetFastForward(down)
	case h == buttons.HotkeyRewind:
		l.session.SetRewind(down)
	case !down:
	case h == buttons.HotkeyStep:
		l.session.StepOnce()
	case h == buttons.HotkeyFreeze:
		if l.session.ToggleFreeze() {
			l.notify(fmt.Sprint("Frozen before frame ", l.player.Engine().Frame()))
		}
	case h == buttons.HotkeyScreenshot:
		img := l.player.Device().Screen().Image()
		l.saveNumbered("screenshot", ".png", func() ([]byte, error) { return picture.Encode(img) })
	case h == buttons.HotkeySaveGIF:
		clip := l.recent.Clip()
		l.saveNumbered("GIF", ".gif", func() ([]byte, error) {
			var file bytes.Buffer
			err := clip.WriteGIF(&file)
			return file.Bytes(), err
		})
	}
}

// saveNumbered saves a file in the screenshot folder on another goroutine, after any
// that were asked for before it.
func (l *launch) saveNumbered(what, extension string, encode func() ([]byte, error)) {
	save := func() (string, error) {
		if l.input.IsRecording() {
			return "", fmt.Errorf("%w; use -screenshot or -gif", errReplayWrites)
		}
		data, err := encode()
		if err != nil {
			return "", err
		}
		path, err := album.Add(l.config.MemStick, album.ScreenshotFolder, l.game.Name, extension, data)
		if err != nil && l.download(what+extension, data) {
			err = fmt.Errorf("%w (it was only downloaded)", err)
		}
		return path, err
	}
	before, done := l.last, make(chan struct{})
	l.last = done
	l.saving.Go(func() {
		defer close(done)
		if before != nil {
			<-before
		}
		if path, err := save(); err != nil {
			l.notifyFailure(fmt.Sprintf("no %s: %v", what, err))
		} else {
			l.saved(path)
		}
	})
}
