package shell

import (
	"image"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gopsp/gopsp/engine/font"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	maxNotices     = 3
	maxNoticeLines = 3
	noticeTime     = 2 * time.Second // for each line
	noticeWidth    = screen.Width - 36
)

// Notices is the short messages at the foot of the screen, and the sign at its top. The
// zero value has none. It is safe for concurrent use, and can be added to before there
// is a [Shell].
type Notices struct {
	mu   sync.Mutex
	list []notice // oldest first

	sign      string // wrapped into lines
	signDrawn bool   // the host may still show a sign
}

type notice struct {
	text   string
	until  time.Time // zero until it is first drawn
	shown  string    // text, wrapped into lines when it is first drawn
	status bool      // it is from SetStatus
}

// Add shows text for a few seconds, pushing out the oldest notice if there are many.
func (n *Notices) Add(text string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.list = append(slices.DeleteFunc(n.list, func(old notice) bool { return old.text == text }), notice{text: text})
	n.list = n.list[max(0, len(n.list)-maxNotices):]
}

// SetStatus shows one line in place of the last status, as for progress. An empty text
// takes the status away.
func (n *Notices) SetStatus(text string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return old.status })
	if text != "" {
		n.list = append(n.list, notice{text: text, status: true})
	}
}

// SetSign shows text until the next call, for a fault that lasts. An empty text takes the
// sign away.
func (n *Notices) SetSign(text string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.sign = strings.Join(wrapNotice(text), "\n")
}

// none reports whether there is no notice to show, nor one to take away.
func (n *Notices) none() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.list) == 0 && n.sign == "" && !n.signDrawn
}

// draw draws the notices at the top of s, and returns the part that it drew on.
func (n *Notices) draw(s *screen.Screen) (drawn image.Rectangle) {
	n.mu.Lock()
	defer n.mu.Unlock()
	now, top := time.Now(), 0
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return !old.until.IsZero() && now.After(old.until) })
	for i := range n.list {
		one := &n.list[i]
		if one.until.IsZero() {
			lines := wrapNotice(one.text)
			one.shown, one.until = strings.Join(lines, "\n"), now.Add(noticeTime*time.Duration(len(lines)))
		}
		box := drawNotice(s, one.shown, top, textColor)
		drawn, top = drawn.Union(box), box.Max.Y+3
	}
	return drawn
}

// drawSign draws the sign at the top of s, and returns the part that it drew on.
func (n *Notices) drawSign(s *screen.Screen) (drawn image.Rectangle) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.signDrawn = n.sign != ""; n.signDrawn {
		drawn = drawNotice(s, n.sign, 0, accentColor)
	}
	return drawn
}

func drawNotice(s *screen.Screen, lines string, top int, c screen.Color) (box image.Rectangle) {
	f := font.Default()
	w, h := int(f.Width(lines))/2+10, int(f.Height(lines))+6
	box = image.Rect(screen.Width/2-w, top, screen.Width/2+w, top+h)
	drawPanel(s, box)
	f.Tinted(c).Draw(s, lines, float64(box.Min.X+10), float64(box.Min.Y+3), font.Left)
	return box
}

func wrapNotice(text string) []string {
	lines := font.Default().Wrap(text, noticeWidth)
	if len(lines) > maxNoticeLines { // the end of a path or an error says the most
		return []string{lines[0], "...", lines[len(lines)-1]}
	}
	return lines
}
