package buttons

import (
	"cmp"
	"slices"
	"sync"
)

// A Controller turns events into one [State] a frame. It is safe to use from any
// goroutine, and its zero value has the default keymap.
//
// Events queue up. Each frame takes them in order until the next would change a
// button for the second time, so a tap shorter than a frame is held for one frame
// and two quick taps are two clicks. Past six frames of backlog the oldest whole
// taps are dropped. A button is down while any key, gamepad or [Controller.Press]
// holds it, and the nub follows whichever of them pushes it furthest.
type Controller struct {
	mu        sync.Mutex        `gopsp:"-"`
	keymap    *Keymap           // set by SetKeymap
	defaults  *Keymap           // the game's own, used while keymap is nil
	labels    map[Key]string    // set by SetLayout
	prompts   map[Button]string // set by SetPrompt
	nubPrompt nubPrompt

	keys          [256]keyState
	fullScreenKey Key    // the Enter key of an Alt+Enter that is still down, or 0
	typed         []rune // characters that no frame has taken yet
	pads          []pad  // those not at rest
	pressed       Button
	set           Button
	directNub     nub

	// These follow from the above.
	mappedNub nub
	hotkeys   Hotkey
	queue     queue
	state     State
}

type pad struct {
	Pad
	id   int
	down PadButton
}

// Press holds the buttons of b down until they are released.
func (c *Controller) Press(b Button) { c.event(func() { c.pressed |= b & All }) }

// Release undoes [Controller.Press].
func (c *Controller) Release(b Button) { c.event(func() { c.pressed &^= b }) }

// SetNub moves the nub; (128, 128) is the centre.
func (c *Controller) SetNub(x, y uint8) {
	c.event(func() { c.directNub = nub{int8(x - nubCentre), int8(y - nubCentre)} })
}

// KeyDown notes that k went down. Calling it again, as auto-repeat does, changes nothing.
//
// A key that goes down while Ctrl, Alt or Meta is held is the system's shortcut, and does
// nothing until it has come up, unless the keymap binds that modifier. Alt+Enter is
// [HotkeyFullScreen].
func (c *Controller) KeyDown(k Key) { c.event(func() { c.pressKey(k) }) }

// KeyUp notes that k came up.
func (c *Controller) KeyUp(k Key) { c.event(func() { c.releaseKey(k) }) }

// maxTyped is how many characters can wait for their frames.
const maxTyped = 256

// typedButtons gives the button that is held in a frame in which Enter or Escape is typed. A game
// that waits for Start or Select to close its on-screen keyboard thus sees these keys too.
var typedButtons = map[rune]Button{'\n': Start, '\x1b': Select}

// Type queues text that the player has typed. Each frame takes one character, as its
// [State.Typed]. Up to 256 characters can wait, and any more are dropped.
func (c *Controller) Type(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range text {
		if len(c.typed) == maxTyped {
			break
		}
		c.typed = append(c.typed, r)
	}
}

// SetPad notes the state of a gamepad. Any number can be in use, each with its own
// id. Pass the zero Pad for one that was unplugged.
func (c *Controller) SetPad(id int, p Pad) {
	c.event(func() {
		var before PadButton
		if i := slices.IndexFunc(c.pads, func(old pad) bool { return old.id == id }); i >= 0 {
			before = c.pads[i].down
			c.pads = slices.Delete(c.pads, i, i+1)
		}
		if p != (Pad{}) {
			c.pads = append(c.pads, pad{p, id, p.Down(before)})
		}
	})
}

// Set holds exactly the buttons of b from the next frame on, beside those that
// events hold. It skips the queue: this is how scripts give each frame's input.
func (c *Controller) Set(b Button) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.set = b & All
}

// ReleaseAll lets go of everything and centres the nub, as when focus is lost.
func (c *Controller) ReleaseAll() {
	c.event(func() {
		clear(c.keys[:])
		c.fullScreenKey, c.pads, c.pressed, c.set, c.directNub = 0, nil, 0, 0, nub{}
	})
}

// SetKeymap makes c use a copy of m, or the default keymap if m is nil. Keys that
// are down take their new meaning at once.
func (c *Controller) SetKeymap(m *Keymap) { c.event(func() { c.keymap = m.clone() }) }

// Hotkeys returns the hotkeys that are down.
func (c *Controller) Hotkeys() Hotkey {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.hotkeys
}

// Sample returns the input of a new frame. The engine calls it once a frame.
func (c *Controller) Sample() State {
	c.mu.Lock()
	defer c.mu.Unlock()
	n := c.directNub.further(c.mappedNub)
	held, typed := c.queue.take()|c.set, rune(0)
	if len(c.typed) > 0 {
		typed, c.typed = c.typed[0], c.typed[1:]
		held |= typedButtons[typed]
	}
	c.state.advance(held, uint8(n.x)+nubCentre, uint8(n.y)+nubCentre)
	c.state.typed = typed
	return c.state
}

// Resume is for the end of a pause, in which no frames were sampled. It discards waiting
// taps and characters, and what is down now counts as held, not clicked. What came up
// meanwhile is released in the next frame. It returns the state that the next frame follows.
func (c *Controller) Resume() State {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.queue.settle()
	c.typed, c.state.typed = nil, 0
	c.state.adopt(c.queue.latest | c.set)
	return c.state
}

// event makes a change to the sources of input, and works out what they now hold.
func (c *Controller) event(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
	keymap := c.mapping()
	var padsDown PadButton
	for _, p := range c.pads {
		padsDown |= p.down
	}
	var byKeys, byPads Action
	for _, b := range keymap.bindings {
		if c.keys[b.key] == keyHeld {
			byKeys = byKeys.union(b.Action)
		} else if padsDown&b.pad != 0 {
			byPads = byPads.union(b.Action)
		}
	}
	c.mappedNub = keymap.nubAt(byKeys.Nub.direction())
	for _, p := range c.pads {
		c.mappedNub = c.mappedNub.further(keymap.nubOf(p.Pad))
	}
	c.hotkeys = byKeys.Hotkey | byPads.Hotkey
	if c.fullScreenKey != 0 {
		c.hotkeys |= HotkeyFullScreen &^ keymap.disabled
	}
	c.queue.push(byKeys.Buttons | byPads.Buttons | c.pressed)
}

// mapping returns the keymap in use, which must not be changed.
func (c *Controller) mapping() *Keymap { return cmp.Or(c.keymap, c.defaults, sharedDefaultKeymap) }

// sharedDefaultKeymap serves every controller that has no other keymap.
var sharedDefaultKeymap = DefaultKeymap()
