package loop

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/suggest"
)

// A Kind is a way of pacing frames.
type Kind int

// The kinds of loop.
const (
	// Fixed gives every update the frame interval, and keeps to the clock without
	// drift. When it falls behind it makes up to five updates for one draw, and
	// forgets any time beyond that.
	Fixed Kind = iota

	// Timer gives every update the frame interval. After each frame it waits for
	// the interval less the time that the frame took, or for 1 ms if the frame
	// overran. It never catches up.
	Timer

	// Variable gives every update the time since the one before, as JGE does, but
	// no more than five frame intervals. It waits as Timer does.
	Variable
)

var kindNames = []string{Fixed: "fixed", Timer: "timer", Variable: "variable"}

// String returns "fixed", "timer" or "variable".
func (k Kind) String() string {
	if k < 0 || int(k) >= len(kindNames) {
		return fmt.Sprintf("Kind(%d)", int(k))
	}
	return kindNames[k]
}

// Set makes k the kind with the given name, so that a *Kind is a [flag.Value].
func (k *Kind) Set(name string) error {
	i := slices.Index(kindNames, strings.ToLower(name))
	if i < 0 {
		return suggest.Unknown("loop", name, kindNames)
	}
	*k = Kind(i)
	return nil
}
