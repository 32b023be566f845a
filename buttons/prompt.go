package buttons

import "cmp"

// Prompt returns the key to tell the player to press for b, as the keyboard prints
// it: "Z" for Cross by default, and "Q+W" for L|R. It is "" if a button has no key.
func (c *Controller) Prompt(b Button) (text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, one := range everyButton {
		if b&one == 0 {
			continue
		}
		name, set := c.prompts[one]
		if !set {
			if k := c.mapping().firstKey(Action{Buttons: one}); k != 0 {
				name = cmp.Or(c.labels[k], k.String())
			}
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
func (c *Controller) SetPrompt(b Button, text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.prompts == nil {
		c.prompts = map[Button]string{}
	}
	for _, one := range everyButton {
		if b&one != 0 {
			c.prompts[one] = text
		}
	}
}
