package docs_test

// Each guide's examples are in the file of its name, with tests that run them.

import (
	"os"

	"github.com/gopsp/gopsp/engine"
)

// gameOf returns a game whose App is a new A, and whose files are those of a sample.
func gameOf[A any, P interface {
	*A
	engine.App
}](sample string) engine.Game {
	return engine.Game{Name: "Example", Res: os.DirFS("../samples/" + sample), New: func() engine.App { return P(new(A)) }}
}
