package savedata

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/memstick"
)

// Save puts save in a slot, and keeps what was there as the previous save. If
// it fails, the slot's save is as it was.
//
// A damaged save is replaced, and the good one before it stays the previous
// save. In case the game began afresh and did not use that one, a copy stays in
// the folder as RESCUE1.BIN, RESCUE2.BIN and so on, until the slot is deleted.
func (s *Store) Save(slot string, save Save) error {
	f, err := s.folder("save", slot)
	if err != nil {
		return err
	}
	if err := save.check(); err != nil {
		return f.fail("save", err)
	}
	icon, err := s.encodeIcon(save.Icon)
	if err != nil {
		return f.fail("save", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	data := namedFile{name: dataFile, data: record{Save: save, id: s.id, png: icon}.encode()}
	data.gist = record{Save: save, id: s.id}.encode()
	if err := f.save(data, encodeParam(f.name(), s.title, save), icon); err != nil {
		return f.fail("save", err)
	}
	return nil
}

// A namedFile is a file to be written in the folder of a slot.
type namedFile struct {
	name    string
	data    []byte
	gist    []byte // what recordings check of it: the save without its icon, or nothing
	derived bool   // it repeats part of the data file, so no save is lost with it
}

// save writes the other files under names of their own, and then the data file,
// which is the one step that changes the save. What follows needs no space.
//
// Only two writes wait for the disk, each for its data and then for its name: the
// copy of the old save, and after it the data file.
//
// Recordings note these calls one by one, so they and their order must not change.
func (f folder) save(data namedFile, param, icon []byte) error {
	writes := []namedFile{
		{name: paramFile + staged, data: param, derived: true},
		{name: iconFile + staged, data: icon, derived: true},
	}
	promotions := []string{paramFile, iconFile}
	switch _, old, err := f.load(); {
	case err == nil:
		writes = append(writes, namedFile{name: backupFile + staged, data: old})
		promotions = append(promotions, backupFile)
	case errors.Is(err, ErrRecovered):
		if writes, err = f.appendRescue(writes, old); err != nil {
			return err
		}
	case !errors.Is(err, ErrDamaged) && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	// A crash may have left the only good backup under its staged name.
	if _, _, err := f.loadFile(backupFile + staged); err == nil {
		if err := f.promote(backupFile); err != nil {
			return err
		}
	}
	if err := f.writeAll(append(writes, data)); err != nil {
		return err
	}
	for _, name := range promotions {
		_ = f.promote(name) // the save stands regardless, and the next one catches up
	}
	return nil
}

// appendRescue adds a lasting copy of good to writes, unless there is one.
func (f folder) appendRescue(writes []namedFile, good []byte) ([]namedFile, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("RESCUE%d.BIN", n)
		switch kept, err := f.read(name, maxDataFile); {
		case errors.Is(err, fs.ErrNotExist):
			return append(writes, namedFile{name: name, data: good}), nil
		case err != nil || bytes.Equal(kept, good):
			return writes, err
		}
	}
}

// write writes one file. It waits for the disk unless the file is derived.
func (f folder) write(file namedFile) error {
	backend := stick.Of(f.stick)
	if file.derived {
		backend = stick.NoSync{Backend: backend}
	}
	backend = stick.WithGist{Backend: backend, Gist: append([]byte{}, file.gist...)} // never nil
	return stick.Plug(new(memstick.Stick), backend).WriteFile(f.file(file.name), file.data)
}

// writeAll writes files in order. If one fails, it removes those before it as
// far as it can.
func (f folder) writeAll(files []namedFile) error {
	if err := f.stick.MkdirAll(f.path()); err != nil {
		return err
	}
	for i, file := range files {
		if err := f.write(file); err != nil {
			for _, written := range files[:i] {
				_ = f.unsynced().Remove(f.file(written.name))
			}
			if left, listErr := f.stick.ReadDir(f.path()); listErr == nil && len(left) == 0 {
				_ = f.stick.Remove(f.path())
			}
			return err
		}
	}
	return nil
}
