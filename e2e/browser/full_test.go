package browser_test

import (
	"errors"
	"image"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"github.com/gopsp/gopsp/e2e/internal/form"
)

const fullSign = "Not saving: the browser's storage is full"

// limitStorage gives a site that many bytes until lift is called. It must come before the
// site's first use of them, since Chromium remembers the quota that it first sees.
func limitStorage(t *testing.T, url string, bytes float64) (lift func()) {
	t.Helper()
	b := open(t, url+"missing")
	origin, _, _ := strings.Cut(url, "/some/")
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: &bytes})
	return func() { call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin}) }
}

// showsSign reports whether the top of the page has text in the colour of a sign.
func showsSign(page image.Image) bool {
	return form.HasSign(page, image.Rect(0, 0, page.Bounds().Dx(), page.Bounds().Dy()*2/5))
}

func (b *tab) untilSign(shown bool) {
	b.t.Helper()
	eventually(b.t, func() error {
		if showsSign(b.look()) != shown {
			return errors.New("the sign is not as it should be")
		}
		return nil
	})
}

func TestFullStorageRefusesTheNextSaveAndShowsASignUntilAllIsStored(t *testing.T) {
	url := serve(t, blocks)
	lift := limitStorage(t, url, 1)
	b := startBlocks(t, url)
	b.untilSign(false)
	b.press(newGame + " " + suspend)
	b.untilNotice(fullSign)
	b.score()
	b.press(suspend) // which is refused, so the game stays
	b.waitPictures(150)
	b.untilSign(true) // though a notice would be gone by now
	b.until(wouldAsk)

	lift()
	b.untilNotice("Saving works again")
	b.untilSign(false)
	if b.untilSuspended().Game.Score != 0 {
		t.Error("the save that was refused is stored")
	}
	b.press(tryAgain)
	if b.untilSuspended().Game.Score == 0 {
		t.Error("the second try is not stored")
	}
	b.until("!" + wouldAsk)
}

func TestRunThatMetAFullStickAndATakeoverRewindsAndReplays(t *testing.T) {
	url := serve(t, saver)
	lift := limitStorage(t, url, 1<<20)
	first := startSaver(t, url, 0)
	b := startSaver(t, url, 0)
	b.tap("KeyZ")
	b.expect("refused ")
	first.close()
	b.untilNotice(takenOver)
	b.save(1)
	b.untilStored(1)
	b.tap("KeyX")
	b.untilNotice(fullSign)
	b.tap("KeyZ")
	b.expect("refused ")
	lift()
	b.untilNotice("Saving works again")
	b.save(2)
	b.untilStored(2)

	// The saver has no snapshots, so a rewind replays all that from the first frame.
	b.tap("KeyS")
	b.expect("waited")
	b.tap("Backspace")
	for _, line := range []string{"loaded 0 ", "refused ", "saved 1 ", "refused ", "saved 2 "} {
		b.expect(line)
	}
	dir := b.downloads()
	eventually(t, func() error { // the controls are the player's once the rewind is over
		b.tap("KeyQ")
		if !eval[bool](b, "!cover.hidden") {
			return errors.New("the game has not crashed")
		}
		return nil
	})
	awaitFile(t, dir, "crash.txt")
	out, _ := exec.Command("go", "run", "-tags", "headless", saver, "-headless", "-replay", filepath.Join(dir, "crash.txt")).CombinedOutput()
	rest := string(out)
	for _, want := range []string{"write-protected", "saved 1 ", "is full", "saved 2 ", "planted crash"} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("the replay did not come to %q:\n%s", want, out)
		}
	}
	for path := range b.records() {
		if strings.Contains(path, "CRASH") {
			t.Errorf("%s is stored beside its download", path)
		}
	}
}
