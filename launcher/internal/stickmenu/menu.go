//go:build js

package stickmenu

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/archive"
	"github.com/gopsp/gopsp/internal/stick/indexeddb"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	"github.com/gopsp/gopsp/memstick"
)

const title = "Memory stick"

// Sign returns what the screen says while a stick has this trouble, or "" for nil.
func Sign(trouble error) string {
	switch {
	case trouble == nil:
		return ""
	case errors.Is(trouble, indexeddb.ErrGuarded):
		return "Not saving: " + trouble.Error() + ", or unlock them in HOME"
	case errors.Is(trouble, memstick.ErrFull):
		return "Not saving: " + trouble.Error() + "; see " + title + " in HOME"
	}
	return "Not saving: " + trouble.Error()
}

// A menu is the dialogs about one stick. Each of its methods that takes show is a choice.
type menu struct {
	game           string
	files          *indexeddb.Stick
	download       func(name string, data []byte)
	check          func(*memstick.Stick) error
	captureFolders []string
}

// Item returns HOME's item for a game's stick, or nil unless the stick is kept in the browser.
// An imported stick is first given to check, which refuses one that the game could not start
// with. The player may remove the files in captureFolders.
func Item(game string, s *memstick.Stick, download func(name string, data []byte),
	check func(*memstick.Stick) error, captureFolders ...string,
) *shell.Choice {
	files, ok := stick.Of(s).(*indexeddb.Stick)
	if !ok {
		return nil
	}
	return &shell.Choice{Label: title, Do: (&menu{game, files, download, check, captureFolders}).front}
}

func (m *menu) front(show func(shell.Dialog)) {
	root := m.files.Files()
	d := shell.Dialog{Title: title, Text: "It holds " + describe(root) + ". "}
	if m.files.Persistent() {
		d.Text += "The browser has promised to keep it."
	} else {
		d.Text += "The browser may erase it if you stay away, so export a copy."
	}
	if m.files.Guarded() {
		d.Choices = append(d.Choices, shell.Choice{Label: "Unlock", Do: m.askToUnlock})
	}
	d.Choices = append(d.Choices, shell.Choice{Label: "Export", Do: m.export}, shell.Choice{Label: "Import", Do: m.pick})
	if _, paths := m.captures(); len(paths) > 0 {
		d.Choices = append(d.Choices, shell.Choice{Label: "Remove captures", Do: m.askToRemoveCaptures})
	}
	d.Choices = append(d.Choices, shell.Choice{Label: "Back"})
	show(d)
}

// question returns a dialog whose first choice, which has the focus, does no harm.
func (m *menu) question(text, yes string, do func(show func(shell.Dialog))) shell.Dialog {
	return printed(yes, text, shell.Choice{Label: "Back", Do: m.front}, shell.Choice{Label: yes, Do: do})
}

// outcome returns a dialog that tells how something went.
func (m *menu) outcome(title, text string) shell.Dialog {
	return printed(title, text, shell.Choice{Label: "OK", Do: m.front})
}

// printed returns a dialog. It also prints the words in the browser's console, as notices are.
func printed(title, text string, choices ...shell.Choice) shell.Dialog {
	fmt.Println(title + ": " + text)
	return shell.Dialog{Title: title, Text: text, Choices: choices}
}

func quote(name string) string { return `"` + name + `"` }

// describe returns the number and the size of the files in a folder.
func describe(root *stick.Node) string {
	size := root.Sum(func(n *stick.Node) int64 { return n.Size })
	files := root.Sum(func(n *stick.Node) int64 {
		if n.IsDir {
			return 0
		}
		return 1
	})
	switch kib := (size + 1023) >> 10; files {
	case 0:
		return "no files"
	case 1:
		return fmt.Sprintf("1 file (%d KiB)", kib)
	default:
		return fmt.Sprintf("%d files (%d KiB)", files, kib)
	}
}

// downloadZip downloads the files of root, and returns the zip file's name.
func (m *menu) downloadZip(what string, root *stick.Node) (string, error) {
	data, err := archive.Write(root)
	if err != nil {
		return "", err
	}
	name := strings.TrimSpace(fmt.Sprintf("%s %s %s.zip", m.game, what, time.Now().Format("2006-01-02 150405")))
	m.download(name, data)
	return name, nil
}

func (m *menu) export(show func(shell.Dialog)) {
	if name, err := m.downloadZip("memory stick", m.files.Files()); err != nil {
		show(m.outcome("Export failed", err.Error()))
	} else {
		show(m.outcome("Export", "The browser is downloading "+quote(name)+"."))
	}
}

func (m *menu) askToUnlock(show func(shell.Dialog)) {
	const text = "Another tab saved after this one started, and this game may save over that. " +
		"A copy of the memory stick is downloaded first."
	show(m.question(text, "Unlock", func(show func(shell.Dialog)) {
		name, err := m.downloadZip("before unlocking", m.files.Files())
		if err != nil {
			show(m.outcome("Not unlocked", err.Error()))
			return
		}
		m.files.Unguard()
		show(m.outcome("Unlocked", "This tab can save now. What the other saved is in "+quote(name)+"."))
	}))
}

// captures returns a copy of the stick's files that has only the captures, and the paths of those.
func (m *menu) captures() (root *stick.Node, paths []string) {
	var prune func(folder *stick.Node, at stick.Route)
	prune = func(folder *stick.Node, at stick.Route) {
		isCaptures := slices.ContainsFunc(m.captureFolders, func(path string) bool { return strings.EqualFold(path, at.String()) })
		for _, n := range folder.Children {
			route := slices.Concat(at, stick.Route{n.Name})
			prune(n, route)
			if isCaptures && !n.IsDir {
				paths = append(paths, route.String())
			} else if len(n.Children) == 0 {
				folder.Set(n.Name, nil)
			}
		}
	}
	root = m.files.Files()
	prune(root, nil)
	return root, paths
}

func (m *menu) askToRemoveCaptures(show func(shell.Dialog)) {
	found, paths := m.captures()
	text := "Screenshots, GIFs and crash reports take " + describe(found) + ". They are downloaded once more, and then removed. Saves stay."
	show(m.question(text, "Remove", func(show func(shell.Dialog)) {
		name, err := m.downloadZip("captures", found)
		if err == nil {
			err = m.files.Discard(paths)
		}
		if err != nil {
			show(m.outcome("Not removed", err.Error()))
		} else {
			show(m.outcome("Removed", "The captures are in "+quote(name)+"."))
		}
	}))
}
