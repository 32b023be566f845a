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

func TestDecodeGoesByTheMarkAlone(t *testing.T) {
	for data, want := range map[string]string{
		"×\r\n":            "×\r\n",
		"\uFEFF×":          "×",
		"\xFF\xFE\xD7\x00": "×",
		"\xFE\xFF\x00\xD7": "×",
		"× \xE9":           "× \uFFFD",
		"a\x00":            "a\x00",
	} {
		if got := textfile.Decode([]byte(data)); got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestStrayByteInACommentLeavesSignsAlone(t *testing.T) {
	for _, text := range []string{
		"# caf\xE9\ntap ×",
		"tap △ # \xCC\xF8\xD4\xBE",
		"recording 1 # \xE9\ngame \"a\"\ntap ×",
		"cross = '↑' # \xE9, while recording",
	} {
		if got := textfile.DecodeLegacy([]byte(text)); got != text {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestWhatMakesSenseAsWindows1252IsReadSo(t *testing.T) {
	for data, want := range map[string]string{
		"tap cross # \xE9":                        "tap cross # é",
		"tap \xD7\xA0# \xE9":                      "tap ×\u00A0# é",
		"recording 1\ngame \"\xDF\x93 #\xE9\"":    "recording 1\ngame \"ß“ #é\"",
		"<a b='gro\xDF\x93' c='#\xE9'/>":          "<a b='groß“' c='#é'/>",
		"[HGEFONT]\n; \xDF\x93\nBitmap=#\xE9.png": "[HGEFONT]\n; ß“\nBitmap=#é.png",
	} {
		if got := textfile.DecodeLegacy([]byte(data)); got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestEditThatTheEncodingCannotHoldIsAnError(t *testing.T) {
	if got, err := textfile.EditLegacy([]byte("\xE9"), textfile.Edit{Text: "△"}); err == nil {
		t.Errorf("got %q, want an error", got)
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
