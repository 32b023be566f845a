package run

import (
	"cmp"
	"slices"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/script"
)

// SetKeymap changes the keymap in the middle of a run, and records what that does to the
// game's prompts. A replay keeps the prompts that it recorded.
func (r *Run) SetKeymap(m *buttons.Keymap) {
	if r.checker.recording == nil || r.catchingUp {
		r.config.Keymap = cloneKeymap(m)
		r.changePrompts(func(c *buttons.Controller) { c.SetKeymap(m) })
	}
}

// IsControl reports whether a key presses a button or pushes the nub.
func (r *Run) IsControl(k buttons.Key) bool {
	a := cmp.Or(r.config.Keymap, r.game.Keymap, buttons.DefaultKeymap()).Action(k)
	return a.Buttons|a.Nub != 0
}

// SetPrompts overrides the keymap's prompts with some Prompt commands until the next call, as for a
// player who has picked up a gamepad. They are recorded. A replay keeps the prompts that it
// recorded.
func (r *Run) SetPrompts(prompts script.List) {
	r.config.prompts = prompts
	if r.checker.recording == nil && !r.catchingUp {
		r.useKeymap()
	}
}

func cloneKeymap(m *buttons.Keymap) *buttons.Keymap {
	if m == nil {
		return nil
	}
	return new(*m)
}

// useKeymap gives the game the player's present keys and prompts. A game that has gone back in time
// has those of its past.
func (r *Run) useKeymap() {
	r.changePrompts(func(c *buttons.Controller) {
		c.SetKeymap(r.config.Keymap)
		c.ResetPrompts()
		setPrompts(c, r.config.prompts)
	})
}

// changePrompts calls change, and tells the observers what that does to the prompts.
func (r *Run) changePrompts(change func(*buttons.Controller)) {
	c := r.device.Controller()
	before := promptsOf(c, nil)
	change(c)
	if r.runner == nil {
		return // Start notes them
	}
	for prompt := range promptsOf(c, before).All {
		_ = r.notify(&Event{Kind: Change, Command: prompt}) // only a check can fail
	}
}

// setPrompts makes c show the keys of some Prompt commands, whatever its keymap.
func setPrompts(c *buttons.Controller, prompts script.List) {
	for p := range prompts.All {
		c.SetPrompt(p.Buttons, p.Text) //nolint:staticcheck // it is deprecated for all other packages
	}
}

// GamePrompts returns the prompts that a recording begins with when the player has the game's
// own keys and a US keyboard.
func (r *Run) GamePrompts() script.List {
	var c buttons.Controller
	c.SetKeymap(r.game.Keymap)
	return promptsOf(&c, defaultPrompts())
}

// defaultPrompts returns the prompts of the default keys on a US keyboard.
func defaultPrompts() script.List { return promptsOf(new(buttons.Controller), nil) }

// promptsOf returns the prompts of c, but for those that are in known.
func promptsOf(c *buttons.Controller, known script.List) (prompts script.List) {
	old := slices.Collect(known.All)
	for b := buttons.Button(1); b != 0; b <<= 1 {
		if p := (script.Command{Op: script.Prompt, Buttons: b, Text: c.Prompt(b)}); !slices.Contains(old, p) {
			prompts = prompts.Append(p)
		}
	}
	return prompts
}
