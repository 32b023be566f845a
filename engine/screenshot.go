package engine

import "github.com/gopsp/gopsp/internal/album"

// Screenshot saves the last rendered frame on the memory stick as an opaque 480x272
// PNG file, creating the folders that it needs.
//
// Before the first frame has been rendered, and during Render, there is no whole
// frame to save. The file is then written after that Render, and a failure to write
// it ends the game.
func (e *Engine) Screenshot(path string) error { return e.screenshotAt(album.Place{Path: path}) }

// NumberedScreenshot does what the screenshot hotkey does: it saves a
// [Engine.Screenshot] under the next free number in ms0:/PSP/SCREENSHOT. It returns
// the path, such as ms0:/PSP/SCREENSHOT/HELLO_WORLD_00000.png. No other
// call, in this program or another, gets the same number.
func (e *Engine) NumberedScreenshot() (path string, err error) {
	place, err := album.Reserve(e.MemStick(), album.ScreenshotFolder, e.name, ".png")
	if err != nil {
		return "", err
	}
	return place.Path, e.screenshotAt(place)
}

// screenshotAt saves the picture at place as soon as there is a whole frame. It then releases
// place, which may hold a reserved number.
func (e *Engine) screenshotAt(place album.Place) error {
	if !e.pictureReady {
		e.screenshots = append(e.screenshots, place)
		return nil
	}
	defer place.Release(e.MemStick())
	if err := album.SavePicture(e.MemStick(), place.Path, e.device.Screen().Image()); err != nil {
		return err
	}
	if e.onScreenshot != nil {
		e.onScreenshot(place.Path)
	}
	return nil
}

// pictureDone notes that the screen holds a whole frame, and saves the screenshots
// that waited for one, as far as the first failure.
func (e *Engine) pictureDone() (err error) {
	e.pictureReady = true
	waiting := e.screenshots
	e.screenshots = nil
	for _, place := range waiting {
		if err == nil {
			err = e.screenshotAt(place)
		} else {
			place.Release(e.MemStick())
		}
	}
	return err
}
