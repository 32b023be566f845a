package buttons

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/textfile"
)

const (
	maxKeymapSize = 64 << 10
	keymapVersion = 1
)

// ReadKeymap reads a keymap file of at most 64 KiB. It is TOML:
//
//	cross = ["Z", "pad:south"]
//	triangle = "T"
//	nub = "pad:right-stick"
//	dead_zone = 0.1
//
// What the file leaves out keeps its default, unless the file gave that key to
// something else. A line that names only keys keeps the default of the gamepad,
// and the other way round.
//
// Errors and warnings start with name and a line. A warning is about something that
// is allowed but may surprise, such as a button that took a hotkey's key.
func ReadKeymap(name string, r io.Reader) (m *Keymap, warnings []string, err error) {
	return readKeymapOver(DefaultKeymap(), name, r)
}

// readKeymapOver is [ReadKeymap] with other defaults, such as a game's own.
func readKeymapOver(defaults *Keymap, name string, r io.Reader) (m *Keymap, warnings []string, err error) {
	f, err := readKeymapFile(defaults, name, r)
	if err != nil {
		return nil, nil, err
	}
	return f.keymap, f.warnings, nil
}

// MustParseKeymap is like [ReadKeymap], but takes the file's text, drops the warnings and
// panics on an error. It is for a game's own default keys, in engine.Game.Keymap.
func MustParseKeymap(text string) *Keymap {
	m, _, err := ReadKeymap("buttons.MustParseKeymap", strings.NewReader(text))
	if err != nil {
		panic(err)
	}
	return m
}

func readKeymapFile(defaults *Keymap, name string, r io.Reader) (*keymapFile, error) {
	data, err := textfile.ReadAll(name, r, maxKeymapSize)
	if err != nil {
		return nil, err
	}
	doc, err := parseDocument(name, textfile.DecodeLegacy(data))
	if err != nil {
		return nil, err
	}
	f := &keymapFile{document: doc, defaults: defaults, keymap: new(*defaults), named: map[string]setting{}}
	// The version comes first, since a newer file may hold names that are unknown here.
	if i := slices.IndexFunc(doc.settings, func(s setting) bool { return fold(s.name) == "version" }); i > 0 {
		doc.settings = slices.Concat(doc.settings[i:i+1], doc.settings[:i], doc.settings[i+1:])
	}
	for _, s := range doc.settings {
		if err := f.read(s); err != nil {
			return nil, err
		}
	}
	f.warnings = f.merge()
	return f, nil
}

// settingNames has the buttons first, in the order of everyButton.
var settingNames = newNames("name", buttonTable+hotkeyTable+`nub_up
nub_down
nub_left
nub_right
nub
dead_zone
invert_x
invert_y
version`)

var stickNames = newNames("stick", "pad:left-stick\npad:right-stick\npad:none")

// A keymapFile gathers what the settings of a file say.
type keymapFile struct {
	*document
	defaults *Keymap
	keymap   *Keymap
	warnings []string
	named    map[string]setting // those read so far, by their proper names

	bound []fileBinding // those that the file asks for, in its order

	// The actions that lose their default keys, and their default gamepad controls.
	replacedKeys, replacedPad Action
}

// A fileBinding is a binding with its place in the file.
type fileBinding struct {
	binding
	item // the name in the file that made the binding; zero for a default
}

func (f *keymapFile) read(s setting) error {
	name, action, err := settingMeaning(s.name)
	if err != nil {
		return f.errorAt(s.line, err)
	}
	if first, twice := f.named[name]; twice {
		return f.errorAt(s.line, fmt.Errorf("%s is already set on line %d: put all its keys in one list", name, first.line))
	}
	f.named[name] = s

	switch n, isNumber := s.number(); name {
	case "version":
		if !isNumber {
			err = fmt.Errorf("version must be a number such as %d, without quotes", keymapVersion)
		} else if n != keymapVersion {
			err = fmt.Errorf("version %.40s is not known: this gopsp reads keymaps of version %d, and a newer one may read yours", s.value, keymapVersion)
		}
	case "dead_zone":
		if f.keymap.DeadZone = n; !isNumber || n < 0 || n > maxDeadZone || math.IsNaN(n) {
			err = fmt.Errorf("dead_zone must be a number from 0 to %v, without quotes", maxDeadZone)
		}
	case "invert_x":
		f.keymap.InvertX, err = s.bool()
	case "invert_y":
		f.keymap.InvertY, err = s.bool()
	case "nub":
		return f.each(s, f.bindStick)
	default:
		return f.readInputs(s, action, strings.Contains(name, "+"))
	}
	if err != nil {
		return f.errorAt(s.line, err)
	}
	return nil
}

// settingMeaning returns the proper name of a setting, and its action if it has one.
func settingMeaning(written string) (name string, a Action, err error) {
	if strings.Contains(written, "+") || len(written) == 1 {
		a.Buttons, err = ParseButton(written)
		return a.Buttons.String(), a, err
	}
	i, err := settingNames.find(written)
	if err != nil {
		return "", a, err
	}
	name = settingNames.rows[i][0]
	if i < len(everyButton) {
		a.Buttons = everyButton[i]
	} else if h := i - len(everyButton); h < len(hotkeyNames.rows) {
		a.Hotkey = 1 << h
	} else if direction, ok := strings.CutPrefix(name, "nub_"); ok {
		a.Nub, err = ParseButton(direction)
	}
	return name, a, err
}

// each passes use every string in the value of s.
func (f *keymapFile) each(s setting, use func(item) error) error {
	if len(s.items) == 0 {
		s.items = []item{{"none", true, s.line}, {"pad:none", true, s.line}}
	}
	for _, it := range s.items {
		if !it.quoted {
			return f.errorAt(s.line, fmt.Errorf(`%s needs a name in quotes or a list of them, such as ["1", "pad:south"]`, s.name))
		}
		if err := use(it); err != nil {
			return f.errorAt(it.line, err)
		}
	}
	return nil
}

// readInputs reads the keys and gamepad controls that do a. Those of a chord come
// on top of what its buttons have.
func (f *keymapFile) readInputs(s setting, a Action, chord bool) error {
	replaces := a
	if chord {
		replaces = Action{}
	}
	return f.each(s, func(it item) (err error) {
		b := binding{Action: a}
		switch name := fold(it.text); {
		case name == "none" || name == "":
			f.replacedKeys = f.replacedKeys.union(replaces)
			return nil
		case name == "pad:none":
			f.replacedPad = f.replacedPad.union(replaces)
			return nil
		case strings.HasPrefix(name, "pad"):
			var i int
			i, err = padNames.find(it.text)
			b.pad, f.replacedPad = 1<<i, f.replacedPad.union(replaces)
		default:
			b.key, err = ParseKey(it.text)
			f.replacedKeys = f.replacedKeys.union(replaces)
		}
		if a.Hotkey&f.defaults.disabled == 0 { // a disabled hotkey's line is checked, and then ignored
			f.bound = append(f.bound, fileBinding{b, it})
		}
		return err
	})
}

// bindStick gives the nub the four directions of a stick.
func (f *keymapFile) bindStick(it item) error {
	if fold(it.text) == "none" {
		f.replacedKeys.Nub = DPad
		return nil
	}
	stick, err := stickNames.find(it.text)
	f.replacedPad.Nub = DPad
	if up := [...]PadButton{PadLeftStickUp, PadRightStickUp, 0}[stick]; up != 0 {
		for i, direction := range []Button{Up, Down, Left, Right} {
			f.bound = append(f.bound, fileBinding{binding{pad: up << i, Action: Action{Nub: direction}}, it})
		}
	}
	return err
}
