package memstick

import (
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// A Fact is one thing that a game learned from a stick: the answer to one call.
// See [Stick.Recorded].
type Fact struct {
	call      call
	answer    answer
	overLimit bool // the recording stops at this call
}

// String returns f as one line for [ParseFact], with no newline and no '#'.
func (f Fact) String() string {
	words := []string{f.call.op.word(), quote(f.call.path), strconv.FormatInt(f.call.nth, 10)}
	switch a, op := f.answer, f.call.op; {
	case f.overLimit:
		words = append(words, "over-limit")
	case a.atTarget:
		words = append(words, "target-error", a.kind, quote(a.text))
	case a.failed():
		words = append(words, "error", a.kind, quote(a.text))
	case op == opCondition:
		words = append(words, "is", a.condition.String())
	case op == opRead || op == opReadPart:
		words = append(words, contentWords(a.data)...)
	case op == opStat || op == opOpen:
		words = append(words, a.entry.words()...)
		if a.data != nil {
			words = append(words, contentWords(a.data)...)
		}
	case op == opList:
		words = append(words, "entries", strconv.Itoa(len(a.entries)))
		for _, e := range a.entries {
			words = append(words, e.words()...)
		}
	default:
		words = append(words, "ok")
	}
	return strings.Join(words, " ")
}

func (op operation) word() string { return strings.ReplaceAll(string(op), " ", "-") }

func quote(s string) string { return strings.ReplaceAll(strconv.Quote(s), "#", `\x23`) }

func (e entry) words() []string {
	when := e.modTime.Format(time.RFC3339Nano)
	if e.isDir {
		return []string{"folder", quote(e.name), when}
	}
	return []string{"file", quote(e.name), strconv.FormatInt(e.size, 10), when}
}

func contentWords(data []byte) []string {
	isBinary := func(c rune) bool { return c == utf8.RuneError || unicode.IsControl(c) && !unicode.IsSpace(c) }
	size, text := strconv.Itoa(len(data)), string(data)
	if strings.ContainsFunc(text, isBinary) {
		return []string{"base64", size, checksum(data), base64.StdEncoding.EncodeToString(data)}
	}
	return []string{"text", size, checksum(data), quote(text)}
}

func checksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }
