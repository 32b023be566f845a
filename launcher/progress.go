package launcher

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
	"unicode/utf8"

	"github.com/gopsp/gopsp/internal/run"
)

const (
	progressAfter = 500 * time.Millisecond // a run that is over sooner shows none
	progressEvery = 200 * time.Millisecond
)

// A progress is a line on the terminal that says how far long work is. The zero value shows nothing.
type progress struct {
	from  time.Time // when the line may first be shown; zero for never
	shown int       // the length of the line now, in runes
}

// show replaces the line. The cursor is left at its start, so that what the game prints covers it.
func (p *progress) show(text string) {
	if !p.from.IsZero() && time.Now().After(p.from) {
		text = fmt.Sprintf("%.60s", text) // a line that wraps cannot be replaced
		fmt.Fprintf(os.Stderr, "%-*s\r", p.shown, text)
		p.shown = utf8.RuneCountInString(text)
	}
}

func (p *progress) clear() {
	if p.shown > 0 {
		p.show("")
	}
}

// followProgress shows, on a terminal, how far a headless run that makes files is.
func (l *launch) followProgress(hasOutputs bool) {
	info, err := os.Stderr.Stat()
	onTerminal := err == nil && info.Mode()&os.ModeCharDevice != 0
	makesFiles := hasOutputs || len(l.scriptFiles()) > 0
	if !onTerminal || !makesFiles {
		return
	}
	due := time.Now().Add(progressAfter)
	l.progress.from = due
	if l.host != nil { // the window shows how far it is
		return
	}
	l.run.Observe(func(e run.Event) error {
		if now := time.Now(); e.Kind == run.Frame && now.After(due) {
			l.progress.show(l.howFar())
			due = now.Add(progressEvery)
		}
		return nil
	})
}

// howFar describes the run so far. The percentage leaves out commands such as "until" and
// "choose", whose length is not known beforehand.
func (l *launch) howFar() string {
	done, all := int64(l.run.Frames()), int64(l.flags.frames)
	if all == 0 {
		all = done + l.run.FramesToPlay()
	}
	text := fmt.Sprint("frame ", done)
	if all > done {
		text = fmt.Sprintf("%d%%, %s", 100*done/all, text)
	}
	if path := l.studio.Filming(); path != "" {
		text += ", filming " + filepath.Base(path)
	}
	return text
}
