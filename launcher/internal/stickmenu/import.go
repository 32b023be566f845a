//go:build js

package stickmenu

import (
	"fmt"
	"syscall/js"

	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/archive"
	"github.com/gopsp/gopsp/internal/stick/mirror"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	"github.com/gopsp/gopsp/memstick"
)

// pick begins an import. It returns at once, so HOME keeps working while the player looks for the file.
func (m *menu) pick(show func(shell.Dialog)) {
	if err := m.files.CannotStore(); err != nil {
		show(m.notImported(err))
		return
	}
	go func() {
		switch file, err := pickZip(); {
		case err != nil:
			show(m.notImported(err))
		case file.Truthy():
			show(m.askToImport(file))
		}
	}()
}

// askToImport returns the question whether to import a file, or why that cannot be done.
func (m *menu) askToImport(file js.Value) shell.Dialog {
	name := quote(file.Get("name").String())
	root, err := m.unpack(file)
	if err != nil {
		return m.notImported(fmt.Errorf("%s: %w", name, err))
	}
	text := fmt.Sprintf("%s has %s. It replaces the whole memory stick, which has %s and is downloaded first. The game then starts again.",
		name, describe(root), describe(m.files.Files()))
	return m.question(text, "Import", func(show func(shell.Dialog)) { show(m.replace(root)) })
}

// unpack returns the stick in a zip file, if the launcher can start with it. With any other stick
// the player could never reach HOME to undo the import.
func (m *menu) unpack(file js.Value) (*stick.Node, error) {
	if file.Get("size").Float() > archive.MaxSize {
		return nil, archive.ErrTooBig
	}
	data, err := readFile(file)
	if err != nil {
		return nil, err
	}
	root, err := archive.Read(data)
	if err != nil {
		return nil, err
	}
	trial, err := memstick.Mirrored(mirror.Records(root), nil)
	if err == nil {
		err = m.check(trial)
	}
	return root, err
}

// replace ends an import. Reloading at once might cancel the download, so the player does it.
func (m *menu) replace(root *stick.Node) shell.Dialog {
	name, err := m.downloadZip("before importing", m.files.Files())
	if err == nil {
		err = m.files.Replace(root)
	}
	if err != nil {
		return m.notImported(err)
	}
	reload := func(func(shell.Dialog)) { js.Global().Get("location").Call("reload") }
	return printed("Imported", "To undo this, import "+quote(name)+".", shell.Choice{Label: "Start again", Do: reload})
}

func (m *menu) notImported(err error) shell.Dialog {
	return m.outcome("Import failed", "Nothing has changed: "+err.Error()+".")
}
