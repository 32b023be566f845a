package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"sync"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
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
type storage struct{ store *savedata.Store }

func newStorage(stick *memstick.Stick) (storage, error) {
	store, err := savedata.New(stick, saveID, gameName)
	return storage{store}, err
}

// A gameFile is a suspended game as it is stored. With the state of the random
// numbers, the pieces to come are those that would have come.
type gameFile struct {
	Game well.Game
	Rand []byte
}

// A suspended is a game that has been loaded and checked.
type suspended struct {
	game well.Game
	rand rand.PCG
}

func (st storage) saveGame(g *well.Game, source *rand.PCG) error {
	state, err := source.MarshalBinary()
	if err := errors.Join(err, g.Check()); err != nil {
		return err
	}
	return save(st, gameSlot, fmt.Sprintf("Level %d, %d points", g.Level(), g.Score), gameFile{*g, state})
}

// loadGame returns fs.ErrNotExist if no game is suspended.
func (st storage) loadGame() (*suspended, error) {
	file, err := load[gameFile](st, gameSlot)
	if file == nil {
		return nil, err
	}
	s := &suspended{game: file.Game}
	if err := errors.Join(s.game.Check(), s.rand.UnmarshalBinary(file.Rand)); err != nil {
		return nil, fmt.Errorf("%w: %w", savedata.ErrDamaged, err)
	}
	return s, err
}

func (st storage) deleteGame() error {
	if err := st.store.Delete(gameSlot); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (st storage) loadScores() (table, error) {
	stored, err := load[table](st, scoresSlot)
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
func (st storage) saveScores(t table) (table, error) {
	stored, err := st.loadScores()
	if err != nil && !errors.Is(err, savedata.ErrDamaged) {
		return t, err
	}
	t = stored.with(t...)
	return t, save(st, scoresSlot, "High scores", t)
}

// content is what a slot can hold.
type content interface{ gameFile | table }

func save[T content](st storage, slot, title string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return st.store.Save(slot, savedata.Save{Data: data, Version: saveVersion, Title: title, Icon: saveIcon()})
}

func load[T content](st storage, slot string) (*T, error) {
	saved, err := st.store.Load(slot)
	if err != nil && !errors.Is(err, savedata.ErrRecovered) {
		return nil, err
	}
	if saved.Version > saveVersion {
		return nil, savedata.ErrNewerFormat
	}
	value := new(T)
	if err := json.Unmarshal(saved.Data, value); err != nil {
		return nil, fmt.Errorf("%w: %w", savedata.ErrDamaged, err)
	}
	return value, err
}

var saveIcon = sync.OnceValue(func() image.Image {
	s := screen.NewOffscreen(144, 80)
	s.Clear(skies[0][0])
	for shape := well.I; shape <= well.L; shape++ {
		drawShape(s, shape, 18*int(shape), 62-int(shape)%2*42, screen.White)
	}
	return s.Image()
})

// explain says what went wrong with a save, and what the player can do about it.
func explain(err error) string {
	switch {
	case errors.Is(err, memstick.ErrFull):
		return "The memory stick is full. Make some room on it."
	case errors.Is(err, memstick.ErrEjected):
		return "There is no memory stick. Put one in."
	case errors.Is(err, memstick.ErrProtected):
		return "The memory stick is write-protected. Unlock it."
	case errors.Is(err, savedata.ErrRecovered):
		return "The latest save is damaged, so the one before it was loaded."
	case errors.Is(err, savedata.ErrDamaged):
		return "The save is damaged and cannot be loaded."
	case errors.Is(err, savedata.ErrNewerFormat):
		return "The save was made by a newer version of the game."
	}
	return fmt.Sprintf("The memory stick failed: %v.", err)
}
