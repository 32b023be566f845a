package buttons

// A keyState is what a controller knows of one key.
type keyState uint8

const (
	keyUp         keyState = iota
	keyHeld                // it does what the keymap says
	keyInShortcut          // it went down as part of a shortcut, so its auto-repeats are no press
)

// A modifier is the left and the right key of one name.
type modifier [2]Key

var (
	ctrl = modifier{mustKey("LeftCtrl"), mustKey("RightCtrl")}
	alt  = modifier{mustKey("LeftAlt"), mustKey("RightAlt")}
	meta = modifier{mustKey("LeftMeta"), mustKey("RightMeta")}

	enter, numpadEnter = mustKey("Enter"), mustKey("NumpadEnter")
)

func mustKey(name string) Key {
	k, err := ParseKey(name)
	if err != nil {
		panic(err)
	}
	return k
}

// pressKey holds k down, unless a modifier makes it one of the system's shortcuts.
func (c *Controller) pressKey(k Key) {
	if k == 0 || c.keys[k] != keyUp {
		return
	}
	withAlt := c.makesShortcut(alt, k)
	if withAlt && (k == enter || k == numpadEnter) {
		c.fullScreenKey = k
	}
	if withAlt || c.makesShortcut(ctrl, k) || c.makesShortcut(meta, k) {
		c.keys[k] = keyInShortcut
	} else {
		c.keys[k] = keyHeld
	}
}

func (c *Controller) releaseKey(k Key) {
	c.keys[k] = keyUp
	if k == c.fullScreenKey {
		c.fullScreenKey = 0
	}
}

// makesShortcut reports whether m makes a shortcut of k: m is down, and the keymap binds
// neither of its keys.
func (c *Controller) makesShortcut(m modifier, k Key) bool {
	left, right := m[0], m[1]
	if down := c.keys[left] == keyHeld || c.keys[right] == keyHeld; !down || k == left || k == right {
		return false
	}
	return c.mapping().Action(left) == Action{} && c.mapping().Action(right) == Action{}
}
