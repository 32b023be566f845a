package gametest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gopsp/gopsp/engine"
)

// maxLoggedLines is how much of a script goes into a test's log.
const maxLoggedLines = 100

// report says how a test that failed got there.
func (p *Player) report() {
	p.t.Helper()
	script := p.run.Script()
	if lines := strings.SplitAfter(script, "\n"); len(lines) > maxLoggedLines {
		cut := len(lines) - maxLoggedLines
		script = fmt.Sprintf("# ... %d earlier lines are in the recording\n%s", cut, strings.Join(lines[cut:], ""))
	}
	p.t.Logf("the script so far:\n%s", script)

	// Not t.TempDir, which is gone before anybody can look.
	dir, err := os.MkdirTemp("", "gopsp-failed-")
	path := filepath.Join(dir, "recording.txt")
	if err == nil {
		err = os.WriteFile(path, []byte(p.Recording()), 0o666)
	}
	if err != nil {
		p.t.Logf("the recording and the last picture were not saved: %v", err)
		return
	}
	p.t.Logf("last picture: %s\nrecording, for -replay: %s", savePicture(filepath.Join(dir, "last.png"), p.Image()), path)
}

// describe returns the text of err, with the stack if it holds a panic.
func describe(err error) string {
	if p, ok := errors.AsType[*engine.PanicError](err); ok {
		return fmt.Sprintf("%v\n\n%s", err, p.Stack)
	}
	return err.Error()
}
