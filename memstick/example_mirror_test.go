package memstick_test

import (
	"fmt"
	"log"
	"maps"

	"github.com/gopsp/gopsp/memstick"
)

// A table is the simplest Mirror.
type table map[string][]byte

func (t table) Commit(records map[string][]byte) error {
	maps.Copy(t, records)
	maps.DeleteFunc(t, func(_ string, value []byte) bool { return value == nil })
	return nil
}

func (table) Report(err error) { log.Print(err) }
func (table) Close() error     { return nil }

func ExampleMirrored() {
	kept := table{}
	for range 2 {
		stick, err := memstick.Mirrored(kept, kept)
		if err != nil {
			log.Fatal(err)
		}
		visits, _ := stick.ReadFile("ms0:/visits.txt") // missing the first time
		fmt.Println(len(visits), "earlier visits")
		if err := stick.WriteFile("ms0:/visits.txt", append(visits, '|')); err != nil {
			log.Fatal(err)
		}
		if err := stick.Close(); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// 0 earlier visits
	// 1 earlier visits
}
