// Package suggest words the error for a misspelt name, and the list of right ones.
package suggest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	maxWord = 40  // how many characters of a bad word are compared and shown
	maxList = 120 // the length of a list of names that is still worth reading

	// minWord is the shortest word for which a shared beginning, or one wrong letter, counts as
	// near. A shorter word would be near to too many names.
	minWord = 3
)

// Unknown returns the error for a word that is none of the known names. It suggests
// the nearest of them, ignoring case, if that is near; of equally near names, the
// first. Otherwise it lists the names, if they are few:
//
//	unknown key "Spcae" (did you mean "Space"?)
//	unknown loop "fast" (want "fixed", "timer" or "variable")
//	unknown key "Banana"
func Unknown(kind, word string, known []string) error {
	if start := fmt.Sprintf("%.*s", maxWord, word); start != word {
		word = start + "…"
	}
	near := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return !isNear(word, name) })
	if len(near) > 0 {
		return Instead(kind, word, slices.MinFunc(near, func(a, b string) int {
			return distance(word, a) - distance(word, b)
		}))
	}
	quoted := make([]string, len(known))
	for i, name := range known {
		quoted[i] = strconv.Quote(name)
	}
	if names := OneOf(quoted); names != "" && len(names) <= maxList {
		return fmt.Errorf("unknown %s %q (want %s)", kind, word, names)
	}
	return fmt.Errorf("unknown %s %q", kind, word)
}

// Instead is [Unknown] for a caller that knows which name was meant.
func Instead(kind, word, meant string) error {
	return fmt.Errorf("unknown %s %q (did you mean %q?)", kind, word, meant)
}

// isNear reports whether word could be an attempt at name: one begins with the other,
// or they differ in one letter, or in a third of their letters at most.
func isNear(word, name string) bool {
	short, long := strings.ToLower(word), strings.ToLower(name)
	if utf8.RuneCountInString(short) > utf8.RuneCountInString(long) {
		short, long = long, short
	}
	if utf8.RuneCountInString(short) >= minWord && (strings.HasPrefix(long, short) || levenshtein.ComputeDistance(short, long) == 1) {
		return true
	}
	const perSlip = 2 // what distance gives for a missing letter or a swapped pair
	return distance(short, long) <= perSlip*utf8.RuneCountInString(long)/3
}

// distance adds the edit distance of the sorted letters to the plain one, so
// that swapped letters count for less than wrong ones.
func distance(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	return levenshtein.ComputeDistance(a, b) + levenshtein.ComputeDistance(sorted(a), sorted(b))
}

func sorted(s string) string {
	r := []rune(s)
	slices.Sort(r)
	return string(r)
}

// OneOf returns names in the form "a, b or c".
func OneOf(names []string) string {
	var text strings.Builder
	for i, name := range names {
		switch {
		case i == 0:
		case i == len(names)-1:
			text.WriteString(" or ")
		default:
			text.WriteString(", ")
		}
		text.WriteString(name)
	}
	return text.String()
}
