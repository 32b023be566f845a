package sibling_test

import (
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/internal/sibling"
)

func TestFindTakesThePathOrElseTheNameAlone(t *testing.T) {
	fsys := fstest.MapFS{"art/a.png": {}, "art/sub/a.png": {}, "top.png": {}}
	for ref, want := range map[string]string{
		"a.png":                "art/a.png",
		`sub\a.png`:            "art/sub/a.png",
		"../top.png":           "top.png",
		"moved/a.png":          "art/a.png",
		"sub/gone.png":         "art/sub/gone.png",
		`C:\Users\me\gone.png`: "art/gone.png",
		"/sub/a.png":           "art/a.png",
		"../../a.png":          "art/a.png",
	} {
		if got := sibling.Find(fsys, "art/hero.json", ref); got != want {
			t.Errorf("%s: got %s, want %s", ref, got, want)
		}
	}
}
