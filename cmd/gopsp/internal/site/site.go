// Package site turns a game into a static web site.
//
// The site asks nothing of its host. Its addresses are relative, the program's MIME
// type does not matter, and the page itself unpacks a compressed copy of the program.
package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
)

// The notices are a copy, since embed cannot reach a parent folder.
//go:generate cp ../../../../NOTICE page/font-notices.txt

var (
	//go:embed page/index.html
	indexHTML string
	//go:embed page/loader.js
	loaderJS string
	//go:embed page/font-notices.txt
	notices string
)

// A Config says what to build and where.
type Config struct {
	// Package is the game's main package, as go build takes it. Empty means the
	// current folder.
	Package string

	// Dir is the site's folder, which is created if missing.
	Dir string

	// Title names the page. If it is empty, the page takes the game's name once the
	// game has started.
	Title string
}

// Build compiles a game with the go command and writes its site: index.html,
// loader.js, wasm_exec.js, game.wasm, game.wasm.gz and font-notices.txt.
//
// It replaces those files if they belong to a site that it wrote, fails if they do
// not, and leaves all others alone. A game that does not compile changes nothing.
func Build(ctx context.Context, c Config) error {
	if c.Dir == "" {
		return errors.New("no folder was named for the site")
	}
	if err := checkOwner(c.Dir); err != nil {
		return err
	}
	program, err := compile(ctx, cmp.Or(c.Package, "."))
	if err != nil {
		return err
	}
	support, err := supportScript(ctx)
	if err != nil {
		return err
	}
	packed, err := compress(program)
	if err != nil {
		return err
	}
	index, err := page(c.Title, program)
	if err != nil {
		return err
	}
	return install(c.Dir, [len(fileNames)][]byte{index, []byte(loaderJS), support, program, packed, []byte(notices)})
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// page returns index.html. The version in its addresses keeps a cache from mixing
// the files of two builds.
func page(title string, program []byte) ([]byte, error) {
	t, err := template.New("index.html").Parse(indexHTML)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(append([]byte(loaderJS), program...))
	var html bytes.Buffer
	err = t.Execute(&html, struct {
		Title, Version string
		Size           int
	}{title, fmt.Sprintf("%x", sum[:6]), len(program)})
	return html.Bytes(), err
}
