package buttons

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gopsp/gopsp/internal/textfile"
)

// EditKeymap returns a keymap file, which may be empty, with the changes of bindings
// that turned from into to. It rewrites only the values that it must, in the file's
// own encoding, and keeps every other byte. A file that [ReadKeymap] refuses is an error.
func EditKeymap(name string, file []byte, from, to *Keymap) ([]byte, error) {
	return editKeymapOver(DefaultKeymap(), name, file, from, to)
}

// editKeymapOver is [EditKeymap] for a file that is read by [readKeymapOver].
func editKeymapOver(defaults *Keymap, name string, file []byte, from, to *Keymap) ([]byte, error) {
	want, _, err := readKeymapOver(defaults, name, bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	for _, b := range slices.Concat(from.bindings, to.bindings) {
		if in := b.input(); from.Action(in) != to.Action(in) {
			want.Assign(in, to.Action(in))
		}
	}
	// One edit can call for another, as when it frees a key that a default wants.
	for range 2 * len(settingNames.rows) {
		f, err := readKeymapFile(defaults, name, bytes.NewReader(file))
		if err != nil {
			return nil, err
		}
		edits, err := f.editOneSetting(want)
		if err != nil {
			return nil, err
		}
		if edits == nil {
			return bytes.Clone(file), nil
		}
		if file, err = textfile.EditLegacy(file, edits...); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil, fmt.Errorf("%s: a keymap file cannot hold these bindings", name)
}

// editOneSetting returns the edits that bring f a step closer to want, or none if
// it reads as want.
func (f *keymapFile) editOneSetting(want *Keymap) (edits []textfile.Edit, err error) {
	if edits := f.trimChordOrStick(want); edits != nil {
		return edits, nil
	}
	for _, row := range settingNames.rows {
		_, a, _ := settingMeaning(row[0])
		wanted := want.Inputs(a)
		if sameInputs(f.keymap.Inputs(a), wanted) {
			continue
		}
		value := cmp.Or(formatValue(inputNames(wanted, f.defaults.Inputs(a))), "[]")
		s, ok := f.named[row[0]]
		if !ok {
			return f.addLine(row[0] + " = " + value), nil
		}
		if value != s.value {
			return f.replaceValue(s, value), nil
		}
		err = f.errorAt(s.line, fmt.Errorf("a keymap file cannot hold the bindings of %s", row[0]))
	}
	return nil, err
}

// trimChordOrStick returns the edits that take unwanted inputs out of one setting of a chord or
// of the nub's stick, or nil if none has any. Such a setting adds to those of the single buttons
// and directions, so no edit of those could undo it.
func (f *keymapFile) trimChordOrStick(want *Keymap) []textfile.Edit {
	unwanted := map[item]bool{}
	for _, b := range f.bound {
		if !want.Action(b.input()).includes(b.Action) {
			unwanted[b.item] = true
		}
	}
	for _, s := range f.settings {
		if fold(s.name) != "nub" && !strings.Contains(s.name, "+") {
			continue
		}
		var kept []string
		for _, it := range s.items {
			if !unwanted[it] {
				kept = append(kept, strconv.Quote(it.text))
			}
		}
		if len(kept) < len(s.items) {
			return f.replaceValue(s, cmp.Or(formatValue(kept), `"pad:none"`))
		}
	}
	return nil
}

// sameInputs reports whether two lists with no repeats hold the same inputs, in any order.
func sameInputs(a, b []Input) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(in Input) bool { return !slices.Contains(b, in) })
}

// inputNames returns the quoted names for a setting that is to have exactly these inputs. It adds
// "none" or "pad:none" where the setting would otherwise keep its default keys or gamepad controls.
func inputNames(inputs, defaults []Input) []string {
	list := func(pad bool, none string) (names []string) {
		ofKind := func(in Input) bool { _, isPad := in.(PadButton); return isPad == pad }
		for _, in := range inputs {
			if ofKind(in) {
				names = append(names, strconv.Quote(in.String()))
			}
		}
		if names == nil && slices.ContainsFunc(defaults, ofKind) {
			return []string{none}
		}
		return names
	}
	return append(list(false, `"none"`), list(true, `"pad:none"`)...)
}

// formatValue returns the quoted names as TOML: in a list, if there are several.
func formatValue(names []string) string {
	if len(names) > 1 {
		return "[" + strings.Join(names, ", ") + "]"
	}
	return strings.Join(names, "")
}

func (d *document) addLine(line string) []textfile.Edit {
	if d.text != "" && !strings.HasSuffix(d.text, "\n") {
		line = "\n" + line
	}
	return []textfile.Edit{d.edit(len(d.text), len(d.text), line+"\n")}
}

// outsideComments matches each line of a value up to its comment. No key has "#" in its name.
var outsideComments = regexp.MustCompile(`(?m)^[^#]+`)

// replaceValue gives s a new value. The comments inside a list stay: the first
// after the value, and the others on lines of their own.
func (d *document) replaceValue(s setting, value string) (edits []textfile.Edit) {
	end := s.start + len(s.value)
	if strings.Contains(s.value, "#") {
		value += " "
		// The closing bracket leaves no empty line behind.
		end = len(d.text) - len(strings.TrimPrefix(strings.TrimLeft(d.text[end:], " \t"), "\n"))
	}
	for _, part := range outsideComments.FindAllStringIndex(d.text[s.start:end], -1) {
		edits = append(edits, d.edit(s.start+part[0], s.start+part[1], ""))
	}
	edits[0].Text = value
	return edits
}

// edit returns the edit that puts text in place of d.text[start:end].
func (d *document) edit(start, end int, text string) textfile.Edit {
	return textfile.Edit{Start: utf8.RuneCountInString(d.text[:start]), End: utf8.RuneCountInString(d.text[:end]), Text: text}
}
