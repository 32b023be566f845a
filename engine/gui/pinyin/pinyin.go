// Package pinyin finds Chinese characters by their sound, for the on-screen
// keyboard of package gui.
//
// It is a package of its own because its readings, which come from
// github.com/mozillazg/go-pinyin, cost space in the program and time at its
// start. Only games that import it pay.
package pinyin

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	gopinyin "github.com/mozillazg/go-pinyin"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// Lookup returns the first syllable, in alphabetical order, that starts with
// prefix, and the characters of GBK that are read so. Both are empty if there
// is no such syllable. Syllables are in lower case, with no tones and with v
// for ü; "lue" and "nue" are understood too.
//
// Everyday characters come first, then the rest of level 1 of GB 2312, level 2,
// and the others. Within each level, those for which the syllable is a rarer
// reading come last.
//
// The first call builds the table. Lookup is safe to call from many goroutines.
func Lookup(prefix string) (syllable, characters string) {
	entries := table()
	i, _ := slices.BinarySearchFunc(entries, prefix, func(e entry, prefix string) int {
		return strings.Compare(e.syllable, prefix)
	})
	if prefix == "" || i == len(entries) || !strings.HasPrefix(entries[i].syllable, prefix) {
		return "", ""
	}
	return entries[i].syllable, entries[i].characters
}

type entry struct{ syllable, characters string }

// table returns the entries, sorted by syllable. They never change.
var table = sync.OnceValue(build)

// A candidate is a character under one of its readings.
type candidate struct {
	char  rune
	class int // the likeliest is 0
	order int // within the class
}

func build() []entry {
	bySyllable := make(map[string][]candidate)
	gbk := simplifiedchinese.GBK.NewEncoder()
	rank := make(map[rune]int)
	for _, r := range everyday {
		rank[r] = cmp.Or(rank[r], len(rank)+1)
	}
	for r := '\u4E00'; r <= '\u9FA5'; r++ { // the characters of GBK
		var code [2]byte
		if n, _, _ := gbk.Transform(code[:], []byte(string(r)), true); n != len(code) {
			continue
		}
		for i, syllable := range syllables(r) {
			c := candidate{r, 1 + 2*level(code), int(code[0])<<8 | int(code[1])}
			switch usual := i == 0 || i == 1 && strings.ContainsRune(twoReadings, r); {
			case !usual:
				c.class++
			case rank[r] > 0:
				c.class, c.order = 0, rank[r]
			}
			bySyllable[syllable] = append(bySyllable[syllable], c)
		}
	}
	bySyllable["lue"], bySyllable["nue"] = bySyllable["lve"], bySyllable["nve"]

	var entries []entry
	for _, syllable := range slices.Sorted(maps.Keys(bySyllable)) {
		candidates := bySyllable[syllable]
		slices.SortFunc(candidates, func(a, b candidate) int {
			return cmp.Or(a.class-b.class, a.order-b.order)
		})
		var characters strings.Builder
		for _, c := range candidates {
			characters.WriteRune(c.char)
		}
		entries = append(entries, entry{syllable, characters.String()})
	}
	return entries
}

// level returns 0 for a GBK code in level 1 of GB 2312, 1 in level 2, and else 2.
func level(code [2]byte) int {
	switch {
	case code[0] < 0xB0 || code[1] < 0xA1:
		return 2
	case code[0] <= 0xD7:
		return 0
	}
	return 1
}

// syllables returns the different toneless readings of r, the usual one first.
func syllables(r rune) (list []string) {
	for reading := range strings.SplitSeq(gopinyin.PinyinDict[int(r)], ",") {
		if s := strings.Map(plain, reading); s != "" && !slices.Contains(list, s) {
			list = append(list, s)
		}
	}
	return list
}

// plain returns the letter that is typed for r, or -1 for a combining tone mark.
func plain(r rune) rune {
	if 'a' <= r && r <= 'z' {
		return r
	}
	for _, forms := range [...]string{"aāáǎà", "eēéěèêếề", "iīíǐì", "oōóǒò", "uūúǔù", "vüǖǘǚǜ", "nńňǹ", "mḿ"} {
		if strings.ContainsRune(forms, r) {
			return rune(forms[0])
		}
	}
	return -1
}
