package buttons

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A document is a TOML file of top-level settings that knows where they are.
type document struct {
	name     string
	text     string
	settings []setting // in the file's order
}

// A setting is one "name = value" of a document.
type setting struct {
	name  string
	line  int
	value string // as it is written
	start int    // of the value, in the document's text
	items []item // those of a list, or else the value alone
}

// An item is one element of a list, or a value that is no list.
type item struct {
	text   string
	quoted bool
	line   int
}

// A keymap may be a little more than TOML, as the first release allowed: it may have a
// word processor's quotes and spaces, names such as × without quotes, and True.
var (
	typography = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00A0", " ", "\u3000", " ", "\f", " ")
	bareName   = regexp.MustCompile(`(?m)^[ \t]*[^\s"'#=\[][^"'#=\n]*=`)
	boolean    = regexp.MustCompile(`(?i)=[ \t]*(true|false)`)
)

// parseDocument parses text. The document's own text has one rune for each rune of text, so an
// edit that counts runes fits both.
func parseDocument(name, text string) (*document, error) {
	// The conversion to runes replaces invalid UTF-8, which the parser refuses even in a comment.
	d := &document{name: name, text: typography.Replace(string([]rune(text)))}

	// The parser gets a copy that is strict TOML, with underscores for the bare names. Every byte
	// keeps its offset, so the real names can be read from d.text.
	blank := func(name []byte) []byte { return append(bytes.Repeat([]byte("_"), len(name)-1), '=') }
	var p unstable.Parser
	p.Reset(boolean.ReplaceAllFunc(bareName.ReplaceAllFunc([]byte(d.text), blank), bytes.ToLower))
	for p.NextExpression() {
		e := p.Expression()
		keys := e.Key()
		keys.Next()
		key := keys.Node().Raw
		if e.Kind != unstable.KeyValue || !keys.IsLast() {
			return nil, d.syntaxError(key, errors.New(`a name must be a plain word, as in cross = "Z"`))
		}
		keyEnd, end := int(key.Offset+key.Length), int(e.Raw.Offset+e.Raw.Length)
		s := setting{name: strings.Trim(d.text[key.Offset:keyEnd], " \t\"'"), line: d.line(key)}
		s.value = strings.TrimLeft(d.text[keyEnd:end], " \t=")
		s.start = end - len(s.value)
		value := e.Value()
		if value.Kind != unstable.Array {
			s.items = []item{d.item(value)}
		}
		for list := value.Children(); list.Next(); {
			s.items = append(s.items, d.item(list.Node()))
		}
		d.settings = append(d.settings, s)
	}
	if err, ok := errors.AsType[*unstable.ParserError](p.Error()); ok {
		return nil, d.syntaxError(p.Range(err.Highlight), fmt.Errorf(`not TOML: %w (a line looks like cross = ["Z", "pad:south"])`, err))
	}
	return d, p.Error()
}

func (d *document) item(n *unstable.Node) item {
	return item{text: string(n.Data), quoted: n.Kind == unstable.String, line: d.line(n.Raw)}
}

func (d *document) line(at unstable.Range) int { return 1 + strings.Count(d.text[:at.Offset], "\n") }

func (d *document) errorAt(line int, err error) error {
	return fmt.Errorf("%s:%d: %w", d.name, line, err)
}

// syntaxError adds the file and the line to err. For the heading of a section it gives a plainer
// error instead.
func (d *document) syntaxError(at unstable.Range, err error) error {
	line := d.line(at)
	if text := strings.TrimSpace(strings.Split(d.text, "\n")[line-1]); strings.HasPrefix(text, "[") {
		err = fmt.Errorf("a keymap has no sections: remove %.40q", text)
	}
	return d.errorAt(line, err)
}

func (s setting) number() (float64, bool) {
	if n, err := strconv.ParseInt(s.value, 0, 64); err == nil {
		return float64(n), true
	}
	f, err := strconv.ParseFloat(s.value, 64)
	return f, err == nil
}

func (s setting) bool() (bool, error) {
	if value := strings.ToLower(s.value); value == "true" || value == "false" {
		return value == "true", nil
	}
	return false, fmt.Errorf("%s must be true or false, without quotes", s.name)
}
