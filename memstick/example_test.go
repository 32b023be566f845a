package memstick_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/gopsp/gopsp/memstick"
)

func Example() {
	stick := memstick.InMemory()
	if err := stick.MkdirAll("ms0:/PSP/GAME"); err != nil {
		log.Fatal(err)
	}
	if err := stick.WriteFile("ms0:/PSP/GAME/best.txt", []byte("1200")); err != nil {
		log.Fatal(err)
	}
	data, err := stick.ReadFile(`psp\game\BEST.TXT`) // the same file
	fmt.Println(string(data), err)
	// Output: 1200 <nil>
}

// A write that fails leaves the old file whole.
func ExampleStick_SetCondition() {
	stick := memstick.InMemory()
	if err := stick.WriteFile("ms0:/best.txt", []byte("1200")); err != nil {
		log.Fatal(err)
	}
	stick.SetCondition(memstick.Full)
	err := stick.WriteFile("ms0:/best.txt", []byte("3400"))
	fmt.Println(errors.Is(err, memstick.ErrFull))

	data, err := stick.ReadFile("ms0:/best.txt")
	fmt.Println(string(data), err)
	// Output:
	// true
	// 1200 <nil>
}
