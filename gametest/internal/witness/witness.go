// Package witness notes all that can be seen of a run, and finds where a second run first
// differs from it.
package witness

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/seen"
)

// A state is what can be seen of a game after a frame, or after its Destroy.
type state struct {
	frame          int
	destroyed      bool
	picture, heard uint32 // checksums of the pixels and of the samples
	random         rand.PCG
	texts          []string // sorted, as are the sounds
	sounds         []run.Sound
	writes         []run.StickCall
}

// An observer turns a run's events into states.
type observer struct {
	picture *image.RGBA
	samples []byte
	texts   []string        // those of the last state, which the next shares if they are the same
	writes  []run.StickCall // since the last state
}

// look returns the state after e, if e is a frame or the game's Destroy.
func (o *observer) look(r *run.Run, e run.Event) (st state, ok bool) {
	for _, call := range e.Calls {
		if call.Writes() {
			o.writes = append(o.writes, call)
		}
	}
	if e.Kind != run.Frame && e.Kind != run.Destroyed {
		return state{}, false
	}
	s := r.Device().Screen()
	if o.picture == nil {
		o.picture = image.NewRGBA(s.Bounds())
	}
	s.CopyTo(o.picture)
	st = state{
		frame: r.Frames() - 1, destroyed: e.Kind == run.Destroyed, picture: crc32.ChecksumIEEE(o.picture.Pix),
		random: *r.Engine().RandSource(), texts: o.read(r), writes: o.writes,
		sounds: slices.SortedFunc(slices.Values(e.Sounds), func(a, b run.Sound) int {
			return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Pan, b.Pan), cmp.Compare(a.Volume, b.Volume))
		}),
	}
	o.writes = nil
	if !st.destroyed {
		st.heard = o.listen(r)
	}
	return st, true
}

func (o *observer) read(r *run.Run) []string {
	var texts []string
	for _, t := range r.Texts() {
		texts = append(texts, t.Text)
	}
	slices.Sort(texts)
	if texts = slices.Compact(texts); !slices.Equal(texts, o.texts) {
		o.texts = texts
	}
	return o.texts
}

func (o *observer) listen(r *run.Run) uint32 {
	samples, _ := r.Device().Speaker().Mix() // music that cannot be read is as silent in both runs
	o.samples = o.samples[:0]
	for _, s := range samples {
		o.samples = binary.LittleEndian.AppendUint32(o.samples, uint32(uint16(s.Left))<<16|uint32(uint16(s.Right)))
	}
	return crc32.ChecksumIEEE(o.samples)
}

// An Account holds all the states of a run. The zero value is ready to use.
type Account struct {
	observer observer
	states   []state
	pictures album
}

// Note is the observer of the first run.
func (a *Account) Note(r *run.Run, e run.Event) error {
	if st, ok := a.observer.look(r, e); ok {
		a.states = append(a.states, st)
		a.pictures.add(st.picture, a.observer.picture)
	}
	return nil
}

// A Comparison compares a second run with the [Account] of a first.
type Comparison struct {
	first    *Account
	observer observer
	agreed   int // how many states were the same
	differs  bool
}

// Compare returns a comparison with a. The run of a must be over.
func (a *Account) Compare() *Comparison { return &Comparison{first: a} }

// Check is the observer of the second run. Its error is a [*Difference].
func (c *Comparison) Check(r *run.Run, e run.Event) error {
	second, ok := c.observer.look(r, e)
	if !ok || c.differs || c.agreed == len(c.first.states) {
		return nil
	}
	first := c.first.states[c.agreed]
	var reasons []string
	switch {
	case first.destroyed == second.destroyed:
		reasons = differences(&first, &second)
	case first.destroyed:
		reasons = []string{fmt.Sprintf("the first ran %d frames and the second more", first.frame+1)}
	default:
		last := c.first.states[len(c.first.states)-1]
		reasons = []string{fmt.Sprintf("the first ran %d frames and the second %d", last.frame+1, second.frame+1)}
	}
	c.differs = len(reasons) > 0
	if !c.differs {
		c.agreed++
		return nil
	}
	d := &Difference{Frame: max(first.frame, second.frame), how: strings.Join(reasons, "; "), Second: c.observer.picture}
	c.observer.picture = nil // d has it now
	d.First = c.first.pictures.get(first.picture)
	if first.picture == second.picture {
		d.First = d.Second
	}
	d.inDestroy = first.destroyed && second.destroyed
	return d
}

// A Difference is where two runs first differ.
type Difference struct {
	Frame         int
	First, Second *image.RGBA // the first is nil if it was not kept

	inDestroy bool
	how       string
}

func (d *Difference) Error() string {
	if d.inDestroy {
		return fmt.Sprintf("two runs first differ in Destroy, after frame %d: %s", d.Frame, d.how)
	}
	return fmt.Sprintf("two runs first differ in frame %d: %s", d.Frame, d.how)
}

func differences(a, b *state) (reasons []string) {
	if a.picture != b.picture {
		reasons = append(reasons, "the pictures are not the same")
	}
	if a.random != b.random {
		reasons = append(reasons, "they took different amounts from Engine.Rand")
	}
	if !slices.Equal(a.texts, b.texts) {
		reasons = append(reasons, fmt.Sprintf("the first showed %s where the second showed %s", listMissing(a.texts, b.texts), listMissing(b.texts, a.texts)))
	}
	if !slices.Equal(a.sounds, b.sounds) {
		reasons = append(reasons, fmt.Sprintf("the sounds are not the same: the first played %s, and the second %s", run.ListSounds(a.sounds), run.ListSounds(b.sounds)))
	} else if a.heard != b.heard {
		reasons = append(reasons, "the samples of the sound are not the same")
	}
	if how := writeDifference(a.writes, b.writes); how != "" {
		reasons = append(reasons, "the writes to the memory stick are not the same: "+how)
	}
	return reasons
}

// listMissing lists the texts that are not among the others.
func listMissing(texts, others []string) string {
	var own []seen.Text
	for _, text := range texts {
		if !slices.Contains(others, text) {
			own = append(own, seen.Text{Text: text})
		}
	}
	return seen.List(own)
}

func writeDifference(a, b []run.StickCall) string {
	for ; len(a) > 0 && len(b) > 0 && a[0].SameCall(b[0]); a, b = a[1:], b[1:] {
		if a[0].Checksum != b[0].Checksum {
			return fmt.Sprintf("%v had other bytes", a[0])
		}
	}
	if len(a)+len(b) == 0 {
		return ""
	}
	return fmt.Sprintf("the first went on with %s, and the second with %s", run.ListCalls(a), run.ListCalls(b))
}
