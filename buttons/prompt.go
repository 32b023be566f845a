package buttons

import (
	"cmp"
	"strings"
)

// promptable is everyButton and NubKeys.
var promptable = append(everyButton[:], NubKeys)

// NubKeys is no button, and is never held. It asks [Controller.Prompt] for the four
// keys that push the nub.
const NubKeys Button = 1 << 31

// Prompt returns the key to tell the player to press for b, as the keyboard prints
// it: by default "Z" for Cross, "Q+W" for L|R, and "I J K L" for NubKeys. It is "" if
// a button has no key.
func (c *Controller) Prompt(b Button) (text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, one := range promptable {
		if b&one == 0 {
			continue
		}
		name, set := c.prompts[one]
		switch {
		case set:
		case one == NubKeys:
			name = c.nubKeys()
		default:
			name = c.keyLabel(Action{Buttons: one})
		}
		if name == "" {
			return ""
		}
		if text != "" {
			text += "+"
		}
		text += name
	}
	return text
}

func (c *Controller) keyLabel(a Action) string {
	k := c.mapping().firstKey(a)
	if k == 0 {
		return ""
	}
	return cmp.Or(c.labels[k], k.String())
}

// nubKeys remembers its last answer, so that asking in every frame allocates nothing.
func (c *Controller) nubKeys() string {
	var keys [4]string
	for i, way := range [...]Button{Up, Left, Down, Right} {
		if keys[i] = c.keyLabel(Action{Nub: way}); keys[i] == "" {
			return ""
		}
	}
	if keys != c.nubPrompt.keys {
		c.nubPrompt.keys, c.nubPrompt.text = keys, strings.Join(keys[:], " ")
	}
	return c.nubPrompt.text
}

type nubPrompt struct {
	keys [4]string
	text string
}

// SetLayout tells c what the player's keyboard prints on each key, or "" where the
// key's name will do. It calls label for every key before it returns.
func (c *Controller) SetLayout(label func(Key) string) {
	labels := map[Key]string{}
	for i := range keyNames.rows {
		labels[Key(i+1)] = label(Key(i + 1))
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.labels = labels
}

// SetPrompt fixes the [Controller.Prompt] of each button of b, whatever the keymap
// and the layout. With it a replay shows the keys of the player who recorded it.
//
// Deprecated: Only replays need it, and package replay sets their prompts itself. To change a game's
// prompts, use [Controller.SetKeymap].
func (c *Controller) SetPrompt(b Button, text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.prompts == nil {
		c.prompts = map[Button]string{}
	}
	for _, one := range promptable {
		if b&one != 0 {
			c.prompts[one] = text
		}
	}
}

// ResetPrompts undoes every [Controller.SetPrompt].
func (c *Controller) ResetPrompts() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.prompts = nil
}
