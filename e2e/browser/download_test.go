package browser_test

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/gopsp/gopsp/internal/picturetest"
)

// downloads returns a new folder, where the browser now saves files.
func (b *tab) downloads() string {
	dir := b.t.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	return dir
}

func awaitFile(t *testing.T, dir, pattern string) (data []byte) {
	t.Helper()
	eventually(t, func() error {
		if paths, _ := filepath.Glob(filepath.Join(dir, pattern)); len(paths) > 0 {
			if data, _ = os.ReadFile(paths[0]); len(data) > 0 {
				return nil
			}
		}
		return fmt.Errorf("no download named %s", pattern)
	})
	return data
}

func TestScreenshotsAndGIFsAreDownloaded(t *testing.T) {
	b := startProbe(t)
	want := nativePicture(t)
	for key, name := range map[string]string{"KeyS": "probe.png", "F12": "*.png"} {
		dir := b.downloads()
		b.tap(key)
		b.expect("Downloaded ")
		if !picturetest.ShowsAt(decodePNG(t, awaitFile(t, dir, name)), want, image.Point{}, 1) {
			t.Errorf("the screenshot of %s differs from the native picture", key)
		}
	}
	dir := b.downloads()
	b.tap("F9")
	_, err := gif.DecodeAll(bytes.NewReader(awaitFile(t, dir, "*.gif")))
	must(t, err)
}

func TestPlayGoesOnWhileAGIFIsMade(t *testing.T) {
	b := startBlocks(t, serve(t, blocks), `var presentedAtF9, presentedAtDownload
		addEventListener("keydown", () => presentedAtF9 = presented)
		addEventListener("click", () => presentedAtDownload = presented)`)
	dir := b.downloads()
	b.waitPictures(240)
	b.tap("F9")
	name := b.expect("Downloaded ")
	clip, err := gif.DecodeAll(bytes.NewReader(awaitFile(t, dir, name)))
	must(t, err)
	// A page that blocks presents one picture at most. The work rests several times in a frame of the GIF.
	if n := eval[int](b, "presentedAtDownload - presentedAtF9"); n < 5 {
		t.Errorf("%d pictures were presented while %d frames were encoded", n, len(clip.Image))
	}
	if printed := strings.Join(b.printed(), "\n"); strings.Contains(printed, "ms0:") {
		t.Errorf("a notice names the memory stick:\n%s", printed)
	}
}

func TestCrashIsShownAndItsRecordingReplaysNatively(t *testing.T) {
	b := startProbe(t)
	dir := b.downloads()
	b.tap("KeyQ")
	b.expectText("stopped because of an error", "L is <b>broken</b>", "crash.txt")
	recording := awaitFile(t, dir, "crash.txt")

	again := b.downloads()
	b.do(chromedp.Click("#recording"))
	if !bytes.Equal(awaitFile(t, again, "crash.txt"), recording) {
		t.Error("the link gives another recording")
	}
	out, err := exec.Command("go", "run", "-tags", "headless", probe, "-headless", "-replay", filepath.Join(dir, "crash.txt")).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "L is <b>broken</b>") {
		t.Errorf("the replay did not crash alike: %v\n%s", err, out)
	}
}
