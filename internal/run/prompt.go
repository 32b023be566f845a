package run

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/script"
)

// SetKeymap changes the keymap in the middle of a run, and records what that does to the
// game's prompts. A replay keeps the prompts that it recorded.
func (r *Run) SetKeymap(m *buttons.Keymap) {
	if r.config.Keymap = nil; m != nil {
		r.config.Keymap = new(*m)
	}
	if !r.catchingUp && r.checker.recording == nil {
		r.useKeymap()
	}
}

// useKeymap gives the game the player's keys and their prompts.
func (r *Run) useKeymap() {
	c := r.device.Controller()
	before := allPrompts(c)
	c.SetKeymap(r.config.Keymap)
	c.ResetPrompts()
	if r.runner == nil {
		return // Start notes them
	}
	for _, prompt := range changedPrompts(before, allPrompts(c)) {
		_ = r.tell(Event{Kind: Between, Command: prompt}) // only a check can fail
	}
}

// fixPrompts makes the game show the keys of the player who recorded it.
func (r *Run) fixPrompts(prompts ...script.Command) {
	for _, p := range prompts {
		r.device.Controller().SetPrompt(p.Buttons, p.Key) //nolint:staticcheck // it is deprecated for all other packages
	}
}

func allPrompts(c *buttons.Controller) []script.Command {
	all := make([]script.Command, 32)
	for i := range all {
		all[i] = script.Command{Op: script.Prompt, Buttons: 1 << i, Key: c.Prompt(1 << i)}
	}
	return all
}

func changedPrompts(before, after []script.Command) (changed []script.Command) {
	for i, prompt := range after {
		if prompt != before[i] {
			changed = append(changed, prompt)
		}
	}
	return changed
}
