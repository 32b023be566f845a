package memstick

// power is the state of the stick's supply. The zero value never fails.
type power struct {
	failing bool
	left    int64 // bytes until the cut, if failing
	cut     bool
}

// CutPowerAfter cuts the power once that many more bytes of file data are
// written, even if they are a file's last; with 0, as the next write begins.
// Writes in progress stop dead, and leave behind what a killed program would.
// Then every operation fails with [ErrPowerCut] until SetCondition([OK]), which
// also calls off a cut that has not come.
func (s *Stick) CutPowerAfter(bytes int64) {
	s.set(request{op: opCutPower, bytes: bytes})
}

// spend returns the part of data that is written while the power lasts.
func (p *power) spend(data []byte) []byte {
	if !p.failing {
		return data
	}
	data = data[:min(int64(len(data)), p.left)]
	p.left -= int64(len(data))
	p.cut = p.left == 0
	return data
}

// stopDead ends every write in progress without tidying up.
func (s *Stick) stopDead() {
	for _, w := range s.writes {
		if w.err == nil {
			w.draft.drop()
			*w = pendingWrite{err: ErrPowerCut}
		}
	}
}
