package sight

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/seen"
)

const (
	// A number that has had more values than this is a counter or a clock, and no part of a place.
	maxValues = 24

	// A survey keeps at most this many places, and as many numbers and menu items.
	maxPlaces = 50_000
)

// A Survey is what a search has covered. The zero value is empty.
type Survey struct {
	Frames int

	places map[Key]place
	values map[Key][]uint64 // the values that each slot has had, up to maxValues+1 of them
	items  map[Key]item
}

// A place is a scene and its numbers.
type place struct {
	scene   Key
	numbers Numbers
}

// An item is an item of a menu. Labels that differ only in their numbers, as "Volume 3" and "Volume
// 4" do, count as one item.
type item struct {
	label  string
	chosen bool
}

// put sets an entry of a map, which it makes if it is nil. It adds no new key to a full map.
func put[V place | item | []uint64](m *map[Key]V, key Key, value V) {
	if *m == nil {
		*m = map[Key]V{}
	}
	if _, known := (*m)[key]; known || len(*m) < maxPlaces {
		(*m)[key] = value
	}
}

func (s *Survey) addValue(n number) {
	if values := s.values[n.slot]; len(values) <= maxValues && !slices.Contains(values, n.value) {
		put(&s.values, n.slot, append(values, n.value))
	}
}

// keyOf returns the key of a place, without the numbers that are known by now to be counters.
func (s *Survey) keyOf(p place) Key {
	key := p.scene
	for _, n := range p.numbers {
		if len(s.values[n.slot]) <= maxValues {
			key = key.With(n.slot).With(Key(n.value))
		}
	}
	return key
}

// PlaceOf returns the key of the place of a view.
func (s *Survey) PlaceOf(scene Key, numbers Numbers) Key { return s.keyOf(place{scene, numbers}) }

func (s *Survey) addPlace(key Key, p place) {
	if _, known := s.places[key]; !known {
		put(&s.places, key, p)
	}
}

// Add adds all that another survey has covered.
func (s *Survey) Add(other *Survey) {
	s.Frames += other.Frames
	for _, slot := range slices.Sorted(maps.Keys(other.values)) {
		for _, value := range other.values[slot] {
			s.addValue(number{slot, value})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(other.places)) {
		s.addPlace(s.keyOf(other.places[key]), other.places[key])
	}
	for _, key := range slices.Sorted(maps.Keys(other.items)) {
		if mine, known := s.items[key]; !known || !mine.chosen {
			put(&s.items, key, other.items[key])
		}
	}
}

// Places returns the number of different places as part of a sentence, such as "3 places".
func (s *Survey) Places() string {
	if len(s.places) == maxPlaces {
		return fmt.Sprintf("over %d places", maxPlaces)
	}
	different := map[Key]bool{} // some differ only in a number that has since proved to be a counter
	for _, p := range s.places {
		different[s.keyOf(p)] = true
	}
	if len(different) == 1 {
		return "1 place"
	}
	return fmt.Sprintf("%d places", len(different))
}

// Choices says which items of menus were never chosen. It returns "" if none was seen.
func (s *Survey) Choices() string {
	var never []seen.Text
	for _, one := range s.items {
		if !one.chosen {
			never = append(never, seen.Text{Text: one.label})
		}
	}
	slices.SortFunc(never, func(a, b seen.Text) int { return strings.Compare(a.Text, b.Text) })
	switch {
	case len(s.items) == 0:
		return ""
	case len(never) == 0:
		return "every menu item that it saw was chosen"
	}
	return "menu items never chosen: " + seen.List(never)
}
