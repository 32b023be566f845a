// Package suggest words the error for a misspelt name.
package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxWord is how many characters of a bad word are compared and shown.
const maxWord = 40

// Unknown returns an error such as
//
//	unknown key "Spcae" (did you mean "Space"?)
//
// where kind is "key" and the suggestion is the nearest of known, ignoring case.
// Of equally near names, the first wins.
func Unknown(kind, word string, known []string) error {
	if r := []rune(word); len(r) > maxWord {
		word = string(r[:maxWord]) + "…"
	}
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %q", kind, word)
	}
	nearest := slices.MinFunc(known, func(a, b string) int {
		return distance(word, a) - distance(word, b)
	})
	return fmt.Errorf("unknown %s %q (did you mean %q?)", kind, word, nearest)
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
