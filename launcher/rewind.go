package launcher

import (
	"strings"

	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/replay"
)

// rewind wires the session's rewinding to the window. It is nil if there is none.
func (l *launch) rewind() *session.Rewind {
	if l.headless {
		return nil
	}
	return &session.Rewind{
		Held: l.host.Held, Progress: l.notices.SetStatus,
		Replace: func(p *replay.Player) {
			l.player = p
			p.SetKeymap(l.config.Keymap) // it may have changed during a slow rewind
		},
		Failed: func(err error) {
			warn(err.Error())
			summary, _, _ := strings.Cut(err.Error(), "\n") // stacks and advice are for the terminal
			l.show(strings.ToUpper(summary[:1]) + summary[1:])
		},
	}
}
