package explore

import (
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/script"
)

// saves holds the moments whose step wrote to the memory stick, at which a restart is worth trying.
type saves struct {
	archive *archive // has a moment for each scene and list of sizes of writes
	latest  *moment

	restarts, cuts int // how many the search has tried
}

func (v *saves) note(m *moment, s *Search) {
	if len(m.writes) == 0 || hasOp(m.input, script.CutPower) {
		return
	}
	if v.archive == nil {
		v.archive = newArchive(s.rng)
	}
	key := m.parent.scene.With(sight.Key(m.parent.boot))
	for _, n := range m.writes {
		key = key.With(sight.Key(n))
	}
	v.latest = m
	v.archive.offer(m, []sight.Feature{{Key: key}})
}

var switchOffAndOn = script.List{}.Append(script.Command{Op: script.Restart}).Append(script.Command{Op: script.Wait, Frames: 1})

// restart switches the device off and on, and tries a little input in the new game.
func (s *Search) restart() error {
	from, input := s.planRestart()
	s.saves.restarts++
	end, err := s.main.play(from, input)
	if err == nil && end.isLive() {
		_, err = s.main.excursion(end, s.briefPlay())
	}
	return err
}

// planRestart returns a moment, and input that restarts the game from there: at any time, straight
// after a save, or after a power cut during one.
func (s *Search) planRestart() (from *moment, input script.List) {
	save := s.saves.latest
	switch {
	case s.latest.isLive() && s.oneIn(6):
		return s.latest, switchOffAndOn
	case save == nil || s.oneIn(4):
		return s.main.start(s.main.archive.randomCell), switchOffAndOn
	case s.oneIn(2):
		save = s.saves.archive.neglected().moment
	}
	if input = save.input; !hasOp(input, script.Restart) {
		input = slices.Concat(input, switchOffAndOn)
	}
	if s.oneIn(3) {
		return save.parent, input
	}
	// What a cut leaves depends on which write it stops, and seldom on the byte. So each write is
	// as likely to be cut, whatever its size.
	nth := s.rng.IntN(len(save.writes))
	bytes := 1 + s.rng.IntN(save.writes[nth])
	for _, n := range save.writes[:nth] {
		bytes += n
	}
	s.saves.cuts++
	return save.parent, slices.Concat(script.List{}.Append(script.Command{Op: script.CutPower, Bytes: int64(bytes)}), input)
}
