package jsonfile_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/gopsp/gopsp/internal/jsonfile"
	"github.com/gopsp/gopsp/internal/tree"
)

const sample = `{"s": "é\"", "none": null,
"o": {"on": true,
  "n": -1.5e3},
"cells": [1,
2], "list": [-1, {"a": 1}, []]}`

// spell writes out an element and all that is in it.
func spell(e *tree.Element) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s@%d%s(", e.Name, e.Line, e.Text)
	for _, a := range e.Attrs {
		fmt.Fprintf(&text, "%s@%d=%s ", a.Name, a.Line, a.Value)
	}
	for _, c := range e.Children {
		text.WriteString(spell(c))
	}
	return text.String() + ")"
}

func TestValuesBecomeElementsThatKnowTheirLines(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	const want = "top@1(s@1=é\" o@2(on@2=true n@3=-1.5e3 )cells@4[1,\n2]()list@5[](list@5(value@5=-1 )list@5(a@5=1 )list@5[]()))"
	for _, text := range []string{sample, utf16, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n")} {
		root, err := jsonfile.Parse("f", []byte(text), "top")
		if err != nil {
			t.Fatal(err)
		}
		if got := spell(root); got != want || !jsonfile.IsObject([]byte(text)) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		root.Child("o").Int("n", 0)
		if want := `f:3: "o" has n="-1.5e3", which is not a whole number of 32 bits`; fmt.Sprint(root.Err()) != want {
			t.Errorf("got %v, want %s", root.Err(), want)
		}
	}
}

func TestBrokenFileGivesNameLineAndCause(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"", "f:1: column 1: bad JSON: unexpected end"},
		{"{\n\"é\": 1,}", "f:2: column 8: bad JSON: invalid character '}'"},
		{"{}\n{}", "f:2: column 1: bad JSON: invalid character '{' after top-level value"},
		{"\n[1]", "f:2: the JSON is not an object"},
		{strings.Repeat(`{"a":`, 65) + "1" + strings.Repeat("}", 65), "f:1: objects and arrays are nested deeper than the limit of 64"},
		{`{"a":[` + strings.Repeat("{},", tree.MaxElements) + "{}]}", "f:1: more objects, arrays and items than the limit of 1048576"},
	} {
		if _, err := jsonfile.Parse("f", []byte(c.file), "top"); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %s", c.file, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	placed := regexp.MustCompile(`^f:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := jsonfile.Parse("f", data, "top"); err != nil && !placed.MatchString(err.Error()) {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
