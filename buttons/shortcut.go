package buttons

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

// pressKey holds k down, unless that is a shortcut of the system's.
func (c *Controller) pressKey(k Key) {
	switch withAlt := c.modifies(alt, k); {
	case k == 0 || c.keys[k]:
	case withAlt && (k == enter || k == numpadEnter):
		c.fullScreenKey = k
	case !withAlt && !c.modifies(ctrl, k) && !c.modifies(meta, k):
		c.keys[k] = true
	}
}

func (c *Controller) releaseKey(k Key) {
	if c.keys[k] = false; k == c.fullScreenKey {
		c.fullScreenKey = 0
	}
}

// modifies reports whether m makes a shortcut of k: it is down, and the keymap has no use for it.
func (c *Controller) modifies(m modifier, k Key) bool {
	left, right := m[0], m[1]
	return (c.keys[left] || c.keys[right]) && k != left && k != right &&
		c.mapping().Action(left) == Action{} && c.mapping().Action(right) == Action{}
}
