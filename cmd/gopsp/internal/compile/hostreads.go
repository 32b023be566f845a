package compile

import (
	"fmt"
	"go/ast"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// fileReaders are the functions of package os whose only use is to read the host's files.
var fileReaders = []string{"Open", "ReadFile", "ReadDir", "DirFS", "OpenRoot", "OpenInRoot"}

// Warnings returns a warning for each place where the game's own code reads the host's files.
func (p Program) Warnings() (warnings []string) {
	here, _ := os.Getwd() // without it, the paths stay absolute
	for _, pkg := range p.Packages {
		if !pkg.isByAuthor() {
			continue
		}
		for _, u := range pkg.uses("os", "os") {
			if !slices.Contains(fileReaders, u.name) || takesAFlag(u.call) {
				continue
			}
			file := u.place.Filename
			if short, err := filepath.Rel(here, file); err == nil && filepath.IsLocal(short) {
				file = short
			}
			warnings = append(warnings, fmt.Sprintf("%s:%d: os.%s reads this computer's files, which are not in the package: "+
				"embed the game's assets with //go:embed", file, u.place.Line, u.name))
		}
	}
	return warnings
}

// isByAuthor reports whether the game's author wrote p. Being in a main module is not enough:
// the engine is one too, in a workspace and for its own samples.
func (p Package) isByAuthor() bool {
	return !p.DepOnly || p.Module != nil && p.Module.Main && !strings.HasPrefix(p.ImportPath, enginePath+"/")
}

// takesAFlag reports whether a call is like os.Open(*level). The player names that file.
func takesAFlag(call *ast.CallExpr) bool {
	if call == nil || len(call.Args) == 0 {
		return false
	}
	_, dereferenced := call.Args[0].(*ast.StarExpr)
	return dereferenced
}
