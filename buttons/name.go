package buttons

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/gopsp/gopsp/internal/suggest"
)

// A names is a table of things that people can name in a file.
type names struct {
	kind string         // what errors call one of them
	rows [][]string     // each thing's own name, then any others
	row  map[string]int // by folded name
}

// newNames reads a table that has a line for each thing, with its names between spaces.
func newNames(kind, table string) *names {
	n := &names{kind: kind, row: map[string]int{}}
	for line := range strings.Lines(table) {
		row := strings.Fields(line)
		for _, name := range row {
			n.row[fold(name)] = len(n.rows)
		}
		n.rows = append(n.rows, row)
	}
	return n
}

// find returns the row that holds name, however it is spelt.
func (n *names) find(name string) (int, error) {
	if i, ok := n.row[fold(name)]; ok {
		return i, nil
	}
	return 0, suggest.Unknown(n.kind, strings.TrimSpace(name), slices.Concat(n.rows...))
}

// fold removes letter case, what people put around and between the words of a
// name, and the selector that emoji pickers put after a sign.
func fold(name string) string {
	name = strings.TrimSpace(name)
	if name == "-" {
		return name
	}
	return strings.Map(func(r rune) rune {
		switch r {
		case ' ', '-', '_', '\uFE0E', '\uFE0F':
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// join names the members of a set whose bits stand for the rows, lowest first.
func (n *names) join(set uint32) string {
	var parts []string
	for i, row := range n.rows {
		if set>>i&1 != 0 {
			parts = append(parts, row[0])
		}
	}
	return cmp.Or(strings.Join(parts, "+"), "none")
}
