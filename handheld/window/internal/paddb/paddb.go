// Package paddb reads SDL's controller databases, and rewrites them as lines that
// GLFW 3.3 accepts. GLFW skips some good lines in silence, and answers some bad
// ones with a panic in a later call, so it never sees a user's own text.
package paddb

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/textfile"
)

const (
	maxSize     = 4 << 20
	maxProblems = 10 // a web page saved by mistake has thousands
)

// controls are the fields that GLFW knows. SDL keeps adding others.
var controls = [...]string{
	"a", "b", "x", "y", "back", "start", "guide", "leftshoulder", "rightshoulder", "leftstick", "rightstick",
	"dpup", "dpright", "dpdown", "dpleft", "lefttrigger", "righttrigger", "leftx", "lefty", "rightx", "righty",
}

// GLFW cannot drive half of a stick. Pads that ask for it mostly have a d-pad
// and no stick, so the left stick's halves stand in for a missing d-pad.
var halves = map[string]string{"-leftx": "dpleft", "+leftx": "dpright", "-lefty": "dpup", "+lefty": "dpdown"}

var platforms = map[string]string{"linux": "linux", "windows": "windows", "darwin": "mac os x"}

var (
	guidPattern = regexp.MustCompile(`^[0-9a-f]{32}$`)

	// GLFW keeps an index in a byte, and a hat's number and direction in half of one each.
	inputPattern = regexp.MustCompile(`^[+-]?([ab](1?\d?\d|2[0-4]\d|25[0-5])|h(\d|1[0-5])\.(\d|1[0-5]))~?$`)
)

// Mappings are the same lines for two kinds of reader. Each line ends in a newline.
type Mappings struct {
	SDL  string // as they were written, except that the GUID is in GLFW's form
	GLFW string // for Ebitengine too, which reads them as GLFW does
}

// Read returns the mappings in r that suit the system goos, in their order, and
// a problem for each malformed line, which it leaves out. Problems start with name.
func Read(name string, r io.Reader, goos string) (m Mappings, problems []error) {
	data, err := textfile.ReadAll(name, r, maxSize)
	if err != nil {
		return Mappings{}, []error{err}
	}
	var sdl, glfw strings.Builder
	number, malformed := 0, 0
	for line := range strings.Lines(textfile.DecodeLegacy(data)) {
		number++
		// Files joined end to end have byte order marks in the middle.
		line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF"))
		mapping, err := rewrite(line, platforms[goos])
		if err != nil {
			if malformed++; malformed <= maxProblems {
				problems = append(problems, fmt.Errorf("%s:%d: line ignored: %w", name, number, err))
			}
		}
		if mapping != "" {
			guid, _, _ := strings.Cut(mapping, ",")
			_, rest, _ := strings.Cut(line, ",")
			sdl.WriteString(guid + "," + rest + "\n")
			glfw.WriteString(mapping)
		}
	}
	if malformed > maxProblems {
		problems = append(problems, fmt.Errorf("%s: %d lines ignored in all; is this a controller database?", name, malformed))
	}
	return Mappings{sdl.String(), glfw.String()}, problems
}

// rewrite returns the line for GLFW, or "" if it holds nothing for this platform.
func rewrite(line, platform string) (string, error) {
	if line == "" || line[0] == '#' {
		return "", nil
	}
	first, rest, _ := strings.Cut(line, ",")
	guid := strings.ToLower(strings.TrimSpace(first))
	if guid == "xinput" || guid == "hidapi" || guid == "default" { // SDL's own fallbacks
		return "", nil
	}
	if !guidPattern.MatchString(guid) {
		return "", fmt.Errorf("%.40q is not a GUID of 32 hexadecimal digits", first)
	}
	_, fields, _ := strings.Cut(rest, ",") // the name, which nothing shows
	bindings, wanted, err := rewriteFields(strings.ToLower(fields))
	if wanted != "" && wanted != platform {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	return withoutCRC(guid) + ",Gamepad," + bindings + "\n", nil
}

// rewriteFields returns the platform that the fields name even if one is malformed.
func rewriteFields(fields string) (bindings, platform string, err error) {
	var inputs [len(controls)]string
	fields, _, _ = strings.Cut(fields, "#")
	for field := range strings.SplitSeq(fields, ",") {
		control, input, _ := strings.Cut(field, ":")
		control, input = strings.TrimSpace(control), strings.TrimSpace(input)
		direction, isHalf := halves[control]
		if isHalf {
			control = direction
		}
		switch i := slices.Index(controls[:], control); {
		case control == "platform":
			platform = input
		case err != nil:
		case control != "" && !strings.Contains(field, ":"):
			err = fmt.Errorf("%.40q has no colon, as in a:b0", field)
		case i < 0, input == "", isHalf && inputs[i] != "":
		case !inputPattern.MatchString(input):
			err = fmt.Errorf("%.40q names no button, axis or hat, such as b0, a1 or h0.4", field)
		default:
			inputs[i] = asGLFWReads(control, input)
		}
	}
	var out strings.Builder
	for i, input := range inputs {
		if input != "" {
			out.WriteString(controls[i] + ":" + input + ",")
		}
	}
	if err == nil && out.Len() == 0 {
		err = errors.New("it maps no control (want GUID,name,a:b0,b:b1,...)")
	}
	return out.String(), platform, err
}

// asGLFWReads turns round a trigger on the negative half of an axis. SDL pulls it
// from the middle outwards and GLFW from the end inwards, so it would rest pulled.
func asGLFWReads(control, input string) string {
	if !strings.HasSuffix(control, "trigger") || !strings.HasPrefix(input, "-a") {
		return input
	}
	if plain, inverted := strings.CutSuffix(input, "~"); inverted {
		return plain
	}
	return input + "~"
}

// withoutCRC clears the checksum of the pad's name, which SDL puts in a GUID and
// GLFW does not.
func withoutCRC(guid string) string {
	// Old Windows GUIDs end in "PIDVID" and keep the product there, and those that
	// GLFW gives to Xbox pads on Windows start with "xinput".
	if strings.HasSuffix(guid, "504944564944") || strings.HasPrefix(guid, "78696e707574") {
		return guid
	}
	return guid[:4] + "0000" + guid[8:]
}
