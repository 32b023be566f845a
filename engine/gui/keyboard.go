package gui

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/typing"
)

// A Mode is a set of characters that a [Keyboard] types.
type Mode int

// The modes, in the order in which R goes through them. More may be added.
const (
	English Mode = iota
	Chinese      // only on a keyboard that has Pinyin
	Numbers
)

// A Keyboard lets the player type a line of text, in the way of JGE's input
// system. The nub picks one of nine cells, and Triangle, Square, Cross and
// Circle type its top, left, bottom and right characters. In the middle cell
// Triangle deletes and Cross is a space. Holding L gives capitals, R changes
// the mode, and left and right move the cursor.
//
// While it is updated and drawn, the real keyboard types into it too: see [buttons.State.Typed].
// Characters that Style.Font lacks are refused.
//
// The zero Keyboard is ready to use, and its fields may be changed between calls.
type Keyboard struct {
	Title string

	// Text is what has been typed; set it to give the player a start. Update
	// keeps it one line of valid UTF-8.
	Text string

	// Limit is the number of characters, not bytes, at which typing is refused.
	// Zero means no limit.
	Limit int

	Mode Mode

	// Pinyin, if not nil, adds the Chinese mode: set it to the Lookup function
	// of package gui/pinyin. It returns the first syllable that starts with
	// prefix, or "" if none does, and its characters, the likeliest first.
	Pinyin func(prefix string) (syllable, characters string)

	// Style.Font is for the title, the text and the Chinese candidates. The
	// keys are in the default font.
	Style Style

	steering steering
	shift    bool
	deleting bool // Triangle has been down since it deleted, so it repeats
	tail     int  // bytes of Text after the cursor
	spelling spelling

	drawsSinceUpdate int

	edited   bool   // the player has changed Text since the last Chosen or Canceled
	unedited string // Text before the first of those changes, for Escape to put back
}

// faceButtons returns the buttons that type, in the order of a cell's characters.
func faceButtons() [4]buttons.Button {
	return [...]buttons.Button{buttons.Triangle, buttons.Square, buttons.Cross, buttons.Circle}
}

// The characters of the nine cells, in reading order.
const (
	lowerKeys  = ",abc" + ".def" + "!ghi" + "-jkl" + "\bm n" + "?opq" + "(rst" + ":uvw" + ")xyz"
	upperKeys  = "^ABC" + "@DEF" + "*GHI" + "_JKL" + "\bM N" + `"OPQ` + "=RST" + ";UVW" + "/XYZ"
	numberKeys = "=+0-" + "^*1/" + "|(2)" + "%[3]" + "\b4 5" + "&{6}" + "!<7>" + "$#8~" + `:'9"`

	deleteKey = "\b"
)

// key returns the character of the given face button in the given cell.
func (k *Keyboard) key(cell, button int) string {
	keys := lowerKeys
	switch {
	case k.mode() == Numbers:
		keys = numberKeys
	case k.shift:
		keys = upperKeys
	}
	return keys[4*cell+button:][:1]
}

// cell returns the cell at which the nub points.
func (k *Keyboard) cell() int {
	nub := k.steering.nub
	return 4 + 3*along(nub, buttons.Up, buttons.Down) + along(nub, buttons.Left, buttons.Right)
}

// mode returns Mode if the keyboard has it, and else English.
func (k *Keyboard) mode() Mode {
	if k.Mode == Numbers || k.Mode == Chinese && k.Pinyin != nil {
		return k.Mode
	}
	return English
}

// cursor returns the cursor's offset in Text, which the game may have changed.
func (k *Keyboard) cursor() int {
	at := max(0, len(k.Text)-k.tail)
	for at < len(k.Text) && !utf8.RuneStart(k.Text[at]) {
		at++
	}
	return at
}

// Update takes one frame's input. It returns [Chosen] for Start, or Cross with
// down held, and [Canceled] for Select. Either leaves Text as it is, and drops
// an unfinished syllable. On the real keyboard they are Enter and Escape, but
// Escape puts Text back as it was before the player's first change. The other
// events suit sounds.
func (k *Keyboard) Update(in buttons.State) Event {
	k.drawsSinceUpdate = 0
	k.Text = strings.ReplaceAll(strings.ToValidUTF8(k.Text, "\uFFFD"), "\n", " ")
	if k.Mode = k.mode(); k.Mode != Chinese {
		k.spelling.clear()
	}
	cell := k.cell()
	steps := k.steering.step(in)
	k.shift = in.Held(buttons.L)
	k.deleting = k.deleting && in.Held(buttons.Triangle) && k.cell() == cell

	typed := None
	if r := in.Typed(); r != 0 {
		if typed = k.obeyTyped(r); r == typing.Enter || r == typing.Escape {
			return typed // the Start or Select that comes with it is the same press
		}
	}
	return cmp.Or(k.obeyButtons(in, steps, cell), typed)
}

