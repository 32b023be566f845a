package saves_test

import (
	"fmt"
	"log"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
	"github.com/gopsp/gopsp/samples/internal/saves"
)

func Example() {
	store, err := savedata.New(memstick.InMemory(), "STARS", "Stars")
	if err != nil {
		log.Fatal(err)
	}
	if err := saves.Write(store, "BEST", savedata.Save{Version: 2}, []int{30, 20}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(saves.Read[[]int](store, "BEST", 2))
	_, err = saves.Read[[]int](store, "BEST", 1)
	fmt.Println(saves.Explain(err))
	// Output:
	// &[30 20] <nil>
	// The save was made by a newer version of the game.
}
