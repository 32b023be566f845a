package tilemap

import (
	"math"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Properties are the custom properties of a map, layer, tile or object, by name.
// A missing one gives the zero Value, which reads as "", 0 or false.
type Properties map[string]Value

// A Value is the value of a property. [Load] has checked it against its type. Each
// method gives zero for a value that it cannot read.
type Value struct {
	text    string
	members Properties
	items   []Value
}

// String returns v as it is written. For a file it is the name to open in the file
// system that the map came from.
func (v Value) String() string { return v.text }

// Bool returns the value of a bool.
func (v Value) Bool() bool { return v.text == "true" || v.text == "1" }

// Int returns the value of an int, or the ID that an object property refers to.
func (v Value) Int() int { return geom.Int(v.Float()) }

// Float returns the value of a float or an int.
func (v Value) Float() float64 {
	x, _ := parseFloat(v.text)
	return x
}

// Color returns the value of a color.
func (v Value) Color() screen.Color {
	c, _ := parseColor(v.text)
	return c
}

// Members returns those members of a class that are not at their default, which
// are all that Tiled saves in a map.
func (v Value) Members() Properties { return v.members }

// List returns the items of a list, a type of property that came with Tiled 1.12.
func (v Value) List() []Value { return v.items }

func parseFloat(s string) (float64, bool) {
	if s == "" {
		return 0, false // without the allocation of an error
	}
	x, err := strconv.ParseFloat(s, 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, false
	}
	return x, true
}

// parseColor reads #RRGGBB or #AARRGGBB, with or without the #.
func parseColor(s string) (screen.Color, bool) {
	s = strings.TrimPrefix(s, "#")
	if len(s) != 6 && len(s) != 8 {
		return 0, false
	}
	n, err := strconv.ParseUint(s, 16, 32)
	if err != nil {
		return 0, false
	}
	if len(s) == 6 {
		n |= 0xFF000000
	}
	return screen.Color(n), true
}
