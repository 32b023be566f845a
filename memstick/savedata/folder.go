package savedata

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/memstick"
)

const (
	root = "ms0:/PSP/SAVEDATA"

	dataFile   = "DATA.BIN"
	backupFile = "DATA.BAK"
	paramFile  = "PARAM.SFO"
	iconFile   = "ICON0.PNG"

	// staged ends the name of a file that waits to take its place.
	staged = ".NEW"
)

// A folder is where a slot's files are. It need not exist.
type folder struct {
	stick    *memstick.Stick
	id, slot string
}

func (s *Store) folder(op, slot string) (folder, error) {
	if err := checkName("slot name", slot, maxSlot); err != nil {
		return folder{}, &fs.PathError{Op: op, Path: root, Err: err}
	}
	return folder{stick: s.stick, id: s.id, slot: slot}, nil
}

func (f folder) name() string            { return f.id + f.slot }
func (f folder) path() string            { return root + "/" + f.name() }
func (f folder) file(name string) string { return f.path() + "/" + name }

// unsynced returns the stick, for changes that do not wait for the disk.
func (f folder) unsynced() *memstick.Stick {
	return stick.Plug(new(memstick.Stick), stick.NoSync{Backend: stick.Of(f.stick)})
}

// fail names the folder in err, unless the stick has named a file.
func (f folder) fail(op string, err error) error {
	if _, named := errors.AsType[*fs.PathError](err); named {
		return err
	}
	return &fs.PathError{Op: op, Path: f.path(), Err: err}
}

func (f folder) read(name string, limit int64) ([]byte, error) {
	info, err := f.stick.Stat(f.file(name))
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, invalid(fmt.Sprintf("%s has %d bytes, and the limit is %d", name, info.Size(), limit))
	}
	return f.stick.ReadFile(f.file(name))
}

// promote puts the staged file of that name in its place. It need not wait for the disk,
// since load finds a backup under either name.
func (f folder) promote(name string) error {
	if err := f.unsynced().Remove(f.file(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return f.unsynced().Rename(f.file(name+staged), f.file(name))
}
