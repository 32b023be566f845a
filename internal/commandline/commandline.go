// Package commandline writes commands for people to paste into their shell.
package commandline

import (
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"unicode"
)

// Self returns the words that start this program again. Under go run they are a go run
// command, since the program that it built is soon deleted, and would lack any later fix.
func Self() []string {
	info, ok := debug.ReadBuildInfo()
	if !ok || !strings.Contains(filepath.ToSlash(os.Args[0]), "/go-build") || strings.HasSuffix(info.Path, ".test") {
		return os.Args[:1]
	}
	if info.Path == "command-line-arguments" {
		return []string{"go", "run", "."}
	}
	return []string{"go", "run", info.Path}
}

// Quote returns word in a form that the system's shell (on Windows, PowerShell)
// takes as it is.
func Quote(word string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_./=:+-", r) && r != filepath.Separator
	}
	plain := word != "" && !strings.ContainsFunc(word, special)
	quotes := strings.NewReplacer("'", `'\''`)
	if runtime.GOOS == "windows" {
		// PowerShell splits what looks like a parameter of its own at a dot or a colon, and takes
		// curly quotes for straight ones.
		plain = plain && (word[0] != '-' || !strings.ContainsAny(word, ".:"))
		quotes = strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")
	}
	if plain {
		return word
	}
	return "'" + quotes.Replace(word) + "'"
}

// Join returns the command that runs words[0] with the other words as its arguments.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = Quote(word)
	}
	if runtime.GOOS == "windows" && quoted[0] != words[0] {
		quoted[0] = "& " + quoted[0]
	}
	return strings.Join(quoted, " ")
}
