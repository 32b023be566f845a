//go:build generate

package main

import (
	"log"
	"strings"
)

const cell = 16 // pixels

// The letters of a plan's terrain. Any other is floor: grass, or stone in the cave.
const (
	lush    = "," // long grass, or moss
	dirt    = ":"
	sand    = "s"
	cobbles = "c"
	shallow = "~"
	deep    = "w"
	planks  = "="
	forest  = "#"
	cliff   = "^"
	flowers = "*"
	crops   = "v"

	wet        = shallow + deep + planks
	impassable = shallow + deep + forest + cliff + crops
)

// scenery names the things that a plan's capital letters stand for.
var scenery = map[byte]string{
	'T': "oak", 'M': "maple", 'P': "pine", 'B': "bush", 'R': "rock", 'U': "stump", 'F': "fence",
	'K': "barrel", 'L': "lamp", 'A': "spike", 'O': "pillar", 'H': "menhir",
}

// A plan describes a map.
type plan struct {
	name    string
	w, h    int
	rows    []string
	entries []entry
}

// An entry is a line of a plan other than a row of cells.
type entry struct {
	words      []string
	properties []property
}

// loadPlan reads a file in plans. Its lines are these, where positions are in cells, and each
// but the first may end in properties, written "; name value".
//
//	|LETTERS                      a row of cells
//	map BACKGROUND
//	decal PICTURE X Y             a picture painted on the ground, from its upper left corner
//	prop PICTURE X Y W H          a thing that blocks W by H cells, of which X Y is the lower left
//	thing CLASS X Y [NAME]        a thing that the game knows; a person's name is its picture
//	point CLASS X Y [NAME]
//	exit NAME X Y W H
func loadPlan(name string) *plan {
	p := &plan{name: name}
	for _, line := range sourceLines("plans/" + name + ".txt") {
		if row, ok := strings.CutPrefix(line, "|"); ok {
			p.rows = append(p.rows, row)
			if len(row) != len(p.rows[0]) {
				log.Fatalf("plans/%s.txt: row %d is not as long as the first", name, len(p.rows))
			}
			continue
		}
		parts := strings.Split(line, "; ")
		e := entry{words: strings.Fields(parts[0])}
		for _, part := range parts[1:] {
			key, value, _ := strings.Cut(part, " ")
			e.properties = append(e.properties, newProperty(key, value))
		}
		p.entries = append(p.entries, e)
	}
	p.w, p.h = len(p.rows[0]), len(p.rows)
	return p
}

// is reports whether a cell has one of letters. The cells of the rim continue outwards.
func (p *plan) is(letters string, i, j int) bool {
	return strings.IndexByte(letters, p.rows[max(0, min(j, p.h-1))][max(0, min(i, p.w-1))]) >= 0
}

func (p *plan) underground() bool { return p.name == "cave" }
