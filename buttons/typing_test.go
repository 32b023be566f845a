package buttons_test

import (
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

func TestEachFrameTakesOneTypedCharacter(t *testing.T) {
	var c buttons.Controller
	typed := func() (text []rune) {
		for r := c.Sample().Typed(); r != 0; r = c.Sample().Typed() {
			text = append(text, r)
		}
		return text
	}
	c.Type("Zoë")
	c.Type("\n")
	if got := string(typed()); got != "Zoë\n" {
		t.Errorf("the frames got %q", got)
	}
	c.Type(strings.Repeat("x", 1000))
	if got := len(typed()); got != 256 {
		t.Errorf("%d characters waited, want 256", got)
	}
	c.Type("in a pause")
	if c.Resume(); typed() != nil {
		t.Error("characters outlast a pause")
	}
}
