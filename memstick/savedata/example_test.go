package savedata_test

import (
	"errors"
	"fmt"
	"io/fs"
	"log"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
)

func Example() {
	stick := memstick.InMemory()
	saves, err := savedata.New(stick, "STARS", "Star Catcher")
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range []string{"Level 1", "Level 2"} {
		if err := saves.Save("00", savedata.Save{Title: level, Version: 1, Data: []byte(level)}); err != nil {
			log.Fatal(err)
		}
	}

	// Something spoils the latest save.
	if err := stick.WriteFile("ms0:/PSP/SAVEDATA/STARS00/DATA.BIN", nil); err != nil {
		log.Fatal(err)
	}

	save, err := saves.Load("00")
	switch {
	case errors.Is(err, fs.ErrNotExist):
		fmt.Println("New game")
	case errors.Is(err, savedata.ErrRecovered):
		fmt.Println(err) // tell the player; save is good
	case err != nil:
		log.Fatal(err)
	}
	fmt.Println(save.Title)
	// Output:
	// load ms0:/PSP/SAVEDATA/STARS00: save is damaged (the file is cut short); the previous save was recovered
	// Level 1
}
