package buttons

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A setting is one "name = value" of a keymap file.
type setting struct {
	name  string
	line  int
	value any // as go-toml decodes it: string, bool, int64, float64, []any and so on
}

// A document is a TOML file of top-level settings that remembers their lines.
type document struct {
	name     string
	lines    []string
	settings []setting // in the file's order
}

var (
	settingStart = regexp.MustCompile(`^\s*("[^"\\]*"|'[^'"\\]*'|[^\s"'#=\[\\][^"'#=\\]*?)\s*=\s*`)
	tableStart   = regexp.MustCompile(`^\s*\[+[\w .-]+\]+\s*(#.*)?$`)
	boolean      = regexp.MustCompile(`(?i)^(true|false)\b`)

	// Word processors and web pages put these where TOML needs plain ones.
	typography = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00A0", " ", "\u3000", " ")
)

// parseDocument takes a little more than TOML does: names such as × need no quotes,
// and true and false may have capitals.
func parseDocument(name, text string) (*document, error) {
	d := &document{name: name, lines: strings.Split(typography.Replace(text), "\n")}
	for i, line := range d.lines {
		if tableStart.MatchString(line) {
			return nil, d.errorAt(i+1, fmt.Errorf("a keymap has no sections: remove %.40q", strings.TrimSpace(line)))
		}
		m := settingStart.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		s := setting{name: strings.Trim(m[1], `"'`), line: i + 1}
		d.settings = append(d.settings, s)
		// Naming each setting by its line ties the decoded value to that line.
		d.lines[i] = fmt.Sprint(s.line, "=", boolean.ReplaceAllStringFunc(line[len(m[0]):], strings.ToLower))
	}

	var values map[string]any
	if err := toml.Unmarshal([]byte(strings.Join(d.lines, "\n")), &values); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		return nil, d.errorAt(line, fmt.Errorf(`not TOML: %s (a line looks like cross = ["Z", "pad:south"])`,
			strings.TrimPrefix(err.Error(), "toml: ")))
	}
	for i := range d.settings {
		s := &d.settings[i]
		s.value = values[fmt.Sprint(s.line)]
		delete(values, fmt.Sprint(s.line))
	}
	if len(values) > 0 { // names with escapes or dots, which no setting has
		line := slices.IndexFunc(d.lines, func(l string) bool {
			name, _, ok := strings.Cut(l, "=")
			return ok && strings.ContainsAny(name, `."'`) && !strings.Contains(name, "#")
		})
		return nil, d.errorAt(max(line+1, 1), errors.New(`a name must be a plain word, as in cross = "Z"`))
	}
	return d, nil
}

func (d *document) errorAt(line int, err error) error {
	return fmt.Errorf("%s:%d: %w", d.name, line, err)
}

// lineOf returns the line of a string in s, which may be a list over several lines.
func (d *document) lineOf(s setting, text string) int {
	return s.line + max(0, slices.IndexFunc(d.lines[s.line-1:], func(line string) bool {
		return strings.Contains(line, `"`+text+`"`) || strings.Contains(line, "'"+text+"'")
	}))
}

// strings returns the value of s, which must be a string or a list of them.
func (s setting) strings() ([]string, error) {
	list, ok := s.value.([]any)
	if !ok {
		list = []any{s.value}
	}
	texts := make([]string, len(list))
	for i, item := range list {
		if texts[i], ok = item.(string); !ok {
			return nil, fmt.Errorf(`%s needs a name in quotes or a list of them, such as ["1", "pad:south"]`, s.name)
		}
	}
	return texts, nil
}

func (s setting) number() (float64, bool) {
	if n, ok := s.value.(int64); ok {
		return float64(n), true
	}
	f, ok := s.value.(float64)
	return f, ok
}

func (s setting) bool() (bool, error) {
	b, ok := s.value.(bool)
	if !ok {
		return false, fmt.Errorf("%s must be true or false, without quotes", s.name)
	}
	return b, nil
}
