package buttons

// A Hotkey is a set of things that the player can ask of the handheld itself.
// Games never see them.
type Hotkey uint32

// The hotkeys.
const (
	HotkeyFullScreen Hotkey = 1 << iota
	HotkeyScreenshot
)

// hotkeyTable has one row for each bit of a Hotkey, lowest first.
const hotkeyTable = `full_screen
screenshot
`

var hotkeyNames = newNames("hotkey", hotkeyTable)

// String returns the names that a keymap file has for the hotkeys in h, joined by "+".
func (h Hotkey) String() string { return hotkeyNames.join(uint32(h)) }
