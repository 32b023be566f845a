package backstage

// The nub's prompts for a player who is not at a keyboard. When package gui sees one, it knows
// that the other prompts name buttons and not keys. It goes by the prompt because a recording
// keeps the prompts, and not the player's device.
const (
	NubByTouch = "the nub"
	LeftStick  = "L stick"
	RightStick = "R stick"
)
