package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/packages"
)

// A baseline holds the declarations of each package, by its folder.
type baseline map[string][]byte

// fileOf returns where in the module the declarations of a folder are kept.
func fileOf(folder string) string { return "api/" + folder + ".txt" }

func readBaseline(root string) (baseline, error) {
	b, fsys := baseline{}, os.DirFS(root)
	return b, fs.WalkDir(fsys, "api", func(name string, _ fs.DirEntry, err error) error {
		if folder, ok := strings.CutSuffix(strings.TrimPrefix(name, "api/"), ".txt"); ok && err == nil {
			b[folder], err = fs.ReadFile(fsys, name)
		}
		return err
	})
}

// write makes b the baseline of the module in root.
func (b baseline) write(root string) error {
	for folder, source := range b {
		file := filepath.Join(root, fileOf(folder))
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(file, source, 0o666); err != nil {
			return err
		}
	}
	all, err := readBaseline(root)
	for folder := range all {
		if b[folder] == nil && err == nil {
			err = os.Remove(filepath.Join(root, fileOf(folder)))
		}
	}
	return err
}

// check turns the declarations into packages, by folder. It takes those of other
// modules, and the standard library's, from host.
func (b baseline) check(host *build) (map[string]*types.Package, error) {
	c := checker{token.NewFileSet(), map[string]*ast.File{}, map[string]*types.Package{}}
	outside := []string{"errors"} // loading nothing would load the module's root
	for folder, source := range b {
		file, err := parser.ParseFile(c.positions, fileOf(folder), source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		c.files[path.Join(host.module, folder)] = file
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); host.folder(imported) == "" {
				outside = append(outside, imported)
			}
		}
	}
	loaded, err := host.load(packages.NeedTypes, outside...)
	if err != nil {
		return nil, err
	}
	for _, p := range loaded {
		c.done[p.PkgPath] = p.Types
	}
	checked := map[string]*types.Package{}
	for folder := range b {
		if checked[folder], err = c.Import(path.Join(host.module, folder)); err != nil {
			return nil, err
		}
	}
	return checked, nil
}

// A checker is a [types.Importer] of a baseline's files. Its maps go by import path.
type checker struct {
	positions *token.FileSet
	files     map[string]*ast.File
	done      map[string]*types.Package
}

func (c checker) Import(path string) (*types.Package, error) {
	if p := c.done[path]; p != nil {
		return p, nil
	}
	file := c.files[path]
	if file == nil {
		return nil, fmt.Errorf("%s is not in the baseline", path)
	}
	config := types.Config{Importer: c, IgnoreFuncBodies: true}
	p, err := config.Check(path, c.positions, []*ast.File{file}, nil)
	if err == nil {
		c.done[path] = p
	}
	return p, err
}
