// Api compares the module's exported API with the baseline in its api folder, by
// the rules of golang.org/x/exp/apidiff.
//
// Usage:
//
//	api [-update [-force]] MODULE-FOLDER
//
// It fails on a break, and on an addition that the baseline does not protect yet.
// With -update it rewrites the baseline, but not over a break unless forced.
//
// The baseline is Go declarations, a file for each package, and not the export data
// that the apidiff command writes. That holds paths and private names, changes with
// the Go release, and cannot be read in a review.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

func main() {
	update := flag.Bool("update", false, "rewrite the baseline")
	force := flag.Bool("force", false, "with -update, accept a break")
	flag.Parse()
	if flag.NArg() != 1 || *force && !*update {
		fmt.Fprintln(os.Stderr, "usage: api [-update [-force]] MODULE-FOLDER")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *update, *force); err != nil {
		fmt.Fprintln(os.Stderr, "api:", err)
		os.Exit(1)
	}
}

// jsOnly is the package that exports nothing in other builds.
const jsOnly = "handheld/browser"

func run(root string, update, force bool) error {
	// The baseline is of the js build, which has every package and is the same anywhere.
	js, err := load(root, "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if err != nil {
		return err
	}
	native, err := load(root)
	if err != nil {
		return err
	}
	current, err := describe(js)
	if err != nil {
		return err
	}
	// This also shows that the declarations lose nothing.
	shared := maps.Clone(current)
	delete(shared, jsOnly)
	if breaks, additions, err := compare(shared, native); err != nil || breaks+additions != "" {
		return errors.Join(err, fmt.Errorf("this machine's build must export what the js build does:\n%s%s", breaks, additions))
	}
	if force {
		return current.write(root)
	}

	kept, err := readBaseline(root)
	if err != nil {
		return err
	}
	breaks, additions, err := compare(kept, js)
	switch {
	case err != nil:
		return err
	case breaks != "":
		return fmt.Errorf("these changes break programs:\n%sUndo them. Only if no release has what they break, run 'make api-update FORCE=1'", breaks)
	case update:
		return current.write(root)
	case additions != "":
		return fmt.Errorf("these additions are not in the baseline:\n%sTo keep them for ever, run 'make api-update'", additions)
	}
	return nil
}

// compare lists the changes from old to b, one a line.
func compare(old baseline, b *build) (breaks, additions string, err error) {
	before, err := old.check(b)
	if err != nil {
		return "", "", err
	}
	module := func(packages map[string]*types.Package) *apidiff.Module {
		return &apidiff.Module{Path: b.module, Packages: slices.Collect(maps.Values(packages))}
	}
	for _, c := range apidiff.ModuleChanges(module(before), module(b.public)).Changes {
		line := "\t" + strings.ReplaceAll(strings.TrimPrefix(c.Message, "./"), b.module+"/", "") + "\n"
		if c.Compatible {
			additions += line
		} else {
			breaks += line
		}
	}
	return breaks, additions, nil
}
