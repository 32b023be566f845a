package record

import (
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gopsp/gopsp/internal/stick"
)

// A Fact is one thing that a game learned from a stick: the answer to one call.
type Fact struct {
	call      call
	answer    answer
	overLimit bool // the recording stops at this call
}

// limitError says why a recording stops at f.
func (f Fact) limitError() error {
	return fmt.Errorf("the recording stops at %s %s: a recording holds at most %d MiB from the memory stick, and %d MiB from one read",
		f.call.op, f.call.path, maxRecorded>>20, maxRecordedFile>>20)
}

// String returns f as one line for [ParseFact], with no newline and no '#'.
func (f Fact) String() string {
	words := []string{opWord(f.call.op), quote(f.call.path), strconv.FormatInt(f.call.nth, 10)}
	switch a, op := f.answer, f.call.op; {
	case f.overLimit:
		words = append(words, "over-limit")
	case a.atTarget:
		words = append(words, "target-error", a.kind, quote(a.text))
	case a.failed():
		words = append(words, "error", a.kind, quote(a.text))
	case op == stick.OpCondition:
		words = append(words, "is", a.Condition.String())
	case op == stick.OpRead || op == stick.OpReadPart:
		words = append(words, contentWords(a.Data)...)
	case op == stick.OpStat || op == stick.OpOpen:
		words = append(words, entryWords(a.Entry)...)
		if a.Data != nil {
			words = append(words, contentWords(a.Data)...)
		}
	case op == stick.OpList:
		words = append(words, "entries", strconv.Itoa(len(a.Entries)))
		for _, e := range a.Entries {
			words = append(words, entryWords(e)...)
		}
	default:
		words = append(words, "ok")
	}
	return strings.Join(words, " ")
}

func opWord(op stick.Op) string { return strings.ReplaceAll(string(op), " ", "-") }

func quote(s string) string { return strings.ReplaceAll(strconv.Quote(s), "#", `\x23`) }

func entryWords(e stick.Entry) []string {
	when := e.ModTime.Format(time.RFC3339Nano)
	if e.IsDir {
		return []string{"folder", quote(e.Name), when}
	}
	return []string{"file", quote(e.Name), strconv.FormatInt(e.Size, 10), when}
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
