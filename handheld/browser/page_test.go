//go:build js

package browser_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld/browser"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type blank struct{ engine.Base }

func (blank) Update(*engine.Engine) error { return nil }
func (blank) Render(s *screen.Screen)     { s.Clear(screen.White) }

func ExampleOpen() {
	game := engine.Game{Name: "Blank", New: func() engine.App { return blank{} }}

	page, err := browser.Open(browser.Config{Title: game.Name})
	if err == nil {
		err = engine.Run(context.Background(), game, page, engine.Config{})
	}
	if err != nil {
		fmt.Println(err)
	}
}

// The tests that need a document are in e2e/browser.
func TestOpenFailsWithoutADocument(t *testing.T) {
	if _, err := browser.Open(browser.Config{}); err == nil || !strings.Contains(err.Error(), "no document") {
		t.Errorf("got the error %v, want one that says there is no document", err)
	}
}
