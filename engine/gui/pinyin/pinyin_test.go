package pinyin_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/gui/pinyin"
	"golang.org/x/text/encoding/simplifiedchinese"
)

func ExampleLookup() {
	syllable, characters := pinyin.Lookup("zho")
	fmt.Println(syllable, string([]rune(characters)[:3]))
	// Output: zhong 中种重
}

func TestPrefixFindsTheFirstSyllable(t *testing.T) {
	for prefix, want := range map[string]string{
		"a": "a", "b": "ba", "sh": "sha", "xian": "xian", "zuo": "zuo", "nv": "nv", "lue": "lue",
		"": "", "i": "", "v": "", "zz": "", "A": "", "mā": "", "\xff": "",
	} {
		if got, characters := pinyin.Lookup(prefix); got != want || (characters == "") != (want == "") {
			t.Errorf("Lookup(%q) = %q, %.6q, want syllable %q", prefix, got, characters, want)
		}
	}
}

func TestEverydayCharactersAreOnTheFirstPage(t *testing.T) {
	for syllable, want := range map[string]string{
		"shi": "是时", "de": "的得地", "yi": "一", "wo": "我", "nv": "女", "lv": "绿", "lve": "略", "lue": "略",
		"chang": "长", "zhang": "长张", "hang": "行", "xing": "行", "yue": "月乐", "chong": "重", "huan": "还", "li": "李",
	} {
		_, characters := pinyin.Lookup(syllable)
		for _, r := range want {
			if page := fmt.Sprintf("%.6s", characters); !strings.ContainsRune(page, r) {
				t.Errorf("%s starts %s, without %c", syllable, page, r)
			}
		}
	}
}

func TestCommonerLevelsComeFirst(t *testing.T) {
	_, characters := pinyin.Lookup("shi")
	everyday, level1, level2, traditional := strings.Index(characters, "是"), strings.Index(characters, "虱"), strings.Index(characters, "弑"), strings.Index(characters, "時")
	if everyday < 0 || everyday > level1 || level1 > level2 || level2 > traditional {
		t.Errorf("wrong order: %s", characters)
	}
}

func TestEveryCharacterOfGB2312CanBeSpelled(t *testing.T) {
	found := make(map[rune]bool)
	var walk func(prefix string)
	walk = func(prefix string) {
		for letter := 'a'; letter <= 'z'; letter++ {
			if syllable, characters := pinyin.Lookup(prefix + string(letter)); syllable != "" {
				for _, r := range characters {
					found[r] = true
				}
				walk(prefix + string(letter))
			}
		}
	}
	walk("")
	for row := byte(0xB0); row <= 0xF7; row++ {
		for column := byte(0xA1); column <= 0xFE && (row != 0xD7 || column <= 0xF9); column++ {
			char, err := simplifiedchinese.GBK.NewDecoder().String(string([]byte{row, column}))
			if err != nil || !found[[]rune(char)[0]] {
				t.Errorf("%X%X (%s) has no syllable: %v", row, column, char, err)
			}
		}
	}
}
