package session

import (
	"time"

	"github.com/gopsp/gopsp/internal/backstage"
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

func (s *Session) measure(began time.Time) {
	screen, rendered := s.Device().Screen(), time.Now()
	draws := backstage.Pen(screen).List.Pending()
	screen.Flush()
	s.measuring = false
	s.cost = Cost{Frame: s.game.Engine().Frame(), Logic: rendered.Sub(began), Pixels: time.Since(rendered), Draws: draws}
}
