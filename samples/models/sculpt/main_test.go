package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/picturetest"
)

func TestTheFilesInResAreUpToDate(t *testing.T) {
	for name, want := range models() {
		if got, err := os.ReadFile("../res/" + name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs (%v): run go generate", name, err)
		}
	}
	for name, want := range pictures() {
		if diff := picture.Compare(want, picturetest.Load(t, "../res/"+name)); diff.Pixels > 0 {
			t.Errorf("%s: %v: run go generate", name, diff)
		}
	}
}
