package session

import (
	"time"

	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/run"
)

// A Cost is what one frame took.
type Cost struct {
	Frame  int           // how many had run after it
	Logic  time.Duration // Update and Render
	Pixels time.Duration // carrying out the draws
	Draws  int           // those left to carry out after Render
}

// Measure returns the cost of the latest frame that was measured, and has the next
// one measured. Other frames are spared, since measuring makes all their pixels.
func (s *Session) Measure() Cost {
	s.measuring = true
	return s.cost
}

func (s *Session) observe(e run.Event) error {
	if e.Kind == run.Frame && s.measuring {
		screen, rendered := s.Device().Screen(), time.Now()
		draws := backstage.Pen(screen).List.Pending()
		screen.Flush()
		s.measuring, s.cost = false, Cost{s.Engine().Frame(), rendered.Sub(s.frameBegan), time.Since(rendered), draws}
	}
	return nil
}
