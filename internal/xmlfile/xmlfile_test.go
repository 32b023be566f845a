package xmlfile_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/gopsp/gopsp/internal/tree"
	"github.com/gopsp/gopsp/internal/xmlfile"
)

func Example() {
	root, err := xmlfile.Parse("path.xml", []byte("<path>\n<point x='1.5'/>\n<point x='1,5'/>\n</path>"))
	if err != nil {
		fmt.Println(err)
		return
	}
	for p := range root.All("point") {
		fmt.Println(p.Float("x", 0))
	}
	fmt.Println(root.Err())
	// Output:
	// 1.5
	// 0
	// path.xml:3: <point> has x="1,5", which is not a number
}

func inUTF16(s string) string {
	out := []byte{0xFF, 0xFE}
	for _, u := range utf16.Encode([]rune(s)) {
		out = append(out, byte(u), byte(u>>8))
	}
	return string(out)
}

func declare(encoding string) string { return `<?xml version="1.0" encoding="` + encoding + `"?>` }

// Each has a <b> on line 2.
var saved = []struct{ name, file, want string }{
	{"BOM and CRLF", "\uFEFF<a>\r\n<b v='é'/></a>\r\n", "é"},
	{"CR", "<a>\r<b v='x'/></a>", "x"},
	{"UTF-16", inUTF16(declare("UTF-16") + "<a>\r\n<b v='中'/></a>"), "中"},
	{"GB2312", declare("GB2312") + "<a>\n<b v='\xd6\xd0'/></a>", "中"},
	{"UTF-8 under a GB2312 declaration", declare("gb2312") + "<a>\n<b v='中'/></a>", "中"},
	{"Latin-1", declare("ISO-8859-1") + "<a>\n<b v='\xe9'/></a>", "é"},
	{"comments", "<!---- one ----><a><!-- <b v='no'/>\n--><b v='x'/></a><!-- end -->", "x"},
	{"a comment's start in CDATA", "<a><![CDATA[<!--]]>\n<b v='x'/><!-- --></a>", "x"},
	{"version 1.1, and zeros after", `<?xml version="1.1"?>` + "<a>\n<b v='x'/></a>\x00\x00", "x"},
	{"capitals", "<A>\n<B V='x'/></A>", "x"},
	{"no quotes", "<a>\n<b u=2 v=-1.5/></a>", "-1.5"},
	{"bare ampersand", "<a>\n<b v='R&D &lt; x=1 '/></a>", "R&D < x=1 "},
}

func TestFilesAsPeopleSaveThemLoad(t *testing.T) {
	for _, tt := range saved {
		t.Run(tt.name, func(t *testing.T) {
			root, err := xmlfile.Read(fstest.MapFS{"f": {Data: []byte(tt.file)}}, "f")
			if err != nil {
				t.Fatal(err)
			}
			if b := root.Child("b"); b.String("v", "") != tt.want || b.Line != 2 {
				t.Errorf("got %q on line %d, want %q on line 2", b.String("v", ""), b.Line, tt.want)
			}
		})
	}
}

func TestBrokenFileGivesNameLineAndCause(t *testing.T) {
	for _, tt := range []struct{ file, want string }{
		{"", "f:1: no XML element"},
		{"<a>\n<b>\n</a>", "f:3: found </a>, but <b> from line 2 is not closed"},
		{"<a>\n<b>", "f:2: the file ends before <b> is closed"},
		{"<a/>\n</a>", "f:2: </a> closes nothing"},
		{"<a/>\n<b/>", "f:2: <b> comes after the end of the root"},
		{"<a>\n<b x= y='1'/></a>", "f:2: unquoted or missing attribute value"},
		{"<a>\n<!-- b", "f:2: unexpected EOF"},
		{strings.Repeat("<a>", tree.MaxDepth+1), "f:1: elements are nested deeper than the limit of 64"},
		{strings.Repeat(" ", tree.MaxSize+1), "f: file is larger than the limit of 32 MiB"},
	} {
		_, err := xmlfile.Read(fstest.MapFS{"f": {Data: []byte(tt.file)}}, "f")
		if err == nil || !strings.HasPrefix(err.Error(), tt.want) {
			t.Errorf("%.30q: got %v, want %s", tt.file, err, tt.want)
		}
	}
}

func TestAttributesAreReadByTypeAndTheFirstErrorIsKept(t *testing.T) {
	e, err := xmlfile.Parse("f", []byte(`<a i=" -3 " f="1.5f" b="1" empty="" nan="NaN"> one<b/> two </a>`))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintln(e.Int("i", 0), e.Float("f", 0), e.Bool("b", false), e.Int("empty", 7), e.Text, e.Err())
	if want := "-3 1.5 true 7 one two <nil>\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	e.Float("nan", 0)
	e.Required("missing")
	if want := `f:1: <a> has nan="NaN", which is not a number`; fmt.Sprint(e.Err()) != want {
		t.Errorf("Err = %v, want the first: %s", e.Err(), want)
	}
}

func FuzzParse(f *testing.F) {
	for _, tt := range saved {
		f.Add([]byte(tt.file))
	}
	placed := regexp.MustCompile(`^f:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, data []byte) {
		root, err := xmlfile.Parse("f", data)
		if (root == nil) == (err == nil) || err != nil && !placed.MatchString(err.Error()) {
			t.Errorf("Parse = %v, %v", root, err)
		}
	})
}
