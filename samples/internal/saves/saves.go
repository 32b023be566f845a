// Package saves keeps the samples' values on the memory stick as JSON, and tells
// the player what to do when that fails.
package saves

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
)

// Write puts value in a slot, with the version, title and icon of label.
func Write[T any](store *savedata.Store, slot string, label savedata.Save, value T) (err error) {
	if label.Data, err = json.Marshal(value); err != nil {
		return err
	}
	return store.Save(slot, label)
}

// Read returns the value in a slot, unless it is of a version later than the given one.
// It can return a value and an error together: the latest save was damaged, and the
// value is the one before it.
func Read[T any](store *savedata.Store, slot string, version uint32) (*T, error) {
	saved, err := store.Load(slot)
	if err != nil && !errors.Is(err, savedata.ErrRecovered) {
		return nil, err
	}
	if saved.Version > version {
		return nil, savedata.ErrNewerFormat
	}
	value := new(T)
	if err := json.Unmarshal(saved.Data, value); err != nil {
		return nil, fmt.Errorf("%w: %w", savedata.ErrDamaged, err)
	}
	return value, err
}

// ReadOnce returns the value in a slot, or nil if it has none or *done is already true. It
// sets *done once the slot has been read, or found empty or damaged. After any other error,
// such as a memory stick that is out, the next call tries again.
func ReadOnce[T any](store *savedata.Store, slot string, version uint32, done *bool) *T {
	if *done {
		return nil
	}
	value, err := Read[T](store, slot, version)
	*done = err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, savedata.ErrDamaged)
	return value
}

// Delete empties a slot, which may be empty already.
func Delete(store *savedata.Store, slot string) error {
	if err := store.Delete(slot); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Explain says what went wrong with a save, and what the player can do about it.
func Explain(err error) string {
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
