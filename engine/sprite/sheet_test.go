package sprite_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picturetest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// alphabet is an image in which a texel's red is a letter:
//
//	abcdef
//	ghijkl
//	mnopqr
var alphabet = picturetest.Letters(6, 3, 0, 0)

func loadSheet(text string) (*sprite.Sheet, error) {
	return sprite.LoadSheet(fstest.MapFS{"art/a.json": {Data: []byte(text)}, "art/a.png": {Data: alphabet}}, "art/a.json")
}

func mustLoadSheet(t testing.TB, text string) *sprite.Sheet {
	t.Helper()
	s, err := loadSheet(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// spelled draws q with its hot spot in the middle of 6x4 pixels, and returns their letters, row by row.
func spelled(q screen.Quad) string {
	s := screen.NewOffscreen(6, 4)
	s.Draw(q, 3, 2)
	var text []byte
	for i := range 24 {
		if text = append(text, max(s.Image().RGBAAt(i%6, i/6).R, '.')); i%6 == 5 {
			text = append(text, ' ')
		}
	}
	return strings.TrimSpace(string(text))
}

func rect(x, y, w, h int) string {
	return fmt.Sprintf(`{"x": %d, "y": %d, "w": %d, "h": %d}`, x, y, w, h)
}

// aseprite returns a sheet of the frames a, b, c and d, which last 10, 20, 30 and 40 ms. More of its "meta" is on line 2.
func aseprite(meta string) string {
	var frames []string
	for i := range 4 {
		frames = append(frames, fmt.Sprintf(`"hero %d.aseprite": {"frame": %s, "rotated": false, "duration": %d}`, 11-i, rect(i, 0, 1, 1), 10*i+10))
	}
	return `{"frames": {` + strings.Join(frames, ",") + `}, "meta": {"image": "C:\\Art\\a.png",` + "\n" + meta + "}}"
}

func oneFrame(members string) string { return `{"frames": [{"filename": "f.png", ` + members + `}]}` }

var packings = []struct{ name, members, want, flipped string }{
	{"plain", `"frame": ` + rect(1, 0, 2, 2), "...... ..bc.. ..hi.. ......", "...... ..cb.. ..ih.. ......"},
	{"pivot", `"frame": ` + rect(1, 0, 2, 2) + `, "pivot": {"x": 0, "y": 1}`, "...bc. ...hi. ...... ......", "...cb. ...ih. ...... ......"},
	{
		"trimmed", `"frame": ` + rect(1, 0, 2, 1) + `, "spriteSourceSize": ` + rect(0, 3, 2, 1) + `, "sourceSize": {"w": 6, "h": 4}`,
		"...... ...... ...... bc....", "...... ...... ...... ....cb",
	},
	{
		// Turned clockwise, the row "bhn" is the column that the image has.
		"rotated and trimmed", `"frame": ` + rect(0, 0, 3, 2) + `, "rotated": true, "spriteSourceSize": ` + rect(1, 0, 3, 2) + `, "sourceSize": {"w": 4, "h": 2}`,
		"...... ..bhn. ..agm. ......", "...... .nhb.. .mga.. ......",
	},
	{
		"padded", `"frame": ` + rect(0, 0, 4, 3) + `, "spriteSourceSize": ` + rect(0, 1, 2, 1) + `, "sourceSize": {"w": 2, "h": 2}`,
		"...... ...... ..hi.. ......", "...... ...... ..ih.. ......",
	},
}

func TestFramesAreAsTheyWereDrawnHoweverPacked(t *testing.T) {
	for _, c := range packings {
		for _, text := range []string{
			oneFrame(c.members),
			`{"frames": {"f.png": {` + c.members + `}}, "meta": {"image": "a.png"}}`,
			`{"textures": [{"image": "a.png", "frames": [{"filename": "f", ` + c.members + `}]}]}`,
		} {
			q, err := mustLoadSheet(t, text).Quad("f")
			if got, flipped := spelled(q), spelled(q.FlippedX()); err != nil || got != c.want || flipped != c.flipped {
				t.Errorf("%s: got %q, flipped %q (%v); want %q and %q", c.name, got, flipped, err, c.want, c.flipped)
			}
		}
	}
}

// played returns the letter that a tag shows in each of 20 steps of some milliseconds.
func played(t *testing.T, s *sprite.Sheet, tag string, step float64) (letters string) {
	t.Helper()
	p, err := s.Sprite(tag)
	if err != nil {
		t.Fatal(err)
	}
	p.Start()
	for range 20 {
		letters += strings.Trim(spelled(p.Quad()), ". ")
		p.Update(step / 1000)
	}
	if p.Done() {
		letters += " done"
	}
	return letters
}

func TestTagsPlayInEveryDirectionWithEachFramesTime(t *testing.T) {
	for tag, want := range map[string]string{
		`"from": 1, "to": 2`:                                                 "bbcccbbcccbbcccbbccc",
		`"from": 0, "to": 2, "direction": "reverse"`:                         "cccbbacccbbacccbbacc",
		`"from": 0, "to": 2, "direction": "pingpong"`:                        "abbcccbbabbcccbbabbc",
		`"from": 0, "to": 2, "direction": "pingpong_reverse"`:                "cccbbabbcccbbabbcccb",
		`"from": 3, "to": 3, "direction": "pingpong"`:                        "dddddddddddddddddddd",
		`"from": 0, "to": 1, "repeat": "2"`:                                  "abbabbbbbbbbbbbbbbbb done",
		`"from": 0, "to": 2, "direction": "pingpong", "repeat": "2"`:         "abbcccbbaaaaaaaaaaaa done",
		`"from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "3"`: "cccbbabbcccbbaaaaaaa done",
	} {
		if got := played(t, mustLoadSheet(t, aseprite(`"frameTags": [{"name": "go", `+tag+`}]`)), "go", 10); got != want {
			t.Errorf("%s: got %s, want %s", tag, got, want)
		}
	}
	if got := played(t, mustLoadSheet(t, aseprite(`"frameTags": []`)), "", 10); got != "abbcccddddabbcccdddd" {
		t.Errorf("all the frames play as %s", got)
	}
}

func TestTexturePackersAnimationsAreListedOrNumbered(t *testing.T) {
	s := mustLoadSheet(t, `{"frames": {"walk_10.png": {"frame": `+rect(0, 0, 1, 1)+`}, "walk_9.png": {"frame": `+rect(1, 0, 1, 1)+`},
		"run/01.png": {"frame": `+rect(2, 0, 1, 1)+`}}, "animations": {"both": ["run/01.png", "walk_9.png"]}}`)
	for tag, want := range map[string]string{"walk": "bbaa", "run": "cccc", "both": "ccbb"} {
		if got := played(t, s, tag, 50); got != strings.Repeat(want, 5) {
			t.Errorf("%s: got %s, want %s over and over", tag, got, want)
		}
	}
}

var sliced = `{"frames": [{"frame": ` + rect(0, 0, 3, 3) + `}, {"frame": ` + rect(3, 0, 3, 3) + `}, {"frame": ` + rect(0, 0, 3, 3) + `}], "meta": {"slices": [
	{"name": "hit", "keys": [{"frame": 1, "bounds": ` + rect(1, 1, 2, 9) + `}, {"frame": 2, "bounds": ` + rect(0, 0, 0, 0) + `}]},
	{"name": "feet", "keys": [{"frame": 0, "bounds": ` + rect(1, 1, 2, 1) + `, "pivot": {"x": 1, "y": 1}}]}]}}`

func TestSlicesGiveQuadsPivotsAndBoxes(t *testing.T) {
	s := mustLoadSheet(t, sliced)
	if q, err := s.Quad("feet"); spelled(q) != "...... ..hi.. ...... ......" {
		t.Errorf("the slice is %q (%v)", spelled(q), err)
	}
	if q, err := s.Quad("hit"); spelled(q.WithHotSpot(0, 0)) != "...... ...... ...kl. ...qr." {
		t.Errorf("a slice that runs out of its frame is %q (%v)", spelled(q.WithHotSpot(0, 0)), err)
	}
	p, err := s.Sprite("")
	if err != nil {
		t.Fatal(err)
	}
	var hits []geom.Vec
	for i := range 3 {
		p.SetFrame(i)
		hits = append(hits, p.Slice("hit").Size())
	}
	p.SetFrame(1)
	if got := spelled(p.Quad()); got != ".def.. .jkl.. .pqr.. ......" {
		t.Errorf("the frame is %q, and not placed by the pivot", got)
	}
	if got := p.Slice("hit"); got != geom.XYWH(-1, -1, 2, 9) || !slices.Equal(hits, []geom.Vec{{}, {X: 2, Y: 9}, {}}) {
		t.Errorf("the box is %v, and its sizes are %v", got, hits)
	}
}

func TestUnknownNamesSuggestTheNearest(t *testing.T) {
	s := mustLoadSheet(t, aseprite(`"frameTags": [{"name": "walk"}]`))
	_, noTag := s.Sprite("wlak")
	_, noQuad := s.Quad("hero 12")
	if want := `art/a.json: unknown tag "wlak" (did you mean "walk"?)`; fmt.Sprint(noTag) != want || !strings.Contains(fmt.Sprint(noQuad), "did you mean") {
		t.Errorf("got %v and %v, want %s", noTag, noQuad, want)
	}
}

var brokenSheets = []struct{ text, want string }{
	{"\x00\x01\x00\x00\xe0\xa5", "1: this is Aseprite's own file: in Aseprite, use File > Export Sprite Sheet"},
	{`{"__header__": {"fileType": "LDtk Project JSON"}}`, "1: this is an LDtk project"},
	{string(alphabet), "1: not the JSON of a sprite sheet"},
	{`{"layers": []}`, `1: not a sprite sheet of Aseprite or TexturePacker: it has no "frames"`},
	{aseprite(`"frameTags": [,]`), "2: column 15: bad JSON"},
	{oneFrame(`"x": 0`), `1: frame "f.png": it has no "frame"`},
	{oneFrame(`"frame": {"w": "wide"}`), `1: "frame" has w="wide"`},
	{oneFrame(`"frame": ` + rect(0, 0, 4, 1) + `, "rotated": true`), `1: frame "f.png": 1x4 at 0,0 is not within the image of 6x3`},
	{oneFrame(`"frame": {}, "sourceSize": {"w": 5000}`), `1: frame "f.png": its size of 5000x0`},
	{oneFrame(`"frame": {}, "duration": -1`), `1: frame "f.png": it lasts -1 ms`},
	{aseprite(`"frameTags": [{"name": "go", "to": 4}]`), `2: tag "go" is frames 0 to 4, but the sheet has 0 to 3`},
	{aseprite(`"frameTags": [{"name": "go", "direction": "pingpang"}]`), `2: tag "go": unknown direction "pingpang" (did you mean "pingpong"?)`},
	{aseprite(`"frameTags": [{"name": "go", "to": 3, "repeat": "2000000000"}]`), "2: with their repeats, the tags have more frames than the limit"},
	{aseprite(`"slices": [{"name": "s", "keys": [{"frame": 1}, {"frame": 0}]}]`), `2: slice "s" has a key for frame 0 out of order`},
	{`{"frames": {"a": {"frame": {}}}, "animations": {"go": ["b"]}}`, `1: animation "go" has the frame "b", which is not in this file`},
}

func TestBrokenSheetGivesLineAndCause(t *testing.T) {
	for _, c := range brokenSheets {
		if _, err := loadSheet(c.text); err == nil || !strings.HasPrefix(err.Error(), "art/a.json:"+c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	if _, err := loadSheet(strings.Replace(aseprite(`"scale": "1"`), "a.png", "b.png", 1)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with no image: got %v", err)
	}
}

func TestSmallSheetCannotAskForMuchMemory(t *testing.T) {
	var huge []string
	for i := range 5 {
		huge = append(huge, `{"frame": `+rect(i, 0, 1, 1)+`, "sourceSize": {"w": 4096, "h": 4096}}`)
	}
	for want, frames := range map[string]string{
		"more pixels than the limit of 67108864": strings.Join(huge, ","),
		"more frames than the limit of 65536":    strings.Repeat(`{"frame": {}},`, 1<<16) + "{}",
	} {
		if _, err := loadSheet(`{"frames": [` + frames + `]}`); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzLoadSheet(f *testing.F) {
	f.Add(sliced)
	for _, c := range packings {
		f.Add(oneFrame(c.members))
	}
	for _, c := range brokenSheets {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := loadSheet(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "art/a.json:") {
				t.Errorf("the error has no place: %v", err)
			}
			return
		}
		for _, tag := range []string{"", "go"} {
			p, _ := s.Sprite(tag)
			p.Start()
			p.Update(0.25)
			p.Slice("hit")
			spelled(p.Quad())
		}
	})
}

func TestRecoloredSheetHasTheSameFramesInOtherColours(t *testing.T) {
	small := mustLoadSheet(t, aseprite(`"frameTags": []`))
	capitals := small.Recolored(func(c screen.Color) screen.Color { return c - ('a'-'A')<<16 })
	for sheet, want := range map[*sprite.Sheet]string{small: "ab", capitals: "AB"} {
		all, _ := sheet.Sprite("")
		second, _ := sheet.Quad("hero 10")
		if got := strings.Trim(spelled(all.Quad()), ". ") + strings.Trim(spelled(second), ". "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
