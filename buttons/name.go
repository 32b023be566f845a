package buttons

import (
	"slices"
	"strings"
)

// lookUp returns the index of the row that holds name, however it is spelt, or -1.
func lookUp(rows [][]string, name string) int {
	name = fold(name)
	return slices.IndexFunc(rows, func(row []string) bool {
		return slices.ContainsFunc(row, func(s string) bool { return strings.EqualFold(fold(s), name) })
	})
}

// fold removes what people put around and between the words of a name, and the
// selector that emoji pickers put after a sign.
func fold(name string) string {
	name = strings.TrimSpace(name)
	if len(name) == 1 {
		return name
	}
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -_\uFE0E\uFE0F", r) {
			return -1
		}
		return r
	}, name)
}
