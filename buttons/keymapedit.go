package buttons

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/textfile"
)

// EditKeymap returns a keymap file, which may be empty, with the changes of bindings
// that turned from into to. It rewrites only the values that it must, and keeps
// every comment. The result is UTF-8. A file that [ReadKeymap] refuses is an error.
func EditKeymap(name string, file []byte, from, to *Keymap) ([]byte, error) {
	want, _, err := ReadKeymap(name, bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	for _, b := range slices.Concat(from.bindings, to.bindings) {
		if in := b.input(); from.Action(in) != to.Action(in) {
			want.Assign(in, to.Action(in))
		}
	}
	// One edit can call for another, as when it frees a key that a default wants.
	text := textfile.DecodeLegacy(file)
	for range 2 * len(settingNames.rows) {
		edited, err := editOneSetting(name, text, want)
		if err != nil {
			return nil, err
		}
		if edited != text {
			text = edited
			continue
		}
		if bytes.Contains(file, []byte("\r\n")) || bytes.Contains(file, []byte("\r\x00\n")) {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		return []byte(text), nil
	}
	return nil, fmt.Errorf("%s: a keymap file cannot hold these bindings", name)
}

// editOneSetting brings text a step closer to want, or returns it as it is if it
// reads as want.
func editOneSetting(name, text string, want *Keymap) (string, error) {
	have, _, err := ReadKeymap(name, strings.NewReader(text))
	if err != nil {
		return "", err
	}
	doc, err := parseDocument(name, text)
	if err != nil {
		return "", err
	}
	// Chords and sticks come on top of the other settings, so they can only be cut.
	lines := map[string]int{}
	for _, s := range doc.settings {
		proper, a, _ := settingMeaning(s.name) // ReadKeymap has checked the names and values
		lines[proper] = s.line
		if proper != "nub" && !strings.Contains(proper, "+") {
			continue
		}
		values, _ := s.strings()
		kept := slices.DeleteFunc(slices.Clone(values), func(v string) bool { return !stillBound(v, a, want) })
		if len(kept) == 0 {
			kept = []string{"pad:none"}
		}
		if len(values) > 0 && !slices.Equal(kept, values) {
			return replaceValue(text, s.line, kept), nil
		}
	}
	for _, row := range settingNames.rows {
		_, a, _ := settingMeaning(row[0])
		had, wanted := have.Inputs(a), want.Inputs(a)
		if len(had) == len(wanted) && !slices.ContainsFunc(had, func(in Input) bool { return !slices.Contains(wanted, in) }) {
			continue
		}
		line, ok := lines[row[0]]
		if !ok {
			if text != "" && !strings.HasSuffix(text, "\n") {
				text += "\n"
			}
			text += row[0] + " = []\n"
			line = strings.Count(text, "\n")
		}
		if edited := replaceValue(text, line, inputNames(wanted, DefaultKeymap().Inputs(a))); edited != text {
			return edited, nil
		}
		if !ok {
			return text, nil
		}
		err = doc.errorAt(line, fmt.Errorf("a keymap file cannot hold the bindings of %s", row[0]))
	}
	return text, err
}

// stillBound reports whether m has what a value of a chord's setting says, or if
// chord is zero, a value of the nub's.
func stillBound(value string, chord Action, m *Keymap) bool {
	var f keymapFile
	f.document = &document{lines: []string{""}}
	if chord == (Action{}) {
		_ = f.bindStick(value, 1) // a bad value binds nothing
	} else {
		_ = f.readInputs(setting{line: 1, value: value}, chord, true)
	}
	return !slices.ContainsFunc(f.bound, func(b fileBinding) bool { return b.without(m.Action(b.input())) != Action{} })
}

// inputNames returns the value of a setting that has just these inputs, and so none
// of its defaults.
func inputNames(inputs, defaults []Input) []string {
	list := func(pad bool, none string) (names []string) {
		ofKind := func(in Input) bool { _, isPad := in.(PadButton); return isPad == pad }
		for _, in := range inputs {
			if ofKind(in) {
				names = append(names, in.String())
			}
		}
		if names == nil && slices.ContainsFunc(defaults, ofKind) {
			return []string{none}
		}
		return names
	}
	return append(list(false, "none"), list(true, "pad:none")...)
}

// replaceValue gives the setting that starts on a line of text a new list of names.
// The comments of a list over several lines stay, on lines of their own.
func replaceValue(text string, line int, names []string) string {
	lines := strings.Split(text, "\n")
	name, rest, _ := strings.Cut(lines[line-1], "=")
	value := `"` + strings.Join(names, `", "`) + `"`
	if len(names) != 1 {
		value = "[" + value + "]"
	}
	comment, open := scanValue(rest)
	edited, end := []string{name + "= " + value + comment}, line
	for ; open > 0 && end < len(lines); end++ {
		comment, more := scanValue(lines[end])
		if open += more; comment != "" {
			edited = append(edited, strings.TrimSpace(comment))
		}
	}
	return strings.Join(slices.Replace(lines, line-1, end, edited...), "\n")
}

// scanValue returns the comment in a line of a value, with the space before it, and
// how many more brackets the line opens than it closes.
func scanValue(line string) (comment string, open int) {
	quote, escaped := "", false
	for i, r := range line {
		switch c := typography.Replace(string(r)); {
		case escaped:
			escaped = false
		case quote != "":
			if escaped = c == `\` && quote == `"`; c == quote {
				quote = ""
			}
		case c == `"` || c == "'":
			quote = c
		case c == "[":
			open++
		case c == "]":
			open--
		case c == "#":
			return line[len(strings.TrimRight(line[:i], " \t")):], open
		}
	}
	return "", open
}
