// Package xmlfile reads an XML file, as editors really save it, into a tree of
// elements that know their place in the file.
package xmlfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/gopsp/gopsp/internal/textfile"
	"github.com/gopsp/gopsp/internal/tree"
)

// Read returns the root element of the named file. See [Parse].
func Read(fsys fs.FS, name string) (*tree.Element, error) {
	data, err := textfile.ReadFile(fsys, name, tree.MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(name, data)
}

// Parse returns the root element of data. It takes UTF-8, UTF-16, Latin-1 and,
// if declared, GB2312 or GBK. Like JGE it forgives dashes in comments, values
// without quotes and a bare "&". Errors have the form "name:line: cause".
func Parse(name string, data []byte) (*tree.Element, error) {
	// Some programs pad a file with zeros. Some declare XML 1.1, which package xml refuses
	// although these files use nothing of it.
	text := blankComments(strings.TrimRight(decode(data), "\x00"))
	text = strings.Replace(text, `<?xml version="1.1"`, `<?xml version="1.0"`, 1)
	root, err := parse(name, text)
	if _, ok := errors.AsType[syntaxError](err); ok {
		return parse(name, repair(text))
	}
	return root, err
}

// A syntaxError is an [xml.SyntaxError] without its line.
type syntaxError string

func (e syntaxError) Error() string { return string(e) }

func parse(name, text string) (*tree.Element, error) {
	d := xml.NewDecoder(strings.NewReader(text))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // already decoded
	d.Entity = xml.HTMLEntity
	doc := &tree.File{Name: name, IsXML: true}

	type openElement struct {
		*tree.Element
		text []byte
	}
	top := doc.New("", 0)
	open := []openElement{{Element: top}}
	for count := 0; ; {
		line, _ := d.InputPos()
		token, err := d.RawToken()
		last := &open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			e := doc.New(t.Name.Local, line)
			e.Attrs = make([]tree.Attr, 0, len(t.Attr))
			for _, a := range t.Attr {
				e.Set(a.Name.Local, a.Value)
			}
			switch count++; {
			case count > tree.MaxElements:
				return nil, e.Errorf("more elements than the limit of %d", tree.MaxElements)
			case len(open) > tree.MaxDepth:
				return nil, e.Errorf("elements are nested deeper than the limit of %d", tree.MaxDepth)
			case len(open) == 1 && len(top.Children) > 0:
				return nil, e.Errorf("<%s> comes after the end of the root element <%s>", e.Name, top.Children[0].Name)
			}
			last.Children = append(last.Children, e)
			open = append(open, openElement{Element: e})
		case xml.EndElement:
			if len(open) == 1 {
				return nil, doc.Errorf(line, "</%s> closes nothing", t.Name.Local)
			}
			if t.Name.Local != last.Name {
				return nil, doc.Errorf(line, "found </%s>, but <%s> from line %d is not closed", t.Name.Local, last.Name, last.Line)
			}
			last.Text = string(bytes.TrimSpace(last.text))
			open = open[:len(open)-1]
		case xml.CharData:
			last.text = append(last.text, t...)
		}
		switch {
		case err == nil:
		case !errors.Is(err, io.EOF):
			line, _ = d.InputPos()
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				err = syntaxError(syntax.Msg)
			}
			return nil, doc.Errorf(line, "%w", err)
		case len(open) > 1:
			return nil, last.Errorf("the file ends before <%s> is closed", last.Name)
		case len(top.Children) == 0:
			return nil, doc.Errorf(1, "no XML element in the file")
		default:
			return top.Children[0], nil
		}
	}
}

var declaresChinese = regexp.MustCompile(`(?i)^\s*<\?xml[^>]*encoding\s*=\s*["'](gb|cp936)`)

// decode believes the bytes before the declaration, which editors leave as it
// was when they save in another encoding.
func decode(data []byte) string {
	if !utf8.Valid(data) && declaresChinese.Match(data) {
		// The decoder replaces what it cannot read, and never fails.
		data, _ = simplifiedchinese.GB18030.NewDecoder().Bytes(data)
	}
	return textfile.DecodeLegacy(data)
}
