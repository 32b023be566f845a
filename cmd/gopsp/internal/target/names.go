package target

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxNameBytes keeps a whole path well within what Windows and itch.io take.
const maxNameBytes = 64

// ArchiveName returns the name of the game's archive for a target.
func (g Game) ArchiveName(target string) string {
	if g.Debug {
		target += "-debug"
	}
	return fmt.Sprintf("%s-%s-%s.zip", g.Slug(), g.version(), target)
}

// Slug returns the game's ID, or else one that is made from its name. It needs no quotes anywhere.
func (g Game) Slug() string {
	if g.ID != "" {
		return avoidDevices(g.ID)
	}
	lostLetters := false
	plain := strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			return r
		case unicode.IsMark(r), isApostrophe(r):
			return -1
		}
		lostLetters = lostLetters || unicode.IsLetter(r)
		return ' '
	}, strings.ToLower(norm.NFKD.String(g.Name)))
	slug := cmp.Or(strings.Join(strings.Fields(shorten(plain)), "-"), "game")
	if lostLetters { // or every game with a Chinese name would install over the last
		slug += fmt.Sprintf("-%04x", uint16(crc32.ChecksumIEEE([]byte(g.Name))))
	}
	return avoidDevices(slug)
}

// title returns the game's name as one line of text that XML can hold.
func (g Game) title() string {
	words := strings.FieldsFunc(strings.ToValidUTF8(g.Name, " "), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Noncharacter_Code_Point, r)
	})
	return cmp.Or(strings.Join(words, " "), g.ID, "Game")
}

// fileName returns the name of the file that a player starts, less its extension. It has
// nothing that a file system refuses, and no punctuation that a careless shell command obeys.
func (g Game) fileName() string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark), strings.ContainsRune("-_.+", r):
			return r
		case isApostrophe(r):
			return -1
		}
		return ' '
	}, norm.NFC.String(g.Name))
	name := strings.Trim(shorten(strings.Join(strings.Fields(plain), " ")), " .-")
	return avoidDevices(cmp.Or(name, g.Slug()))
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' }

func shorten(name string) string {
	return strings.ToValidUTF8(name[:min(len(name), maxNameBytes)], "")
}

// deviceName matches the names that Windows keeps for itself, whatever extension follows.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(?:com|lpt)[0-9¹²³]) *(\.|$)`)

func avoidDevices(name string) string { return deviceName.ReplaceAllString(name, "${1}_game${2}") }

// NoVersion stands for the version of a game that has none.
const NoVersion = "0.0.0"

func (g Game) version() string { return cmp.Or(g.Version, NoVersion) }

var dottedNumbers = regexp.MustCompile(`\d+(\.\d+)*`)

// versionNumbers returns the version as Windows and macOS compare it: 1, 2, 0, 0 for "v1.2-beta3".
func (g Game) versionNumbers() (numbers [4]uint16) {
	fields := strings.Split(dottedNumbers.FindString(g.Version), ".")
	for i := range min(len(fields), len(numbers)) {
		n, _ := strconv.ParseUint(fields[i], 10, 16) // 0 if there is none, and the largest if it is larger
		numbers[i] = uint16(n)
	}
	return numbers
}