// obeyButtons takes a frame's buttons and the steps of its directions. The given cell is the one at
// which the nub pointed in the frame before.
func (k *Keyboard) obeyButtons(in buttons.State, steps buttons.Button, cell int) Event {
	switch {
	case in.Clicked(buttons.Select):
		return k.finish(Canceled)
	case in.Clicked(buttons.Start),
		in.Clicked(buttons.Cross) && in.Held(buttons.Down) && k.spelling.letters == "":
		return k.finish(Chosen)
	case in.Clicked(buttons.R):
		k.nextMode()
		return Moved
	case k.spelling.choosing:
		return k.choose(in, steps)
	}
	if event := k.press(in); event != None {
		return event
	}
	if k.spelling.letters != "" && in.AnyClicked(buttons.Right|buttons.Down) {
		return k.spelling.startChoosing()
	}
	// The nub is busy with the cells, so only the d-pad moves the cursor.
	if k.moveCursor(along(steps&in.Buttons(), buttons.Left, buttons.Right)) || k.cell() != cell {
		return Moved
	}
	return None
}

func (k *Keyboard) finish(event Event) Event {
	k.spelling.clear()
	k.steering.forget()
	k.tail, k.deleting, k.edited = 0, false, false
	return event
}

func (k *Keyboard) nextMode() {
	k.spelling.clear()
	k.Mode = k.modeAfter(k.Mode)
}

func (k *Keyboard) modeAfter(mode Mode) Mode {
	if mode == English && k.Pinyin == nil {
		return Numbers
	}
	return (mode + 1) % (Numbers + 1)
}

// press obeys every face button that went down: quick fingers can land two in a frame.
func (k *Keyboard) press(in buttons.State) Event {
	if k.deleting && in.Repeated(buttons.Triangle) && k.erase() == Edited {
		return Edited
	}
	event := None
	for i, b := range faceButtons() {
		if !in.Clicked(b) || k.spelling.choosing {
			continue
		}
		if e := k.typeKey(k.key(k.cell(), i)); event != Edited {
			event = e
		}
	}
	return event
}

func (k *Keyboard) typeKey(key string) Event {
	switch {
	case key == deleteKey:
		k.deleting = true
		return k.erase()
	case k.Mode == Chinese && "a" <= key && key <= "z":
		if k.full() {
			return Refused
		}
		return k.spell(k.spelling.letters + key)
	case k.spelling.letters == "":
		return k.insert(key)
	case key == " ":
		return k.spelling.startChoosing()
	}
	return Refused
}

func (k *Keyboard) full() bool { return k.Limit > 0 && utf8.RuneCountInString(k.Text) >= k.Limit }

func (k *Keyboard) insert(char string) Event {
	if k.full() {
		return Refused
	}
	at := k.cursor()
	return k.replace(at, at, char)
}

// replace changes some bytes of Text, and leaves the cursor after them.
func (k *Keyboard) replace(from, to int, with string) Event {
	if !k.edited {
		k.edited, k.unedited = true, k.Text
	}
	k.tail = len(k.Text) - to
	k.Text = k.Text[:from] + with + k.Text[to:]
	return Edited
}

// erase deletes the last letter of the syllable, or else the character before the cursor.
func (k *Keyboard) erase() Event {
	if letters := k.spelling.letters; letters != "" {
		return k.spell(letters[:len(letters)-1])
	}
	at := k.cursor()
	if at == 0 {
		return Refused
	}
	_, size := utf8.DecodeLastRuneInString(k.Text[:at])
	return k.replace(at-size, at, "")
}

// moveCursor moves the cursor by one character, and reports whether it could.
func (k *Keyboard) moveCursor(step int) bool {
	at, size := k.cursor(), 0
	switch step {
	case -1:
		_, size = utf8.DecodeLastRuneInString(k.Text[:at])
	case 1:
		_, size = utf8.DecodeRuneInString(k.Text[at:])
	}
	k.tail = len(k.Text) - at - step*size
	return size > 0
}
