package target

import (
	"fmt"
	"slices"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/archive"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/site"
)

// itchFileLimit is the only one of itch.io's limits that a site of so few files can reach.
const itchFileLimit = 200_000_000

// web returns the files of a site, with the page at the top. It leaves out the plain program,
// which would double the upload, and which only hosts that refuse .gz files need.
func web(g Game, b Build) ([]archive.File, error) {
	files, err := site.Files(site.Contents{
		Title: g.title(), Icon: g.Icon.PNG(128), Program: b.Programs[0], Licenses: b.Licenses, GoRoot: b.GoRoot,
	})
	if err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(files, func(f archive.File) bool { return f.Name == site.PlainProgram })
	for _, f := range files {
		if len(f.Data) > itchFileLimit {
			return nil, fmt.Errorf("%s is %d MB, and itch.io takes no file over %d MB: embed less, or use \"gopsp web\" and another host",
				f.Name, len(f.Data)/1e6, itchFileLimit/1_000_000)
		}
	}
	return files, nil
}
