package gocmd

import (
	"regexp"
	"strings"
)

// word matches a word of a list of flags. As in the go command, quotes count only around a
// whole word.
var word = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)

// Words splits a setting such as GOFLAGS or CC. Each word keeps its quotes.
func Words(setting string) []string { return word.FindAllString(setting, -1) }

// Unquote returns one of [Words] without its quotes.
func Unquote(w string) string {
	if len(w) >= 2 && (w[0] == '\'' || w[0] == '"') {
		return w[1 : len(w)-1]
	}
	return w
}

// CutFlag returns the name and the value of one of the [Words] of GOFLAGS.
func CutFlag(w string) (name, value string) {
	name, value, _ = strings.Cut(Unquote(w), "=")
	return strings.TrimLeft(name, "-"), value
}

// Tags returns the build tags that GOFLAGS sets.
func Tags(goflags string) (tags []string) {
	for _, w := range Words(goflags) {
		if name, value := CutFlag(w); name == "tags" {
			tags = strings.Fields(strings.ReplaceAll(value, ",", " "))
		}
	}
	return tags
}
