package script

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/buttons"
)

const (
	rollWidth   = 72 // columns
	longStretch = 8  // frames, beyond which a stretch is drawn short
)

// A stretch is some frames with the same input.
type stretch struct {
	first, frames int64
	down          buttons.Button // with NubKeys if the nub is off its centre
}

// heading returns what stands above s in a roll. Its length is the number of columns that s takes.
func (s stretch) heading() string {
	if s.frames > longStretch {
		return fmt.Sprintf("[%d]", s.frames)
	}
	return strings.Repeat(" ", int(s.frames))
}

// Roll draws the last input of a [Log]'s commands as a piano roll:
//
//	the input of frames 0 to 93 (a column is a frame, and [n] stands for n):
//	      [60]   [31]
//	down  ....#......
//	up    ......#....
func Roll(commands List) string {
	stretches, used := lastStretches(commands), buttons.Button(0)
	if len(stretches) == 0 {
		return "no frame has run"
	}
	var headings strings.Builder
	for _, s := range stretches {
		used |= s.down
		headings.WriteString(s.heading())
	}
	first, last := stretches[0], stretches[len(stretches)-1]
	frames := fmt.Sprintf("frames %d to %d", first.first, last.first+last.frames-1)
	if used == 0 {
		return "nothing was pressed in " + frames
	}
	roll := "the input of " + frames + " (a column is a frame):"
	if top := strings.TrimRight(headings.String(), " "); top != "" {
		roll = fmt.Sprintf("the input of %s (a column is a frame, and [n] stands for n):\n%11s%s", frames, "", top)
	}
	for ; used != 0; used &= used - 1 {
		roll += "\n" + lane(used&-used, stretches)
	}
	return roll
}

func lane(b buttons.Button, stretches []stretch) string {
	name := "nub"
	if b != buttons.NubKeys {
		name = b.String()
	}
	var text strings.Builder
	fmt.Fprintf(&text, "  %-9s", name)
	for _, s := range stretches {
		mark := "."
		if s.down&b != 0 {
			mark = "#"
		}
		text.WriteString(strings.Repeat(mark, len(s.heading())))
	}
	return text.String()
}

// lastStretches returns as many of the last stretches as fit in a roll.
func lastStretches(commands List) (all []stretch) {
	var now stretch
	for c := range commands.All {
		switch c.Op {
		case Press:
			now.down |= c.Buttons
		case Release:
			now.down &^= c.Buttons
		case Restart:
			now.down = 0
		case Nub:
			now.down &^= buttons.NubKeys
			if c.NubX != 128 || c.NubY != 128 {
				now.down |= buttons.NubKeys
			}
		case Wait:
			if len(all) == 0 || all[len(all)-1].down != now.down {
				all = append(all[max(0, len(all)-rollWidth):], now)
			}
			all[len(all)-1].frames += c.Frames
			now.first += c.Frames
		}
	}
	width := 0
	for i, s := range slices.Backward(all) {
		if width += len(s.heading()); width > rollWidth {
			return all[i+1:]
		}
	}
	return all
}
