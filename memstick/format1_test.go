package memstick_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

// A recordedCall is a move on a view of the first release, with what that answered
// and noted. Each line of testdata/format1.jsonl holds one; the file never changes.
type recordedCall struct {
	Run    string
	Move   move
	Answer string
	Facts  []string
}

// predictedErrors are all the errors that the predictor can give with no fact to go by.
var predictedErrors = []string{
	"file does not exist", "file already exists", "file is closed", "folder is not empty",
	"a: is a file, not a folder", "is a folder, not a file", "folder ms0:/d does not exist",
	"write ms0:/a/b: ms0:/a is a file, not a folder", "mkdir ms0:/a/b: ms0:/a is a file, not a folder",
	"is the root of the memory stick", "cannot move a folder into itself", "not a position in the file",
	"file is too big (it must be under 4 GiB)", "the file's contents are not in the recording",
	"memory stick is full", "memory stick is ejected", "memory stick is write-protected", "memory stick lost power",
}

// If this fails, recordings that people hold no longer replay. See package record.
func TestFormat1KeepsItsPredictions(t *testing.T) {
	file, err := os.ReadFile("testdata/format1.jsonl")
	must(t, err)
	runs, tapes, unseen := map[string][]recordedCall{}, map[string]tape{}, slices.Clone(predictedErrors)
	for line := range strings.Lines(string(file)) {
		var c recordedCall
		must(t, json.Unmarshal([]byte(line), &c))
		runs[c.Run], tapes[c.Run] = append(runs[c.Run], c), tape{append(tapes[c.Run].lines, c.Facts...)}
		unseen = slices.DeleteFunc(unseen, func(text string) bool { return c.Facts == nil && strings.HasSuffix(c.Answer, text) })
	}
	if len(unseen) > 0 {
		t.Errorf("no recording relies on the prediction of %q", unseen)
	}
	for name, calls := range runs {
		recorded, again := tapes[name], tape{}
		game := player{stick: recorded.replayed(t).Recorded(again.note)}
		for i, c := range calls {
			again.lines = nil
			if got := game.make(c.Move); got != c.Answer || !slices.Equal(again.lines, c.Facts) {
				t.Errorf("%s, call %d, %+v:\n got %s, noting %q\nwant %s, noting %q", name, i+1, c.Move, got, again.lines, c.Answer, c.Facts)
				break
			}
		}
	}
}
