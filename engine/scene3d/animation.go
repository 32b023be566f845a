package scene3d

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/internal/suggest"
)

// A Pose is a shape of an [MD2] between two of its frames, which count from 0.
type Pose struct {
	From, To int
	Mix      float64 // 0 is From, and 1 is To
}

// An Animation is a run of a model's frames. It holds no time: a game keeps the
// seconds since it began, and asks for the pose.
type Animation struct {
	Name          string
	First, Frames int     // the first frame, and how many there are
	FPS           float64 // frames a second; zero means 6, as in JGE
}

func (a Animation) fps() float64 { return cmp.Or(a.FPS, 6) }

// Loop returns the pose at a time, for an animation whose last frame leads back
// to its first.
func (a Animation) Loop(seconds float64) Pose {
	n := max(a.Frames, 1)
	at := math.Mod(seconds*a.fps(), float64(n))
	if math.IsNaN(at) {
		at = 0
	}
	whole := math.Floor(at)
	i := int(whole) + n // at is negative when time or FPS is
	return Pose{a.First + i%n, a.First + (i+1)%n, at - whole}
}

// Once returns the pose at a time, for an animation that stops on its last frame,
// and reports whether it has got there.
func (a Animation) Once(seconds float64) (p Pose, done bool) {
	switch last := max(a.Frames-1, 0); {
	case seconds*a.fps() >= float64(last):
		return Pose{From: a.First + last, To: a.First + last}, true
	case seconds*a.fps() < 0:
		seconds = 0
	}
	return a.Loop(seconds), false
}

// Animations returns m's animations in order. Each is a run of frames whose names
// differ only in a final number: run1 to run6 make "run". Where the numbers jump
// to a new hundred, as from pain104 to pain201, they make "pain1" and "pain2".
func (m *MD2) Animations() []Animation { return slices.Clone(m.animations) }

// Animation returns the first of [MD2.Animations] with a name, in any case.
func (m *MD2) Animation(name string) (Animation, error) {
	for _, a := range m.animations {
		if strings.EqualFold(a.Name, name) {
			return a, nil
		}
	}
	var names []string
	for _, a := range m.animations {
		names = append(names, a.Name)
	}
	return Animation{}, suggest.Unknown("animation", name, names)
}

// groupFrames returns the animations of frames with the given names.
func groupFrames(names []string) []Animation {
	var all []Animation
	previous, first := frameName{}, frameName{} // the frame before, and the first of its animation
	for i, name := range names {
		n := parseFrameName(name)
		switch {
		case i == 0 || n.stem != previous.stem:
			all, first = append(all, Animation{Name: n.stem, First: i}), n
		case n.number%100 == 1 && first.number > 100 && n.number > previous.number+1:
			all[len(all)-1].Name = n.stem + strconv.Itoa(first.number/100)
			all, first = append(all, Animation{Name: n.stem + strconv.Itoa(n.number/100), First: i}), n
		}
		all[len(all)-1].Frames++
		previous = n
	}
	return all
}

type frameName struct {
	stem   string
	number int
}

func parseFrameName(name string) frameName {
	stem := strings.TrimRight(name, "0123456789")
	number, _ := strconv.Atoi(name[len(stem):]) // 0 if there is none
	return frameName{strings.TrimRight(stem, " ._-"), number}
}
