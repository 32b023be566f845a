// Package sight tells a search where a game is, from the texts on its screen, and keeps count of
// what the search has covered.
//
// It tells frames apart at three levels, from coarse to fine:
//
//   - The words are the texts on the screen, with their numbers taken out.
//   - The scene is the words and the menu item in focus.
//   - The place is the scene and those of its numbers that take few values, such as a level or the
//     lives left. A number that takes many values is a counter, and is no part of a place.
package sight

import (
	"cmp"
	"hash/crc32"
	"slices"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/seen"
)

// A View is what tells one frame of a game from another.
type View struct {
	Words, Scene Key

	Numbers Numbers
	Focus   Focus

	// Features holds each thing by which the frame might be new to a search.
	Features []Feature
}

// A Feature is one text, the value of one number, a scene or a place.
type Feature struct {
	Key Key

	// Family is shared by features that replace each other, such as the names of rooms or the
	// readings of a clock. A search divides its tries among families, so a clock with thousands
	// of readings cannot crowd out the rooms.
	Family Family
}

// A Family is a group of features. That of a text depends on where on the screen it is, and that
// of a number on the words around it. The others have constants.
type Family uint8

const (
	columns, rows  = 3, 17 // the grid over the screen that has a family of texts in each cell
	textFamilies   = columns * rows
	numberFamilies = 32
)

const (
	scenes Family = textFamilies + numberFamilies + iota
	places
	// Named is the family of the features that a search names itself, such as by its Place.
	Named
	// Families is how many families there are.
	Families
)

// IsWholeView reports whether each feature of f stands for a whole view, not one text or number.
func (f Family) IsWholeView() bool { return f >= scenes }

// An Eye watches the frames of one game at a time, and notes them in its survey. The zero value
// is ready to use.
type Eye struct {
	Survey

	// OwnMenus makes the eye look through the App for menus that the game draws in its own way.
	OwnMenus bool

	view  View
	sum   uint32 // of the letters that view was made from, to notice a change cheaply
	texts []text

	menus menuFinder
	focus Focus
}

// A text is a text on the screen, split into its words and its numbers.
type text struct {
	words   Key
	numbers []uint64
	box     geom.Rect
}

// Jump tells e that the game has been taken to another moment, which had the focus f.
func (e *Eye) Jump(f Focus) { e.focus, e.menus.own, e.view.Features = f, nil, e.view.Features[:0] }

// Look returns the view of the frame that r has just run, and adds it to the survey. The view is
// good until the next call.
func (e *Eye) Look(r *run.Run) View { return e.look(r, false) }

// LookAt is [Eye.Look] for a search that names the places itself.
func (e *Eye) LookAt(r *run.Run, name string) View {
	v, key := e.look(r, true), KeyOf(name)
	e.addPlace(key, place{scene: key})
	return View{Words: key, Scene: key, Numbers: v.Numbers, Focus: v.Focus, Features: append(v.Features[:0], Feature{key, Named})}
}

func (e *Eye) look(r *run.Run, named bool) View {
	e.Frames++
	e.noteChoice(e.focus, r.Engine().Input())
	var sum uint32
	for letters := range r.Sheet().Visible {
		sum = crc32.Update(sum+1, crc32.IEEETable, letters)
	}
	changed := sum != e.sum || len(e.view.Features) == 0
	if changed {
		e.sum = sum
		e.read(r.Sheet())
	}
	if menu := e.menu(r); changed || menu.Focus != e.focus.index {
		e.focus, changed = e.noteMenu(menu), true
	}
	if changed {
		e.compose(named)
	}
	return e.view
}

func (e *Eye) menu(r *run.Run) *seen.Menu {
	if drawn := &r.Sheet().Menu; drawn.Drawn || !e.OwnMenus {
		e.menus.own = nil
		return drawn
	}
	return e.menus.find(r, e.words())
}

// read fills e.texts from a sheet. It sorts them, since a game may draw them in the order of a map.
func (e *Eye) read(sheet *seen.Sheet) {
	e.texts = e.texts[:0]
	for letters, box := range sheet.Visible {
		e.texts = slices.Grow(e.texts, 1)[:len(e.texts)+1]
		t := &e.texts[len(e.texts)-1]
		t.words, t.numbers = splitNumbers(letters, t.numbers[:0])
		t.box = box
	}
	slices.SortFunc(e.texts, func(a, b text) int {
		return cmp.Or(cmp.Compare(a.words, b.words), cmp.Compare(a.box.Min.Y, b.box.Min.Y), cmp.Compare(a.box.Min.X, b.box.Min.X))
	})
}

// words returns the key of the words on the screen. Texts with the same words count once.
func (e *Eye) words() (all Key) {
	for i := range e.texts {
		if i == 0 || e.texts[i].words != e.texts[i-1].words {
			all = all.With(e.texts[i].words)
		}
	}
	return all
}

// compose makes e.view from the texts and the focus. It adds the place to the survey, unless the
// search has named its places.
func (e *Eye) compose(named bool) {
	words := e.words()
	here := place{scene: words.With(e.focus.item)}
	features := e.view.Features[:0]
	features = append(features, Feature{here.scene, scenes})
	nth := Key(0) // among the texts with the same words
	for i, t := range e.texts {
		nth++
		if i == 0 || t.words != e.texts[i-1].words {
			features, nth = append(features, Feature{t.words, familyAt(t.box.Center())}), 0
		}
		for j, value := range t.numbers {
			n := number{slot: t.words.With(nth).With(Key(j)), value: value}
			features = append(features, Feature{n.slot.With(Key(value)), textFamilies + Family(n.slot%numberFamilies)})
			e.addValue(n)
			here.numbers = append(here.numbers, n)
		}
	}
	key := e.keyOf(here)
	if !named {
		e.addPlace(key, here)
	}
	features = append(features, Feature{key.With(1), places}) // With, or a place with no numbers would have its scene's key
	e.view = View{Words: words, Scene: here.scene, Numbers: here.numbers.firstFew(), Focus: e.focus, Features: features}
}

func familyAt(p geom.Vec) Family {
	column, row := geom.Clamp(p.X/160, 0, columns-1), geom.Clamp(p.Y/16, 0, rows-1)
	return (Family(column)*rows + Family(row)) % textFamilies // a point may be NaN
}
