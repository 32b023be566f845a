package sprite

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/suggest"
	"github.com/gopsp/gopsp/internal/tree"
	"github.com/gopsp/gopsp/internal/xmlfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// LoadAnimator reads a JGE .anm script, and takes the quads that it names from
// quad, such as a resource cache's Quad method. The animator is hidden until
// [Timeline.Start]. An error in the script has the form "name:line: cause".
func LoadAnimator(fsys fs.FS, name string, quad func(name string) (screen.Quad, error)) (Animator, error) {
	script, err := xmlfile.Read(fsys, name)
	if err != nil {
		return Animator{}, err
	}
	if !script.Is("script") {
		return Animator{}, script.Errorf("the root element is <%s>, not <script>", script.Name)
	}
	mode, err := readMode(script)
	if err != nil {
		return Animator{}, err
	}
	rate := script.Float("framerate", 30)
	if rate <= 0 {
		return Animator{}, script.Errorf("framerate is %v, and must be above 0", rate)
	}
	a := Animator{Timeline: Timeline{Mode: mode, hidden: true}}
	for frame := range script.All("frame") {
		seconds := frame.Float("time", 1/rate)
		if seconds < 0 || seconds > maxSeconds {
			return Animator{}, frame.Errorf("the frame lasts %v seconds, and must last from 0 to %d", seconds, maxSeconds)
		}
		parts, err := readParts(frame, quad)
		if err != nil {
			return Animator{}, err
		}
		a.frames = append(a.frames, parts)
		a.ends = append(a.ends, a.length()+frameTicks(seconds))
	}
	if err := script.Err(); err != nil {
		return Animator{}, err
	}
	if a.Len() == 0 {
		return Animator{}, script.Errorf("<script> has no <frame>")
	}
	return a, nil
}

func readMode(script *tree.Element) (Mode, error) {
	names := []string{
		Looping:     "ANIMATION_TYPE_LOOPING",
		OnceAndStay: "ANIMATION_TYPE_ONCE_AND_STAY",
		OnceAndBack: "ANIMATION_TYPE_ONCE_AND_BACK",
		OnceAndGone: "ANIMATION_TYPE_ONCE_AND_GONE",
		PingPong:    "ANIMATION_TYPE_PINGPONG",
	}
	name := strings.TrimSpace(script.String("type", names[Looping]))
	i := slices.Index(names, strings.ToUpper(name))
	if i < 0 {
		return 0, script.Errorf("%w", suggest.Unknown("type", name, names))
	}
	return Mode(i), nil
}

func readParts(frame *tree.Element, quad func(name string) (screen.Quad, error)) ([]part, error) {
	var parts []part
	for obj := range frame.All("obj") {
		e := obj.Child("settings")
		if e == nil {
			return nil, obj.Errorf("<obj> has no <settings>")
		}
		q, err := quad(e.Required("quad"))
		if err != nil {
			return nil, cmp.Or(e.Err(), e.Errorf("%w", err))
		}
		if e.Bool("flip", false) {
			q = q.FlippedX()
		}
		channel := func(name string) uint8 { return uint8(geom.Clamp(e.Float(name, 255), 0, 255)) }
		q = q.Tinted(screen.ARGB(channel("a"), channel("r"), channel("g"), channel("b"))).
			Scaled(e.Float("hsize", 1), e.Float("vsize", 1)).
			Rotated(e.Float("rotation", 0))
		parts = append(parts, part{q, geom.V(e.Float("x", 0), e.Float("y", 0))})
	}
	return parts, nil
}
