//go:build !headless && !js && (ebitengine || (!cgo && (windows || darwin)))

package window

import "github.com/gopsp/gopsp/handheld/window/internal/ebitendriver"

// Ebitengine itself ties the main goroutine to its thread.
func init() { openEbitengine, toolkitMain = ebitendriver.Open, ebitendriver.Main }
