package compile

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The module of the default font embeds six faces of 0.4 MB in one variable, so the linker
// keeps them all. A build hides the files of those that no code names.
const (
	fontModule = "github.com/hajimehoshi/bitmapfont/v3"

	// fontStandIn replaces that module, and exists only in an overlay. A program records the
	// path of each replaced module, so this path is relative, to be the same on every machine.
	fontStandIn = "./.gopsp/bitmapfont"

	// shaperFile joins Arabic letters, and links tables of languages even if it is never called.
	// In shaperVersion no other file needs it.
	shaperFile    = "presentation.go"
	shaperVersion = "v3.2.0"
)

var faceFiles = map[string]string{
	"Face": "data/face_ja.bin", "FaceEA": "data/face_ja_ea.bin",
	"FaceSC": "data/face_zhhans.bin", "FaceSCEA": "data/face_zhhans_ea.bin",
	"FaceTC": "data/face_zhhant.bin", "FaceTCEA": "data/face_zhhant_ea.bin",
}

// An overlay maps the path of a file to the file that go reads in its place, or to "" if go
// is not to see it.
type overlay map[string]string

// save writes the file for the -overlay flag in dir, and returns its path.
func (o overlay) save(dir string) (string, error) {
	path := filepath.Join(dir, "overlay.json")
	data, err := json.Marshal(struct{ Replace overlay }{o})
	if err != nil {
		return "", err
	}
	return path, os.WriteFile(path, data, 0o666)
}

// withoutUnusedFaces returns the overlay that leaves the unused faces out of a build. It is
// empty if none can be left out.
func (s *Source) withoutUnusedFaces(packages []Package) (overlay, error) {
	i := slices.IndexFunc(packages, func(p Package) bool { return p.ImportPath == fontModule })
	if i < 0 || s.flags.replacesFiles {
		return nil, nil
	}
	font := packages[i]
	if font.Module == nil || font.Module.Main || font.Module.Replace != nil {
		return nil, nil // the author's own copy may use its files in other ways
	}
	unused := unusedFiles(font, packages)
	if len(unused) == 0 {
		return nil, nil
	}
	if font.Module.Dir != "" {
		return s.replaceFont(*font.Module, packages, unused)
	}
	vendored := overlay{}
	for _, file := range unused {
		vendored[filepath.Join(font.Dir, file)] = ""
	}
	return vendored, nil
}

// unusedFiles returns those of the font's files that none of the packages needs.
func unusedFiles(font Package, packages []Package) []string {
	unused, namesOnlyFaces := maps.Clone(faceFiles), true
	for _, p := range packages {
		for _, u := range p.uses(fontModule, font.Name) {
			_, isFace := faceFiles[u.name]
			mayNeedAnyFace := u.name == "." || !isFace && strings.HasPrefix(u.name, "Face")
			if mayNeedAnyFace {
				return nil
			}
			namesOnlyFaces = namesOnlyFaces && isFace
			delete(unused, u.name)
		}
	}
	if len(unused) == len(faceFiles) {
		delete(unused, "FaceSC") // a pattern of go:embed must match some file
	}
	files := slices.Collect(maps.Values(unused))
	if namesOnlyFaces && font.Module.Version == shaperVersion {
		files = append(files, shaperFile)
	}
	return files
}

// replaceFont returns an overlay that replaces the font's module with one that lacks the unused
// files. Go lets no overlay change the module cache itself.
func (s *Source) replaceFont(font Module, packages []Package, unused []string) (overlay, error) {
	modFile := s.env.GOWORK // the file whose replace lines count
	if modFile == "" || modFile == "off" {
		modFile = s.env.GOMOD
	}
	text, err := os.ReadFile(modFile)
	if err != nil {
		return nil, err
	}
	edited := filepath.Join(s.scratch, "edited-"+filepath.Base(modFile))
	text = fmt.Appendf(text, "\nreplace %s %s => %s\n", font.Path, font.Version, fontStandIn)
	if err := os.WriteFile(edited, text, 0o666); err != nil {
		return nil, err
	}

	standIn := filepath.Join(filepath.Dir(modFile), fontStandIn)
	o := overlay{modFile: edited, filepath.Join(standIn, "go.mod"): filepath.Join(font.Dir, "go.mod")}
	for _, p := range packages {
		if p.Module == nil || p.Module.Path != font.Path {
			continue
		}
		for _, file := range slices.Concat(p.GoFiles, p.EmbedFiles) {
			if !slices.Contains(unused, file) {
				o[filepath.Join(standIn, strings.TrimPrefix(p.ImportPath, font.Path), file)] = filepath.Join(p.Dir, file)
			}
		}
	}
	return o, nil
}
