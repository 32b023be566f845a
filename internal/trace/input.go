package trace

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/script"
)

const maxStickPaths = 5

// A line is a command of the script that plays a run again.
type line struct {
	Text   string         `json:"text"`
	Frames int            `json:"frames,omitempty"` // that it runs
	Down   buttons.Button `json:"down,omitempty"`   // in those frames
	Tapped buttons.Button `json:"tapped,omitempty"` // down too, in all those frames but the last
}

// setInput fills in the script of a recording that a run has made.
func (s *summary) setInput(recording *script.Script) error {
	input, err := script.Parse("the run's input", recording.Input())
	if err != nil {
		return err
	}
	s.Seed = strconv.FormatUint(recording.Seed, 10)
	var down buttons.Button
	for c := range input.Commands.All {
		// A typed backquote would end the raw string that the viewer's Go test puts the script in.
		l := line{Text: strings.ReplaceAll(c.String(), "`", `\x60`), Frames: int(c.Duration())}
		switch c.Op {
		case script.Set, script.Restart:
			down = c.Buttons
		case script.Press:
			down |= c.Buttons
		case script.Release:
			down &^= c.Buttons
		case script.Hold:
			down, l.Tapped = down&^c.Buttons, c.Buttons
		}
		s.Frames += l.Frames
		if l.Frames > 0 {
			l.Down = down
		}
		s.Script = append(s.Script, l)
	}
	return nil
}

// setCaveats notes what a recording has that its script lacks.
func (s *summary) setCaveats(recording *script.Script, gamePrompts script.List) {
	s.OwnKeys = !slices.Equal(slices.Collect(recording.Prompts.All), slices.Collect(gamePrompts.All))
	for c := range recording.Commands.All {
		s.OwnKeys = s.OwnKeys || c.Op == script.Prompt
	}
	for _, f := range recording.Facts {
		path, found := f.Found()
		if path = strconv.Quote(clip(path, maxText)); found && len(s.StickPaths) < maxStickPaths && !slices.Contains(s.StickPaths, path) {
			s.StickPaths = append(s.StickPaths, path)
		}
	}
}
