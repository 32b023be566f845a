package main

import (
	"errors"
	"slices"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/samples/internal/saves"
)

// A phone may end a hidden game without calling Destroy, so a pause saves what Destroy
// would. But the player will most likely play on, so these saves must not replace the
// suspended game or the high scores. They go in slots of their own. A later run reads
// these slots as well as the usual ones, and writes nothing until its player acts.
const (
	pausedGameSlot   = "PAUSEDGAME"
	pausedScoresSlot = "PAUSEDSCORES"
)

// savePause saves a game in play, and the high scores that the memory stick lacks.
func (a *app) savePause(e *engine.Engine) (err error) {
	playing, result := a.unfinished()
	if playing != nil {
		err = a.storage.saveGameIn(pausedGameSlot, playing.game, e.RandSource())
	}
	a.inheritScores()
	if scores := a.scores.with(result); a.unsaved || slices.Contains(scores, result) {
		err = errors.Join(err, saves.Write(a.storage.store, pausedScoresSlot, label("High scores"), scores))
	}
	return err
}

// inheritScores adds the scores that an earlier run saved at a pause. It reads them only once.
func (a *app) inheritScores() {
	if paused := saves.ReadOnce[table](a.storage.store, pausedScoresSlot, saveVersion, &a.inherited); paused != nil {
		a.scores = a.scores.with(*paused...)
	}
}

// suspendPausedGame makes a game that an earlier run saved at a pause the suspended game.
// Otherwise the first pause of a new game would overwrite it.
func (st *storage) suspendPausedGame() error {
	if paused := st.loadPausedGame(); paused != nil {
		return st.saveGame(&paused.game, &paused.rand)
	}
	return nil
}

// loadPausedGame returns the game that was saved at a pause, or nil. It ignores that game if
// another has been suspended since, as in a second tab of the browser.
func (st *storage) loadPausedGame() *suspended {
	if paused, _ := st.loadGameIn(pausedGameSlot); paused != nil && paused.replaces == st.suspendedID {
		return paused
	}
	return nil
}

// deletePausedGame deletes what a pause saved of a game that is now over. If that fails,
// Destroy tries again.
func (a *app) deletePausedGame() {
	a.pauseIsStale = saves.Delete(a.storage.store, pausedGameSlot) != nil
}
