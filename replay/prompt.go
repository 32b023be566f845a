package replay

import (
	"fmt"

	"github.com/gopsp/gopsp/buttons"
)

// A prompt is the key that the game was told to show for a button.
type prompt struct {
	button buttons.Button
	key    string
}

// String returns p as a recording has it.
func (p prompt) String() string {
	if p.button == buttons.NubKeys {
		return fmt.Sprintf("prompt nub %q", p.key)
	}
	return fmt.Sprintf("prompt %v %q", p.button, p.key)
}

// SetKeymap changes the keymap in the middle of a run, and records what that does to
// the game's prompts. A replay keeps the prompts that it recorded.
func (p *Player) SetKeymap(m *buttons.Keymap) {
	if p.replaying != nil && p.handOver == nil {
		return
	}
	if p.config.Keymap = nil; m != nil {
		p.config.Keymap = new(*m)
	}
	p.changePrompts(func() { p.device.Controller().SetKeymap(m) })
}

// changePrompts calls change, and notes what that does to the prompts.
func (p *Player) changePrompts(change func()) {
	c := p.device.Controller()
	before := allPrompts(c)
	change()
	if p.runner == nil {
		return // Start notes them
	}
	for i, now := range allPrompts(c) {
		if now != before[i] {
			p.noteNewPrompt(now)
		}
	}
}

// notePrompts keeps the prompts that differ from the default ones.
func (p *Player) notePrompts() {
	standard := allPrompts(new(buttons.Controller))
	for i, now := range allPrompts(p.device.Controller()) {
		if now != standard[i] {
			p.prompts = append(p.prompts, now)
		}
	}
}

func (p *Player) noteNewPrompt(now prompt) {
	p.log.add(command{op: opPrompt, amount: int64(len(p.newPrompts))})
	p.newPrompts = append(p.newPrompts, now)
}

func allPrompts(c *buttons.Controller) (all [32]prompt) {
	for i := range all {
		all[i] = prompt{1 << i, c.Prompt(1 << i)}
	}
	return all
}
