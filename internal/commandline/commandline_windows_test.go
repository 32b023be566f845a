package commandline_test

import (
	"testing"

	"github.com/gopsp/gopsp/internal/commandline"
)

func TestPowerShellTakesEachWordAsItIs(t *testing.T) {
	got := commandline.Join([]string{`C:\My games\a.exe`, "-replay", `C:\ms0\crash.txt`, "-level=cave.tmx", `-dir=C:\x`, "-n=3", "it's", "it’s"})
	const want = `& 'C:\My games\a.exe' -replay C:\ms0\crash.txt '-level=cave.tmx' '-dir=C:\x' -n=3 'it''s' 'it’’s'`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
