package engine_test

import (
	"fmt"
	"log"
	"os"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
)

// A game that is to be shipped has an ID, a version and an icon, which the launcher and
// "gopsp build" use. This one also has keys of its own, which its prompts follow.
func ExampleGame() {
	game := engine.Game{
		Name:    "Walker",
		New:     func() engine.App { return new(walker) },
		Res:     os.DirFS("assets"), // a shipped game embeds these
		ID:      "walker",
		Version: "1.2.0",
		Icon:    "icon.png",
		Keymap:  buttons.MustParseKeymap(`right = ["D", "Right"]`),
	}
	r, err := engine.Start(game, engine.Config{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Hold", r.Engine().Prompt(buttons.Right), "to walk")
	// Output: Hold D to walk
}
