// Package keymapfile finds the keymap file in use, reads it, and saves the player's
// changes to it.
package keymapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/keymaps"
	"github.com/gopsp/gopsp/internal/textfile"
	"github.com/gopsp/gopsp/memstick"
)

const (
	folder = "ms0:/PSP/SYSTEM"

	// OnStick is the keymap that all the games on a memory stick share.
	OnStick = folder + "/keymap.toml"

	maxSize = 64 << 10 // as in buttons.ReadKeymap
)

// A File is a keymap file on the host or on a memory stick.
type File struct {
	name  string          // for messages
	path  string          // on the stick, or else on the host
	stick *memstick.Stick // nil if it is on the host
	under *File           // gives this file's defaults, and is never written; may be nil

	defaults buttons.Keymap // what the file was last read over
	saved    buttons.Keymap // the bindings in use when it was last read or written
}

// OnHost returns the file at a path of the host.
func OnHost(path string) *File { return &File{name: path, path: path} }

// Shared returns the file [OnStick].
func Shared(stick *memstick.Stick) *File { return onStick(stick, OnStick) }

// OfGame returns the file that one game has to itself, which lies over the [Shared] one.
func OfGame(stick *memstick.Stick, game string) *File {
	f := onStick(stick, fmt.Sprintf("%s/keymap-%.60s.toml", folder, album.Stem(game)))
	f.under = Shared(stick)
	return f
}

func onStick(stick *memstick.Stick, path string) *File {
	f := &File{name: path, path: path, stick: stick}
	if name, ok := stick.HostPath(path); ok {
		f.name = name
	}
	return f
}

// Load reads the keymap over defaults. A memory stick without the file leaves them as they are.
func (f *File) Load(defaults *buttons.Keymap) (m *buttons.Keymap, warnings []string, err error) {
	if f.under != nil {
		if defaults, warnings, err = f.under.Load(defaults); err != nil {
			return nil, nil, err
		}
	}
	data, err := f.read()
	if err != nil {
		return nil, nil, err
	}
	m, more, err := keymaps.ReadOver(defaults, f.name, bytes.NewReader(data))
	if err != nil {
		return nil, nil, err
	}
	f.defaults, f.saved = *defaults, *m
	return m, append(warnings, more...), nil
}

// Save writes what has changed in m since the last Load or successful Save, all or
// nothing. The rest of the file stays as it is now, even if it was edited meanwhile.
func (f *File) Save(m *buttons.Keymap) error {
	data, err := f.read()
	if err != nil {
		return err
	}
	if data, err = keymaps.EditOver(&f.defaults, f.name, data, &f.saved, m); err != nil {
		return err
	}
	if f.stick == nil {
		err = hostfile.Write(f.path, data)
	} else if err = f.stick.MkdirAll(folder); err == nil {
		err = f.stick.WriteFile(f.path, data)
	}
	if err == nil {
		f.saved = *m
	}
	return err
}

func (f *File) read() (data []byte, err error) {
	var file fs.File
	if f.stick == nil {
		file, err = os.Open(f.path)
	} else if file, err = f.stick.FS().Open(strings.TrimPrefix(f.path, "ms0:/")); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return textfile.ReadAll(f.name, file, maxSize)
}
