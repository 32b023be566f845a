//go:build cgo && !headless && !js && (!unix || darwin || android)

package window

// quietDriver does nothing: only ALSA prints its errors.
func quietDriver() {}
