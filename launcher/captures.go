package launcher

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"runtime"
	"strings"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/internal/giffile"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/memstick"
)

var errReplayWrites = errors.New("a replay does not write to the memory stick")

// A downloader is a host, such as a web page, whose player cannot reach the memory stick's files.
type downloader interface {
	Download(name string, data []byte)
}

// captures saves the player's screenshots and GIFs while play goes on: on the memory stick,
// or as downloads if the host is a [downloader].
type captures struct {
	game      string
	stick     *memstick.Stick
	host      handheld.Host // nil if headless
	console   *console
	replaying bool

	lastSaved chan struct{} // closed once the latest capture is saved; nil before the first
}

// watch keeps the last seconds of r for a GIF, and returns the function to call when a hotkey
// goes down.
func (c *captures) watch(r *run.Run) func(buttons.Hotkey) {
	recent := giffile.NewRecent()
	r.Observe(func(e run.Event) error {
		if e.Kind == run.Frame {
			recent.Add(r.Device().Screen(), r.Engine().Delta())
		}
		return nil
	})
	return func(h buttons.Hotkey) {
		switch h {
		case buttons.HotkeyScreenshot:
			img := r.Device().Screen().Image()
			c.saveLater("screenshot", ".png", func() ([]byte, error) { return picture.Encode(img) })
		case buttons.HotkeySaveGIF:
			clip := recent.Clip()
			c.saveLater("GIF", ".gif", func() ([]byte, error) { return c.encodeGIF(clip) })
		}
	}
}

// In a browser the game and the GIF's encoder share one thread, and Go does not preempt a
// goroutine. So the encoder sleeps for gifRest after each gifWork.
const gifWork, gifRest = 4 * time.Millisecond, time.Millisecond

// encodeGIF returns the clip as a GIF file. Meanwhile it shows its progress, and lets play go on.
func (c *captures) encodeGIF(clip *giffile.Clip) ([]byte, error) {
	defer c.console.notices.SetStatus("")
	shown, rested := -1, time.Now()
	var file bytes.Buffer
	err := clip.WriteGIF(&file, func(percent int) {
		if percent != shown {
			shown = percent
			c.console.notices.SetStatus(fmt.Sprintf("Making the GIF: %d%%", percent))
		}
		if runtime.GOOS == "js" && time.Since(rested) >= gifWork {
			time.Sleep(gifRest)
			rested = time.Now()
		}
	})
	return file.Bytes(), err
}

// saveLater saves a file on another goroutine, after any that were asked for before it.
func (c *captures) saveLater(what, extension string, encode func() ([]byte, error)) {
	before, done := c.lastSaved, make(chan struct{})
	c.lastSaved = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		if err := c.save(extension, encode); err != nil {
			c.console.fail(fmt.Errorf("no %s: %w", what, err))
		}
	}()
}

func (c *captures) save(extension string, encode func() ([]byte, error)) error {
	if c.replaying {
		return fmt.Errorf("%w; use -screenshot, -gif or -video", errReplayWrites)
	}
	data, err := encode()
	if err != nil {
		return err
	}
	if page, ok := c.host.(downloader); ok { // a copy on the stick would only take room from the saves
		c.download(page, strings.TrimSpace(c.game+time.Now().Format(" 2006-01-02 150405"))+extension, data)
		return nil
	}
	name, err := album.Add(c.stick, album.ScreenshotFolder, c.game, extension, data)
	if err == nil {
		c.saved(name)
	}
	return err
}

// saved tells the player of a new file on the memory stick.
func (c *captures) saved(name string) {
	page, ok := c.host.(downloader)
	if !ok {
		c.console.notify("Saved " + realPath(c.stick, name))
		return
	}
	if data, err := c.stick.ReadFile(name); err != nil {
		c.console.notify("No download: " + err.Error())
	} else {
		c.download(page, path.Base(name), data)
	}
}

func (c *captures) download(page downloader, name string, data []byte) {
	page.Download(name, data)
	c.console.notify("Downloaded " + name)
}

// wait returns once every capture is saved.
func (c *captures) wait() {
	if c.lastSaved != nil {
		<-c.lastSaved
	}
}
