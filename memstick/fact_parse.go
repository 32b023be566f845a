package memstick

import (
	"encoding/base64"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ParseFact reads a line made by [Fact.String]. It refuses one that is cut off
// or holds damaged contents, and one that says the recording reached its limits.
func ParseFact(line string) (Fact, error) {
	if len(line) > 4*maxRecorded { // quoting makes at most four bytes of one
		return Fact{}, fmt.Errorf("memory stick fact is longer than %d MiB", 4*maxRecorded>>20)
	}
	p := factParser{rest: line}
	var f Fact
	f.call.op = p.operation()
	f.call.path = p.path()
	f.call.nth = p.number("the call's number", 1, math.MaxInt64)
	if p.accept("over-limit") {
		return Fact{}, f.limitError()
	}
	f.answer = p.answer(f.call.topic)
	if p.more() {
		p.want("the end of the line", p.word())
	}
	if p.err != nil {
		return Fact{}, fmt.Errorf("bad memory stick fact: %w", p.err)
	}
	return f, nil
}

// routeOf undoes route.String.
func routeOf(path string) route {
	if path = strings.TrimPrefix(path, route{}.String()); path == "" {
		return nil
	}
	return strings.Split(path, "/")
}

// A factParser keeps its first error, and finds nothing more after it.
type factParser struct {
	rest string
	err  error
}

const blanks = " \t\r\n"

func (p *factParser) fail(err error) {
	if p.err == nil {
		p.err, p.rest = err, ""
	}
}

func (p *factParser) want(what, got string) {
	if got == "" {
		p.fail(fmt.Errorf("the line is cut off before %s", what))
	}
	p.fail(fmt.Errorf("want %s, not %.40q", what, got))
}

func (p *factParser) more() bool {
	p.rest = strings.TrimLeft(p.rest, blanks)
	return p.rest != ""
}

func (p *factParser) word() string {
	p.more()
	end := strings.IndexAny(p.rest, blanks)
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return word
}

func (p *factParser) accept(word string) bool {
	before := p.rest
	if p.word() != word {
		p.rest = before
		return false
	}
	return true
}

func (p *factParser) expect(word string) {
	if got := p.word(); got != word {
		p.want(strconv.Quote(word), got)
	}
}

func (p *factParser) quoted(what string) string {
	p.more()
	quoted, err := strconv.QuotedPrefix(p.rest)
	if err != nil || quoted[0] != '"' {
		p.want(what+" in double quotes", p.rest)
		return ""
	}
	p.rest = p.rest[len(quoted):]
	text, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it
	return text
}

func (p *factParser) number(what string, least, most int64) int64 {
	word := p.word()
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil || n < least || n > most {
		p.want(fmt.Sprintf("%s (%d to %d)", what, least, most), word)
		return 0
	}
	return n
}

func (p *factParser) operation() operation {
	word := p.word()
	for _, op := range [...]operation{
		opStat, opRead, opList, opWrite, opMkdir, opRemove, opRename,
		opOpen, opReadPart, opCreate, opWritePart, opCommit, opCondition,
	} {
		if op.word() == word {
			return op
		}
	}
	p.want("an operation such as read or stat", word)
	return ""
}

func (p *factParser) path() string {
	path := p.quoted("a path")
	if root := (route{}).String(); !strings.HasPrefix(path, root) || len(path) > len(root)+maxPath {
		p.want(fmt.Sprintf("a path of at most %d bytes under %s", maxPath, root), path)
		return ""
	}
	for _, name := range routeOf(path) {
		p.checkName(name)
	}
	return path
}

func (p *factParser) checkName(name string) {
	if name == "" || len(name) > maxName {
		p.fail(fmt.Errorf("a name must have 1 to %d bytes", maxName))
	} else if err := checkName(name); err != nil {
		p.fail(err)
	}
}

func (p *factParser) answer(t topic) (a answer) {
	switch op := t.op; {
	case op == opCondition:
		a.condition = p.condition()
	case p.accept("error"):
		a.failure = p.failure()
	case op == opRename && p.accept("target-error"):
		a.failure = p.failure()
		a.atTarget = true
	case op == opRead || op == opReadPart:
		a.data = p.contents()
	case op == opStat:
		a.entry = p.entryAt(t.path)
	case op == opOpen:
		a = p.opened(t.path)
	case op == opList:
		p.expect("entries")
		for n := p.number("the number of entries", 0, maxRecorded/itemCost); n > 0 && p.err == nil; n-- {
			e := p.entry()
			p.checkName(e.name)
			a.entries = append(a.entries, e)
		}
	default:
		p.expect("ok")
	}
	return a
}

func (p *factParser) opened(path string) answer {
	a := answer{entry: p.entryAt(path)}
	if err := (place{entry: a.entry}).checkReadable(); err != nil {
		p.fail(fmt.Errorf("%s cannot be opened: %w", path, err))
	}
	if p.more() {
		if a.data = p.contents(); int64(len(a.data)) != a.entry.size {
			p.fail(fmt.Errorf("a file of %d bytes has %d bytes of contents", a.entry.size, len(a.data)))
		}
	}
	return a
}

func (p *factParser) condition() Condition {
	p.expect("is")
	word := p.word()
	for c := range math.MaxUint8 + 1 {
		if Condition(c).String() == word {
			return Condition(c)
		}
	}
	p.want("ok, full, ejected or protected", word)
	return OK
}

func (p *factParser) failure() failure {
	word, kinds := p.word(), failureKinds()
	if word != otherKind && !slices.ContainsFunc(kinds[:], func(k failureKind) bool { return k.word == word }) {
		p.want("a kind of error such as missing or full", word)
	}
	return failure{kind: word, text: p.quoted("the error's text")}
}

func (p *factParser) entry() entry {
	word := p.word()
	if word != "file" && word != "folder" {
		p.want(`"file" or "folder"`, word)
	}
	e := entry{name: p.quoted("a name"), isDir: word == "folder"}
	if !e.isDir {
		e.size = p.number("a size", 0, math.MaxInt64)
	}
	word = p.word()
	when, err := time.Parse(time.RFC3339Nano, word)
	if err != nil || !strings.HasSuffix(word, "Z") {
		p.want("a time such as 2004-12-12T00:00:00Z", word)
	}
	e.modTime = when.UTC()
	return e
}

// entryAt reads an entry that must be the one at path.
func (p *factParser) entryAt(path string) entry {
	e, r := p.entry(), routeOf(path)
	if len(r) == 0 && (e.name != "." || !e.isDir) || len(r) > 0 && fold(e.name) != fold(r[len(r)-1]) {
		p.fail(fmt.Errorf("the entry %.40q does not describe %s", e.name, path))
	}
	return e
}

func (p *factParser) contents() []byte {
	form := p.word()
	if form != "text" && form != "base64" {
		p.want(`"text" or "base64"`, form)
	}
	size, sum := p.number("the size of the contents", 0, maxRecordedFile), p.word()
	var data []byte
	var err error
	if form == "text" {
		data = []byte(p.quoted("the contents"))
	} else if data, err = base64.StdEncoding.DecodeString(p.word()); err != nil {
		p.fail(fmt.Errorf("the contents are cut off or damaged: %w", err))
	}
	if int64(len(data)) != size {
		p.fail(fmt.Errorf("the contents are cut off or damaged: %d bytes, not %d", len(data), size))
	}
	if got := checksum(data); got != sum {
		p.fail(fmt.Errorf("the contents are damaged: their CRC-32 is %s, not %.40q", got, sum))
	}
	return data
}
