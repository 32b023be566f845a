package savedata

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// Load returns the save in a slot, and changes nothing on the stick. Only an
// empty slot gives [fs.ErrNotExist].
//
// If the save is damaged, the error is [ErrDamaged]. If the previous save is
// good, Load returns that one, and the error is [ErrRecovered] as well: tell
// the player, and play on. The next [Store.Save] mends the slot.
func (s *Store) Load(slot string) (Save, error) {
	f, err := s.folder("load", slot)
	if err != nil {
		return Save{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	save, _, err := f.load()
	if err != nil {
		return save, f.fail("load", err)
	}
	return save, nil
}

// An Entry describes a slot that is in use, as [Store.Load] finds it.
type Entry struct {
	Slot string
	Save       // with no Data; if none loads, only the titles in PARAM.SFO
	Err  error // what Load would report
}

// List returns the slots in use, damaged ones too, sorted by name without
// regard to letter case. It reads and checks each save.
func (s *Store) List() ([]Entry, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	dirs, err := s.stick.ReadDir(root)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	for _, dir := range dirs {
		name := dir.Name()
		if !dir.IsDir() || len(name) < len(s.id) || !strings.EqualFold(name[:len(s.id)], s.id) {
			continue
		}
		f, err := s.folder("load", name[len(s.id):])
		if err != nil {
			continue
		}
		e := Entry{Slot: f.slot}
		switch e.Save, _, err = f.load(); {
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrExist):
			continue
		case err == nil, errors.Is(err, ErrRecovered):
		case unreadable(err):
			e.Title, e.Detail = f.titles()
		default:
			return nil, err
		}
		if err != nil {
			e.Err = f.fail("load", err)
		}
		e.Data = nil
		entries = append(entries, e)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return strings.Compare(strings.ToUpper(a.Slot), strings.ToUpper(b.Slot))
	})
	return entries, nil
}

// unreadable reports whether err is a fault of one slot, not of the stick.
func unreadable(err error) bool {
	return errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewerFormat) ||
		errors.Is(err, fs.ErrInvalid) || errors.Is(err, fs.ErrPermission)
}

// load returns the latest good save and its data file.
func (f folder) load() (Save, []byte, error) {
	var damage error
	// A staged backup is a copy of a finished save, and newer than the backup.
	for _, name := range []string{dataFile, backupFile + staged, backupFile} {
		save, file, err := f.loadFile(name)
		switch {
		case err == nil && name == dataFile:
			return save, file, nil
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil && !errors.Is(err, ErrDamaged):
			return Save{}, nil, err
		case name == dataFile:
			damage = err
		case damage == nil:
			damage = damaged(dataFile + " is missing")
		}
		if err == nil {
			return save, file, fmt.Errorf("%w; %w", damage, ErrRecovered)
		}
	}
	if damage != nil {
		return Save{}, nil, damage
	}
	// PARAM.SFO comes after the data file, so an unfinished first save has none.
	switch _, err := f.stick.Stat(f.file(paramFile)); {
	case err == nil:
		return Save{}, nil, damaged(dataFile + " is missing")
	case errors.Is(err, fs.ErrNotExist):
		return Save{}, nil, fs.ErrNotExist
	default:
		return Save{}, nil, err
	}
}

func (f folder) loadFile(name string) (Save, []byte, error) {
	file, err := f.read(name, maxDataFile)
	if err != nil {
		return Save{}, nil, err
	}
	r, err := decode(file)
	if err != nil {
		return Save{}, nil, err
	}
	if !strings.EqualFold(r.id, f.id) {
		return Save{}, nil, fmt.Errorf("%w: it is a save of the game %.40q", fs.ErrExist, r.id)
	}
	return r.Save, file, nil
}
