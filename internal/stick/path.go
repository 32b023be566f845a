package stick

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"
	"unicode/utf8"
)

// The limits and the reserved parts of paths.
const (
	Root = "ms0:/"

	MaxName = 255  // bytes; also keeps within FAT's 255 UTF-16 units
	MaxPath = 1024 // bytes

	// TempPrefix begins the name of a file that is still being written. No
	// path can hold such a name, so the file is never listed or opened.
	TempPrefix = ".gopsp-tmp-"
)

// A Route is the names that lead from the root to a file, as the caller spelled
// them. The root's is empty.
type Route []string

func (r Route) String() string { return Root + strings.Join(r, "/") }

// RouteOf undoes [Route.String].
func RouteOf(path string) Route {
	if path = strings.TrimPrefix(path, Root); path == "" {
		return nil
	}
	return strings.Split(path, "/")
}

// Parent returns the route of the folder that holds r. The root is its own parent.
func (r Route) Parent() Route { return r[:max(len(r)-1, 0)] }

// Parse reads a PSP path. Its error names op.
func Parse(op Op, path string) (Route, error) {
	if len(path) > MaxPath {
		err := Explain(fs.ErrInvalid, fmt.Sprintf("path is longer than %d bytes", MaxPath))
		return nil, op.Fail(strings.ToValidUTF8(path[:64], "")+"...", err)
	}
	rest := strings.ReplaceAll(path, `\`, "/")
	if device, after, ok := strings.Cut(rest, ":"); ok && !strings.Contains(device, "/") {
		switch strings.ToLower(strings.TrimLeft(device, " ")) {
		case "ms0", "fatms0", "fatms", "pfat0":
			rest = after
		default:
			err := Explain(fs.ErrInvalid, fmt.Sprintf(`unknown device %q (the memory stick is "ms0:")`, device+":"))
			return nil, op.Fail(path, err)
		}
	}
	var r Route
	for name := range strings.SplitSeq(rest, "/") {
		switch name {
		case "", ".":
		case "..":
			r = r.Parent()
		default:
			r = append(r, cmp.Or(strings.TrimRight(name, ". "), name))
		}
	}
	if err := r.Check(); err != nil {
		return nil, op.Fail(r.String(), err)
	}
	return r, nil
}

// Check reports the first name of r that a stick cannot hold.
func (r Route) Check() error {
	for _, name := range r {
		if err := CheckName(name); err != nil {
			return err
		}
	}
	return nil
}

// CheckName reports why a stick cannot hold name.
func CheckName(name string) error {
	var why string
	switch i := strings.IndexFunc(name, isForbidden); {
	case i >= 0:
		why = fmt.Sprintf("holds %q, which FAT forbids", name[i])
	case len(name) > MaxName:
		return Explain(fs.ErrInvalid, fmt.Sprintf("a name is longer than %d bytes", MaxName))
	case !utf8.ValidString(name):
		why = "is not UTF-8"
	case strings.TrimRight(name, ". ") != name:
		why = "ends in a dot or a space"
	case isDOSDevice(name):
		why = "is reserved for a DOS device"
	case IsTemp(name):
		why = "is reserved for unfinished writes"
	default:
		return nil
	}
	return Explain(fs.ErrInvalid, fmt.Sprintf("name %q %s", name, why))
}

func isForbidden(c rune) bool { return c < ' ' || strings.ContainsRune(`"*/:<>?\|`, c) }

// IsTemp reports whether name is that of a file still being written.
func IsTemp(name string) bool {
	return len(name) >= len(TempPrefix) && strings.EqualFold(name[:len(TempPrefix)], TempPrefix)
}

func isDOSDevice(name string) bool {
	base, _, _ := strings.Cut(name, ".")
	switch base = Fold(strings.TrimRight(base, " ")); base {
	case "CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$":
		return true
	}
	if !strings.HasPrefix(base, "COM") && !strings.HasPrefix(base, "LPT") {
		return false
	}
	digit := base[len("COM"):]
	return utf8.RuneCountInString(digit) == 1 && strings.ContainsAny(digit, "123456789¹²³")
}

// Fold returns the form that all spellings of a name share.
func Fold(name string) string { return strings.ToUpper(name) }

// Join returns the path of name in dir, as a [Storage] spells paths.
func Join(dir, name string) string {
	if dir == "." {
		return name
	}
	return dir + "/" + name
}

// Split undoes [Join]. Unlike path.Dir it leaves ".." alone, which matters after
// a symbolic link.
func Split(path string) (dir, name string) {
	i := strings.LastIndexByte(path, '/')
	if i < 0 {
		return ".", path
	}
	return path[:i], path[i+1:]
}

// Within reports whether path is dir or lies inside it.
func Within(path, dir string) bool { return strings.HasPrefix(path+"/", dir+"/") }
