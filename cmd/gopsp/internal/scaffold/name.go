package scaffold

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
	"unicode"
)

// title returns a folder's name as one line that fits the title of a save.
func title(folder string) string {
	const limit = 127 // bytes
	line := strings.Join(strings.FieldsFunc(strings.ToValidUTF8(folder, " "), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
	return cmp.Or(strings.ToValidUTF8(line[:min(len(line), limit)], ""), "Game")
}

// words returns the runs of ASCII letters and digits in a name, in lower case.
func words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
}

// reserved matches what cannot end a module path or name the game's program: major
// versions, Windows's devices, and folders that mean something to Go or to the game.
var reserved = regexp.MustCompile(`^(v\d+|con|prn|aux|nul|com\d|lpt\d|vendor|internal|testdata|res|site|dist|ms0)$`)

// program returns the end of the module path, which go build names the program after.
func program(folder string) string {
	name := cmp.Or(strings.Join(words(title(folder)), "-"), "game")
	if reserved.MatchString(name) {
		name += "-game"
	}
	return name
}

// gameID returns the game's ID. An ID that cannot hold the whole name ends in a checksum,
// so that two such games do not share their packages' names.
func gameID(folder string) string {
	const limit = 64 // as engine.Game says
	id := program(folder)
	if strings.ContainsFunc(folder, func(r rune) bool { return r > unicode.MaxASCII }) || len(id) > limit {
		id = fmt.Sprintf("%s-%04x", strings.TrimRight(id[:min(len(id), limit-5)], "-"), checksum(folder))
	}
	return id
}

func checksum(folder string) uint16 { return uint16(crc32.ChecksumIEEE([]byte(folder))) }

// saveID returns an id for package savedata. All games share a memory stick, so a
// checksum tells apart names that begin alike.
func saveID(folder string) string {
	letters := strings.ToUpper(strings.Join(words(folder), ""))
	return fmt.Sprintf("%.8s%04X", cmp.Or(letters, "GAME"), checksum(folder))
}
