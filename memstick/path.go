package memstick

import (
	"fmt"
	"io/fs"
	"strings"
	"unicode/utf8"
)

const (
	maxName = 255  // bytes; also keeps within FAT's 255 UTF-16 units
	maxPath = 1024 // bytes

	// tempPrefix begins the name of a file that is still being written. No
	// path can hold such a name, so the file is never listed or opened.
	tempPrefix = ".gopsp-tmp-"
)

// A route is the names that lead from the root to a file, as the caller spelled
// them. The root's is empty.
type route []string

func (r route) String() string { return "ms0:/" + strings.Join(r, "/") }

// parse reads a PSP path. Its error names op.
func parse(op operation, path string) (route, error) {
	if len(path) > maxPath {
		err := explain(fs.ErrInvalid, fmt.Sprintf("path is longer than %d bytes", maxPath))
		return nil, op.fail(strings.ToValidUTF8(path[:64], "")+"...", err)
	}
	rest := strings.ReplaceAll(path, `\`, "/")
	if device, after, ok := strings.Cut(rest, ":"); ok && !strings.Contains(device, "/") {
		switch strings.ToLower(strings.TrimLeft(device, " ")) {
		case "ms0", "fatms0", "fatms", "pfat0":
			rest = after
		default:
			err := explain(fs.ErrInvalid, fmt.Sprintf(`unknown device %q (the memory stick is "ms0:")`, device+":"))
			return nil, op.fail(path, err)
		}
	}
	var r route
	for name := range strings.SplitSeq(rest, "/") {
		switch name {
		case "", ".":
		case "..":
			r = r[:max(len(r)-1, 0)]
		default:
			if trimmed := strings.TrimRight(name, ". "); trimmed != "" {
				name = trimmed
			}
			r = append(r, name)
		}
	}
	return r, r.check(op)
}

// check reports the first name of r that a stick cannot hold.
func (r route) check(op operation) error {
	for _, name := range r {
		if err := checkName(name); err != nil {
			return op.fail(r.String(), err)
		}
	}
	return nil
}

func checkName(name string) error {
	if i := strings.IndexFunc(name, isForbidden); i >= 0 {
		return badName(name, fmt.Sprintf("holds %q, which FAT forbids", name[i]))
	}
	switch {
	case len(name) > maxName:
		return explain(fs.ErrInvalid, fmt.Sprintf("a name is longer than %d bytes", maxName))
	case !utf8.ValidString(name):
		return badName(name, "is not UTF-8")
	case strings.TrimRight(name, ". ") != name:
		return badName(name, "ends in a dot or a space")
	case isDOSDevice(name):
		return badName(name, "is reserved for a DOS device")
	case isTemp(name):
		return badName(name, "is reserved for unfinished writes")
	}
	return nil
}

func isForbidden(c rune) bool { return c < ' ' || strings.ContainsRune(`"*/:<>?\|`, c) }

func isTemp(name string) bool {
	return len(name) >= len(tempPrefix) && strings.EqualFold(name[:len(tempPrefix)], tempPrefix)
}

func isDOSDevice(name string) bool {
	base, _, _ := strings.Cut(name, ".")
	switch base = fold(strings.TrimRight(base, " ")); base {
	case "CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$":
		return true
	}
	if !strings.HasPrefix(base, "COM") && !strings.HasPrefix(base, "LPT") {
		return false
	}
	digit := base[len("COM"):]
	return utf8.RuneCountInString(digit) == 1 && strings.ContainsAny(digit, "123456789¹²³")
}

// fold returns the form that all spellings of a name share.
func fold(name string) string { return strings.ToUpper(name) }
