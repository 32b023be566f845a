package main

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"sync"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
	"github.com/gopsp/gopsp/samples/internal/saves"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	saveID      = "LANTERN"
	gameSlot    = "GAME"
	scoresSlot  = "SCORES"
	saveVersion = 1 // raise it when gameFile, well.Game or score changes
)

// storage keeps the suspended game and the high scores on the memory stick, as JSON.
//
// Its load methods can return a value and an error together: the latest save was
// damaged, and the value is the one before it.
type storage struct {
	store       *savedata.Store
	suspendedID string // of the suspended game, as this run last saw it
}

func newStorage(stick *memstick.Stick) (storage, error) {
	store, err := savedata.New(stick, saveID, gameName)
	return storage{store: store}, err
}

// A gameFile is a suspended game as it is stored. With the state of the random
// numbers, the pieces to come are those that would have come.
type gameFile struct {
	Game     well.Game
	Rand     []byte
	Replaces string `json:",omitempty"` // in a paused game, the id of the game that was suspended at the time
}

// A suspended is a game that has been loaded and checked.
type suspended struct {
	game     well.Game
	rand     rand.PCG
	replaces string
}

// id returns a text that tells s from other suspended games, or "" if s is nil.
func (s *suspended) id() string {
	if s == nil {
		return ""
	}
	return fmt.Sprint(s.game.Frames, s.game.Score, s.rand)
}

// saveGame suspends a game, and deletes the paused one, which is now older.
func (st *storage) saveGame(g *well.Game, source *rand.PCG) error {
	if err := st.saveGameIn(gameSlot, g, source); err != nil {
		return err
	}
	st.suspendedID = (&suspended{game: *g, rand: *source}).id()
	return saves.Delete(st.store, pausedGameSlot)
}

func (st *storage) saveGameIn(slot string, g *well.Game, source *rand.PCG) error {
	state, err := source.MarshalBinary()
	if err := errors.Join(err, g.Check()); err != nil {
		return err
	}
	file := gameFile{Game: *g, Rand: state}
	if slot == pausedGameSlot {
		file.Replaces = st.suspendedID
	}
	return saves.Write(st.store, slot, label(fmt.Sprintf("Level %d, %d points", g.Level(), g.Score)), file)
}

// loadGame returns the game to continue: the one that was saved at a pause, or else the
// suspended one. The error is fs.ErrNotExist if there is neither.
func (st *storage) loadGame() (*suspended, error) {
	saved, err := st.loadGameIn(gameSlot)
	st.suspendedID = saved.id()
	if paused := st.loadPausedGame(); paused != nil {
		return paused, nil
	}
	return saved, err
}

func (st *storage) loadGameIn(slot string) (*suspended, error) {
	file, err := saves.Read[gameFile](st.store, slot, saveVersion)
	if file == nil {
		return nil, err
	}
	s := &suspended{game: file.Game, replaces: file.Replaces}
	if err := errors.Join(s.game.Check(), s.rand.UnmarshalBinary(file.Rand)); err != nil {
		return nil, fmt.Errorf("%w: %w", savedata.ErrDamaged, err)
	}
	return s, err
}

func (st *storage) deleteGame() error { return saves.Delete(st.store, gameSlot) }

func (st *storage) loadScores() (table, error) {
	stored, err := saves.Read[table](st.store, scoresSlot, saveVersion)
	switch {
	case stored != nil:
		return table{}.with(*stored...), err
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	}
	return nil, err
}

// saveScores adds t to the scores on the stick, and returns them all. It reads
// before it writes because the stick may have been out when the game started.
func (st *storage) saveScores(t table) (table, error) {
	stored, err := st.loadScores()
	if err != nil && !errors.Is(err, savedata.ErrDamaged) {
		return t, err
	}
	t = stored.with(t...)
	if err := saves.Write(st.store, scoresSlot, label("High scores"), t); err != nil {
		return t, err
	}
	return t, saves.Delete(st.store, pausedScoresSlot)
}

// label returns what a save shows of itself in a list of saves.
func label(title string) savedata.Save {
	return savedata.Save{Version: saveVersion, Title: title, Icon: saveIcon()}
}

var saveIcon = sync.OnceValue(func() image.Image {
	s := screen.NewOffscreen(144, 80)
	s.Clear(skies[0][0])
	for shape := well.I; shape <= well.L; shape++ {
		drawShape(s, shape, 18*int(shape), 62-int(shape)%2*42, screen.White)
	}
	return s.Image()
})
