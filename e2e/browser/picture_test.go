package browser_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/gopsp/gopsp/internal/picturetest"
)

// nativePicture returns what the probe draws on this machine's own processor.
func nativePicture(t *testing.T) image.Image {
	t.Helper()
	path := filepath.Join(scratch, "native.png")
	if _, err := os.Stat(path); err != nil {
		goRun(t, "-tags", "headless", probe, "-headless", "-frames", "1", "-memstick", t.TempDir(), "-screenshot", path)
	}
	return picturetest.Load(t, path)
}

func decodePNG(t testing.TB, data []byte) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(data))
	must(t, err)
	return img
}

// look returns what the browser shows, in the display's pixels.
func (b *tab) look() image.Image {
	b.t.Helper()
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b.t, err)
	return decodePNG(b.t, data)
}

// expectPicture waits for the page to show a picture at a whole scale, anywhere.
func (b *tab) expectPicture(picture image.Image, scales ...int) {
	b.t.Helper()
	eventually(b.t, func() error {
		page := b.look()
		if picturetest.Shows(page, picture, scales...) {
			return nil
		}
		return fmt.Errorf("the page of %v lacks the native picture at the scales %v", page.Bounds().Size(), scales)
	})
}

func TestPictureEqualsTheNativeOne(t *testing.T) {
	b := startProbe(t)
	want := nativePicture(t)
	b.do(chromedp.EmulateViewport(1440, 640))
	b.expectPicture(want, 2) // in the casing

	b.tap("F2")
	for _, c := range []struct {
		w, h  int64
		ratio float64
		scale int
	}{{480, 272, 1, 1}, {768, 600, 1.25, 2}, {640, 500, 1.5, 2}, {480, 400, 3, 3}} {
		b.do(chromedp.EmulateViewport(c.w, c.h, chromedp.EmulateScale(c.ratio)))
		b.expectPicture(want, c.scale)
	}
}

// countKernels counts the calls of the module of vector kernels.
const countKernels = `
var kernelCalls = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, args) {
	const counted = ([name, f]) => [name, (job) => (kernelCalls++, f(job))];
	return { exports: Object.fromEntries(Object.entries(new Instance(...args).exports).map(counted)) };
} });`

// lackSIMD stands in for a browser that cannot compile that module.
const lackSIMD = `WebAssembly.Module = function () { throw new WebAssembly.CompileError("no SIMD"); };`

func TestPictureIsTheSameWithAndWithoutSIMD(t *testing.T) {
	for script, wantCalls := range map[string]bool{"": true, lackSIMD: false} {
		b := startProbe(t, countKernels, script)
		b.do(chromedp.EmulateViewport(1440, 640))
		b.expectPicture(nativePicture(t), 2)
		if calls := eval[int](b, "kernelCalls"); calls > 0 != wantCalls {
			t.Errorf("with the script %q, the vector kernels were called %d times", script, calls)
		}
		b.close()
	}
}

// watchRefreshes counts how many pictures of the screen's size in a row were drawn during a
// refresh. It stands in for a fast display: on one of 60 Hz, even a game that ignored the
// refreshes could fall into step with them.
const watchRefreshes = `
var inARow = 0, mostInARow = 0;
{
	let refreshing = false;
	const put = CanvasRenderingContext2D.prototype.putImageData;
	requestAnimationFrame = (f) => setTimeout(() => { refreshing = true; f(performance.now()); refreshing = false; }, 4);
	cancelAnimationFrame = clearTimeout.bind(window);
	CanvasRenderingContext2D.prototype.putImageData = function (data, ...rest) {
		if (data.width == 480) inARow = refreshing ? inARow + 1 : 0;
		mostInARow = Math.max(mostInARow, inARow);
		put.call(this, data, ...rest);
	};
}`

func TestFramesAreDrawnAsTheDisplayRefreshes(t *testing.T) {
	b := startProbe(t, watchRefreshes)
	b.until("mostInARow >= 20") // a busy browser may have no refresh for some frames
}

// At three and a half times the size, smoothing must not reach the middle of a pixel, and
// must share out the column between two of them.
func TestPictureIsSharpAndEvenAtAFractionalScale(t *testing.T) {
	b := startProbe(t)
	want := nativePicture(t)
	b.tap("F2")
	b.do(chromedp.EmulateViewport(1680, 952))
	eventually(t, func() error {
		page, edges, smoothed := b.look(), 0, 0
		at := func(img image.Image, x, y int) color.Color { return color.RGBAModel.Convert(img.At(x, y)) }
		for y := range 272 {
			row := (14*y + 7) / 4
			for x := range 480 {
				if got := at(page, (14*x+7)/4, row); got != at(want, x, y) {
					return fmt.Errorf("the middle of pixel (%d, %d) is %v, want %v", x, y, got, at(want, x, y))
				}
				if left, right := at(want, x, y), at(want, x+1, y); x%2 == 0 && left != right {
					edges++
					if between := at(page, 7*x/2+3, row); between != left && between != right {
						smoothed++
					}
				}
			}
		}
		if smoothed <= edges/2 {
			return fmt.Errorf("%d of %d edges are smoothed", smoothed, edges)
		}
		return nil
	})
}
