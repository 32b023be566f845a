package gametest

import (
	"fmt"
	"math"

	"github.com/gopsp/gopsp/gametest/internal/explore"
	"github.com/gopsp/gopsp/gametest/internal/sight"
)

// describeSurvey says what a search has covered, for a test's log. It appends progress to the first
// line.
func describeSurvey(s *sight.Survey, progress string) string {
	text := fmt.Sprintf("the search covered %d frames and %s%s", s.Frames, s.Places(), progress)
	if choices := s.Choices(); choices != "" {
		text += "\n" + choices
	}
	return text
}

// describeCoverage is describeSurvey for a guided search.
func (x *searcher) describeCoverage(c explore.Coverage) string {
	progress := ""
	if x.Progress != nil && !math.IsInf(c.Progress, -1) {
		progress = fmt.Sprintf(", and its furthest Progress is %g", c.Progress)
	}
	text := describeSurvey(c.Survey, progress)
	if x.Restarts {
		text += fmt.Sprintf("\nrestarts: %d, of which %d followed a power cut during a save", c.Restarts, c.Cuts)
	}
	if x.Escape != nil {
		text += fmt.Sprintf("\nmoments from which Escape was reached: %d", c.Escapes)
	}
	if c.Obstacle != nil {
		text += fmt.Sprintf("\nit was slow: it could not use snapshots, and spent %d more frames on replaying the game: %v", c.Replayed, c.Obstacle)
	}
	return text
}
