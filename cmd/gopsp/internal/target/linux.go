package target

import (
	"github.com/gopsp/gopsp/cmd/gopsp/internal/archive"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/licenses"
)

// linux returns the files of a Linux package. The program has an extension, as games on Steam
// do, so that no ID gives it the name of another of the files.
func linux(g Game, b Build) ([]archive.File, error) {
	folder := g.Slug() + "/"
	return []archive.File{
		{Name: folder + g.Slug() + ".x86_64", Data: b.Programs[0], Executable: true},
		{Name: folder + g.Slug() + ".png", Data: g.Icon.PNG(256)},
		// Desktops start an entry outside their own folders only if it is executable.
		{Name: folder + g.Slug() + ".desktop", Data: g.text("game.desktop"), Executable: true},
		{Name: folder + "add-to-menu.sh", Data: g.text("add-to-menu.sh"), Executable: true},
		{Name: folder + licenses.FileName, Data: b.Licenses},
	}, nil
}
