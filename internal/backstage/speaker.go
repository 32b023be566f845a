package backstage

// A Sound is the start of an effect or a piece of music, as it is set at the end of its frame.
type Sound struct {
	Name        string
	Frame       int // a speaker does not know it, and leaves it 0
	Volume, Pan float64
	Music       bool
}

// A SpeakerDoor is embedded in a speaker.
type SpeakerDoor struct {
	started   Started
	overheard bool
}

// Started holds the sounds that a speaker has started lately, in order.
type Started struct {
	LastFrame []Sound // started between the speaker's last two calls of Advance
	Since     []Sound // started after the last
}

func (d *SpeakerDoor) door() *SpeakerDoor { return d }

// Overhear calls listen. Meanwhile the Mix method of s, a *speaker.Speaker, does not use up its
// samples, so a film can have the same sound as the host that mixes next.
func Overhear(s interface{ door() *SpeakerDoor }, listen func()) {
	d := s.door()
	d.overheard = true
	defer func() { d.overheard = false }()
	listen()
}

// Overheard reports whether a call of [Overhear] is under way. Only a speaker uses it.
func Overheard(d *SpeakerDoor) bool { return d.overheard }

func (d *SpeakerDoor) sounds() *Started { return &d.started }

// Sounds returns what s, a *speaker.Speaker, has started.
func Sounds(s interface{ sounds() *Started }) *Started { return s.sounds() }
