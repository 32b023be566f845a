package main

import (
	"cmp"
	"errors"
	"image"
	"io/fs"
	"slices"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
	"github.com/gopsp/gopsp/samples/internal/saves"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
)

const (
	boardSize   = 8
	scoresSlot  = "SCORES"
	pausedSlot  = "PAUSED"
	saveVersion = 1 // raise it when score changes
)

// A score is the result of one battle.
type score struct {
	Name           string
	Points, Frames int
	Won            bool
}

func scoreOf(b *battle.Battle, name string) score {
	return score{Name: name, Points: b.Score, Frames: b.Frame, Won: b.Won()}
}

// A scoreboard is the high scores, and their place on the memory stick.
type scoreboard struct {
	best      []score // the highest first
	store     *savedata.Store
	icon      image.Image
	unsaved   bool
	inherited bool // the scores that an earlier run saved at a pause have been read
}

func newScoreboard(stick *memstick.Stick, icon image.Image) (scoreboard, error) {
	store, err := savedata.New(stick, "PERIHELION", gameName)
	return scoreboard{store: store, icon: icon}, err
}

func (b *scoreboard) admits(s score) bool {
	return s.Points > 0 && (len(b.best) < boardSize || s.Points > b.best[boardSize-1].Points)
}

// insert puts s on the board, and reports whether it is new and good enough.
func (b *scoreboard) insert(s score) bool {
	if !b.admits(s) || slices.Contains(b.best, s) {
		return false
	}
	b.best = append(b.best[:min(len(b.best), boardSize-1)], s)
	slices.SortStableFunc(b.best, func(x, y score) int { return cmp.Compare(y.Points, x.Points) })
	return true
}

func (b *scoreboard) add(s score) { b.unsaved = b.insert(s) || b.unsaved }

// load adds the scores on the stick to the board.
func (b *scoreboard) load() error {
	defer b.inherit()
	stored, err := saves.Read[[]score](b.store, scoresSlot, saveVersion)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if stored != nil {
		for _, s := range *stored {
			b.insert(s)
		}
	}
	return err
}

// save writes the board if it has anything new. It loads first, because the stick
// may have been out when the game started.
func (b *scoreboard) save() error {
	if !b.unsaved {
		return nil
	}
	err := b.load()
	if err == nil || errors.Is(err, savedata.ErrDamaged) {
		err = b.write(scoresSlot)
	}
	if b.unsaved = err != nil; b.unsaved {
		return err
	}
	return saves.Delete(b.store, pausedSlot)
}

func (b *scoreboard) write(slot string) error {
	return saves.Write(b.store, slot, savedata.Save{Version: saveVersion, Title: "High scores", Icon: b.icon}, b.best)
}

// savePause saves the board as it would be with s, the score of a paused battle. The player
// will most likely play on, so this goes in a slot of its own, which the next save deletes.
// If the game is ended before then, a later run finds the slot and reads it.
func (b *scoreboard) savePause(s score) error {
	b.inherit()
	paused := *b
	paused.best = slices.Clone(b.best)
	if paused.add(s); !paused.unsaved {
		return nil
	}
	return paused.write(pausedSlot)
}

// inherit adds the scores that an earlier run saved at a pause. It reads them only once.
func (b *scoreboard) inherit() {
	if paused := saves.ReadOnce[[]score](b.store, pausedSlot, saveVersion, &b.inherited); paused != nil {
		for _, s := range *paused {
			b.insert(s)
		}
	}
}
