package main

import (
	"fmt"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// A build is the module as it is compiled for one system.
type build struct {
	module string
	public map[string]*types.Package // by folder; only those that export something
	config packages.Config
}

// load compiles the public packages of the module in root, with env added.
func load(root string, env ...string) (*build, error) {
	b := &build{public: map[string]*types.Package{}, config: packages.Config{Dir: root, Env: append(os.Environ(), env...)}}
	all, err := b.load(packages.NeedModule, "./...")
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, p := range all {
		if b.module = p.Module.Path; p.Name != "main" && !isInternal(p.PkgPath) {
			paths = append(paths, p.PkgPath)
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no public packages", root)
	}
	public, err := b.load(packages.NeedTypes, paths...)
	for _, p := range public {
		if slices.ContainsFunc(p.Types.Scope().Names(), token.IsExported) {
			b.public[b.folder(p.PkgPath)] = p.Types
		}
	}
	return b, err
}

func (b *build) load(mode packages.LoadMode, patterns ...string) ([]*packages.Package, error) {
	b.config.Mode = packages.NeedName | mode
	loaded, err := packages.Load(&b.config, patterns...)
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return nil, fmt.Errorf("%s: %w", p.PkgPath, p.Errors[0])
		}
	}
	return loaded, err
}

// folder returns where in the module a package is, or "" if it is outside.
func (b *build) folder(path string) string {
	if path == b.module {
		return "."
	}
	if folder, ok := strings.CutPrefix(path, b.module+"/"); ok {
		return folder
	}
	return ""
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }
