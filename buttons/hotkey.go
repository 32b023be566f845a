package buttons

// A Hotkey is a set of things that the player can ask of the handheld itself.
// Games never see them.
type Hotkey uint32

// The hotkeys. More may be added.
const (
	HotkeyFullScreen  Hotkey = 1 << iota
	HotkeyScreenshot         // saves a numbered picture
	HotkeySaveGIF            // saves the last ten seconds
	HotkeyFreeze             // stops and starts the frames, without the game's knowing
	HotkeyStep               // freezes, and runs one frame
	HotkeyFastForward        // while it is held
	HotkeyHome               // opens and closes the HOME menu
	HotkeyBare               // hides and shows the casing
	HotkeyStats              // shows and hides frame time and draw counts
	HotkeyRewind             // goes back a second; repeats while it is held
)

// hotkeyTable has one row for each bit of a Hotkey, lowest first.
const hotkeyTable = `full_screen
screenshot
save_gif
freeze pause
step frame_advance
fast_forward
home
bare
stats
rewind
`

var hotkeyNames = newNames("hotkey", hotkeyTable)

// String returns the names that a keymap file has for the hotkeys in h, joined by "+".
func (h Hotkey) String() string { return hotkeyNames.join(uint32(h)) }
