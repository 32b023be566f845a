package engine

import "github.com/gopsp/gopsp/internal/album"

// Screenshot saves the last rendered frame on the memory stick as an opaque 480x272
// PNG file, creating the folders that it needs.
//
// Before the first frame has been rendered, and during Render, there is no whole
// frame to save. The file is then written after that Render, and a failure to write
// it ends the game.
func (e *Engine) Screenshot(path string) error {
	if !e.pictureReady {
		e.screenshots = append(e.screenshots, path)
		return nil
	}
	if err := album.SavePicture(e.MemStick(), path, e.device.Screen().Image()); err != nil {
		return err
	}
	if e.onScreenshot != nil {
		e.onScreenshot(path)
	}
	return nil
}

// NumberedScreenshot does what the screenshot hotkey does: it saves a
// [Engine.Screenshot] under the next free number in ms0:/PSP/SCREENSHOT. It returns
// the path, such as ms0:/PSP/SCREENSHOT/HELLO_WORLD_00000.png.
func (e *Engine) NumberedScreenshot() (path string, err error) {
	path, err = album.FreePath(e.MemStick(), album.ScreenshotFolder, e.name, ".png")
	if err != nil {
		return "", err
	}
	return path, e.Screenshot(path)
}

// pictureDone notes that the screen holds a whole frame, and saves the screenshots
// that waited for one.
func (e *Engine) pictureDone() error {
	e.pictureReady = true
	waiting := e.screenshots
	e.screenshots = nil
	for _, path := range waiting {
		if err := e.Screenshot(path); err != nil {
			return err
		}
	}
	return nil
}
