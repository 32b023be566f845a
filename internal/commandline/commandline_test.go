//go:build unix

package commandline_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/internal/commandline"
)

func TestTheShellTakesEachWordAsItIs(t *testing.T) {
	words := []string{"plain", "-a=b", "", "two words", "it's", `$HOME "x" \n`, "*", "~", "a;b", "方"}
	command := commandline.Join(append([]string{"printf", "[%s]"}, words...))
	got, err := exec.CommandContext(t.Context(), "sh", "-c", command).Output()
	if want := "[" + strings.Join(words, "][") + "]"; err != nil || string(got) != want {
		t.Errorf("%s printed %s, %v; want %s", command, got, err, want)
	}
}

func TestAPlainWordIsNotQuoted(t *testing.T) {
	for _, word := range []string{"-replay", "./games/a_1.txt", "-level=3", "方块"} {
		if got := commandline.Quote(word); got != word {
			t.Errorf("Quote(%q) = %s", word, got)
		}
	}
}
