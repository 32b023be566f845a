package session

import (
	"fmt"
	"time"

	"github.com/gopsp/gopsp/replay"
)

// slice is how long a game catches up before the window has its turn.
const slice = 16 * time.Millisecond

// CatchUp plays a resumed game, which has started, for about a frame's time, unseen
// and unheard. It returns how far the game has come, from 0 to 100. Call it until it
// fails or the game is no longer Playing. A game that ends on the way has failed.
func CatchUp(game *replay.Player) (percent int, err error) {
	for began := time.Now(); game.Playing() && time.Since(began) < slice; {
		if err := game.Step(); err != nil {
			return 0, err
		}
	}
	frame := game.Engine().Frame()
	if game.Done() {
		return 0, fmt.Errorf("the game ended after %d of %d frames", frame, game.Target())
	}
	return 100 * frame / max(game.Target(), 1), nil
}
