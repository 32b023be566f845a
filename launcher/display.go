package launcher

import "github.com/gopsp/gopsp/handheld"

// A display is the host as the game's requests for full screen reach it. How the player has asked
// to start comes before what the game asks for in Create, such as a saved option.
type display struct {
	handheld.FullScreener
	launch *launch
}

func (d display) ToggleFullScreen() {
	f := d.launch.flags
	if chosen := f.fullScreen || f.given("fullscreen") || f.given("scale"); d.launch.started || !chosen {
		d.FullScreener.ToggleFullScreen()
	}
}
