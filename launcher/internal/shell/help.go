package shell

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/gopsp/gopsp/buttons"
)

// Help returns a table of the keys, named as the player's keyboard prints them.
func (s *Shell) Help() string {
	button := func(b buttons.Button) string { return s.keys(buttons.Action{Buttons: b}) }
	nub := func(b buttons.Button) string { return s.keys(buttons.Action{Nub: b}) }
	directions := func(keys func(buttons.Button) string) string {
		return strings.Join([]string{keys(buttons.Up), keys(buttons.Left), keys(buttons.Down), keys(buttons.Right)}, " ")
	}
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintf(w, "Keys:\n  Cross: %s\tCircle: %s\tSquare: %s\tTriangle: %s\n",
		button(buttons.Cross), button(buttons.Circle), button(buttons.Square), button(buttons.Triangle))
	_, _ = fmt.Fprintf(w, "  L: %s\tR: %s\tSelect: %s\tStart: %s\n",
		button(buttons.L), button(buttons.R), button(buttons.Select), button(buttons.Start))
	_, _ = fmt.Fprintf(w, "  D-pad: %s   Nub: %s\n", directions(button), directions(nub))
	_ = w.Flush() // a strings.Builder never fails
	for h := buttons.Hotkey(1); h != 0; h <<= 1 {
		if h == buttons.HotkeyHome {
			table.WriteByte('\n')
		}
		if keys := s.keys(buttons.Action{Hotkey: h}); keys != noKey {
			fmt.Fprintf(&table, "  %s: %s ", keys, strings.ReplaceAll(h.String(), "_", " "))
		}
	}
	return strings.TrimSpace(table.String())
}

const noKey = "(none)"

// keys names the keys that do a.
func (s *Shell) keys(a buttons.Action) string {
	return cmp.Or(strings.Join(s.home.controls.names(a, true), "/"), noKey)
}
