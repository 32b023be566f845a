package launcher

import "github.com/gopsp/gopsp/handheld"

// A display passes the game's requests for full screen to the host. It ignores those made in the
// first Create, such as for a saved option, if the player has already chosen how to start.
type display struct {
	handheld.FullScreener
	launch *launch
}

func (d display) ToggleFullScreen() {
	f := d.launch.flags
	playerHasChosen := f.fullScreen || f.given("fullscreen") || f.given("scale")
	if d.launch.started || !playerHasChosen {
		d.FullScreener.ToggleFullScreen()
	}
}
