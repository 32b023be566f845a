package backstage

// The nub's prompts for a player who is not at a keyboard. Only the launcher gives these, and a
// recording keeps them, so package gui tells from them that the other prompts name no keys.
const (
	NubByTouch = "the nub"
	LeftStick  = "L stick"
	RightStick = "R stick"
)
