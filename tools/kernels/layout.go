package main

import (
	"go/ast"
	"go/build"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strconv"
	"strings"
)

// A layout knows the constants and types of package raster. They are the same on every machine
// that has kernels, since Go's WebAssembly too has pointers of eight bytes.
type layout struct {
	scope *types.Scope
	sizes types.Sizes
}

func readLayout(dir string) (*layout, error) {
	folder, err := build.ImportDir(dir, 0)
	if err != nil {
		return nil, err
	}
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range folder.GoFiles {
		file, err := parser.ParseFile(positions, filepath.Join(dir, name), nil, 0)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	// Its imports are left unresolved: the declarations that matter here use none.
	config := types.Config{IgnoreFuncBodies: true, Error: func(error) {}}
	raster, _ := config.Check("raster", positions, files, nil)
	return &layout{raster.Scope(), types.SizesFor("gc", "amd64")}, nil
}

func (l *layout) lookUp(name string) types.Object {
	object := l.scope.Lookup(name)
	if object == nil {
		panic("package raster has no " + name)
	}
	return object
}

// constant returns the value of an integer constant.
func (l *layout) constant(name string) int {
	n, _ := constant.Int64Val(l.lookUp(name).(*types.Const).Val())
	return int(n)
}

// locate returns the offset and the size of a part of a type, such as "Command.Box.X0". In the
// path, a number is an index into an array. A slice stands for the address of its first item, and
// has a part named len.
func (l *layout) locate(path string) (offset, size int) {
	names := strings.Split(path, ".")
	t := l.lookUp(names[0]).Type()
	for _, name := range names[1:] {
		var within int64
		t, within = l.part(t, name)
		offset += int(within)
	}
	if _, isSlice := t.(*types.Slice); isSlice {
		t = types.Typ[types.Uintptr]
	}
	return offset, int(l.sizes.Sizeof(t))
}

func (l *layout) part(t types.Type, name string) (part types.Type, offset int64) {
	switch t := t.Underlying().(type) {
	case *types.Array:
		if i, err := strconv.ParseInt(name, 10, 64); err == nil {
			return t.Elem(), i * l.sizes.Sizeof(t.Elem())
		}
	case *types.Slice:
		if name == "len" {
			return types.Typ[types.Int], l.sizes.Sizeof(types.Typ[types.Uintptr])
		}
	case *types.Struct:
		var fields []*types.Var
		for field := range t.Fields() {
			if fields = append(fields, field); field.Name() == name {
				return field.Type(), l.sizes.Offsetsof(fields)[len(fields)-1]
			}
		}
	}
	panic(t.String() + " has no " + name)
}

func (l *layout) sizeOf(typeName string) int {
	_, size := l.locate(typeName)
	return size
}
