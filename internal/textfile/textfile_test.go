package textfile_test

import (
	"strings"
	"testing"

	"github.com/gopsp/gopsp/internal/textfile"
)

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	for name, data := range map[string]string{
		"clean":               "a\n×",
		"BOM, CRLF, Ctrl-Z":   "\xEF\xBB\xBFa\r\n×\x1a",
		"CR":                  "a\r×",
		"UTF-16 LE":           "\xFF\xFEa\x00\n\x00\xD7\x00",
		"UTF-16 BE":           "\xFE\xFF\x00a\x00\n\x00\xD7",
		"UTF-16 LE, unmarked": "a\x00\n\x00\xD7\x00",
		"UTF-16 BE, unmarked": "\x00a\x00\n\x00\xD7",
		"Windows-1252":        "a\n\xD7",
	} {
		if got := textfile.DecodeLegacy([]byte(data)); got != "a\n×" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLimitIsInclusive(t *testing.T) {
	full := strings.Repeat("a", 1024)
	if got, err := textfile.ReadAll("f", strings.NewReader(full), 1024); string(got) != full || err != nil {
		t.Errorf("at the limit: %d bytes, %v", len(got), err)
	}
	_, err := textfile.ReadAll("f", strings.NewReader(full+"a"), 1024)
	if want := "f: file is larger than the limit of 1 KiB"; err == nil || err.Error() != want {
		t.Errorf("error = %v, want %s", err, want)
	}
}
