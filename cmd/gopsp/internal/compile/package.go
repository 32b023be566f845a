package compile

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
)

// A Package is one that is linked into a program, as go list describes it.
type Package struct {
	ImportPath, Name, Dir string
	Standard, DepOnly     bool
	Module                *Module // nil in the standard library, and for files that were named one by one
	Imports               []string

	GoFiles, CgoFiles, EmbedFiles []string // relative to Dir
}

const listFields = "-json=ImportPath,Name,Dir,Standard,DepOnly,Module,Imports,GoFiles,CgoFiles,EmbedFiles"

// A Module is the module of a [Package].
type Module struct {
	Path, Version string
	Main          bool
	Dir           string // "" if it is vendored
	Replace       *Module
}

// A use is a place where a package refers to a name that it imports.
type use struct {
	name  string        // "." if it is imported with a dot, and so could be any name
	call  *ast.CallExpr // nil unless it is called there
	place token.Position
}

// uses finds where p names the contents of the package with the given path and name.
func (p Package) uses(path, name string) (found []use) {
	if !slices.Contains(p.Imports, path) {
		return nil
	}
	files := token.NewFileSet()
	for _, file := range p.GoFiles {
		syntax, err := parser.ParseFile(files, filepath.Join(p.Dir, file), nil, parser.SkipObjectResolution)
		if err != nil {
			continue // the compiler reports it
		}
		local := importedAs(syntax, path, name)
		if local == "." {
			found = append(found, use{name: "."})
		}
		ast.PreorderStack(syntax, nil, func(n ast.Node, parents []ast.Node) bool {
			if s, ok := n.(*ast.SelectorExpr); ok {
				if x, ok := s.X.(*ast.Ident); ok && x.Name == local {
					u := use{name: s.Sel.Name, place: files.Position(s.Pos())}
					if call, ok := parents[len(parents)-1].(*ast.CallExpr); ok && call.Fun == s {
						u.call = call
					}
					found = append(found, u)
				}
			}
			return true
		})
	}
	return found
}

// importedAs returns what a file calls a package, or "" if it does not import it.
func importedAs(file *ast.File, path, name string) string {
	for _, spec := range file.Imports {
		if imported, _ := strconv.Unquote(spec.Path.Value); imported != path {
			continue
		}
		if spec.Name != nil {
			return spec.Name.Name
		}
		return name
	}
	return ""
}
