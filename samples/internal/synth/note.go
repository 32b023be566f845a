package synth

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/speaker"
)

// A note is a tone within a track. The zero note is a rest.
type note struct {
	start, length int64 // in samples
	speed, slide  int64 // phase per sample at the start, and its change by the end
}

// addTo adds the note's sound to sums, whose first is at a position in the line l. The sound starts
// and ends at zero, so that it does not click.
func (n *note) addTo(sums []level, position int, l *line) {
	const attack, release = 64, 256
	for i := range sums {
		t := int64(position+i) - n.start
		gain := full - l.fade*t/n.length
		gain = gain * gain / full
		if left := n.length - 1 - t; t < attack || left < release {
			gain = gain * min(t, attack) / attack * min(left, release) / release
		}
		speed := n.speed
		if n.slide != 0 {
			speed += n.slide * t / (2 * n.length)
		}
		v := l.wave.at(t*speed) * gain / full
		sums[i].left += v * l.left / full
		sums[i].right += v * l.right / full
	}
}

// parseNotes returns the note that sounds during each word of text.
func parseNotes(text string, wordLength int, bend float64) []note {
	words := slices.DeleteFunc(strings.Fields(text), func(w string) bool { return w == "|" })
	notes := make([]note, len(words))
	for i, end := 0, 0; i < len(words); i = end {
		for end++; end < len(words) && words[end] == "-"; {
			end++
		}
		if words[i] == "." {
			continue
		}
		key := float64(parseKey(words[i]))
		n := note{start: int64(i * wordLength), length: int64((end - i) * wordLength), speed: speed(key)}
		n.slide = speed(key+bend) - n.speed
		for j := i; j < end; j++ {
			notes[j] = n
		}
	}
	return notes
}

// speed returns the phase per sample of a key, counted in semitones from C0.
func speed(key float64) int64 {
	const a4 = 57
	return int64(geom.Pow(2, (key-a4)/12) * (440.0 * cycle / speaker.SampleRate))
}

var keyNames = [12]string{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"}

func parseKey(word string) int {
	key := slices.Index(keyNames[:], word[:len(word)-1])
	octave, err := strconv.Atoi(word[len(word)-1:])
	if key < 0 || err != nil {
		panic(fmt.Sprintf("synth: %q is not a note such as C#4", word))
	}
	return 12*octave + key
}

// Arpeggio returns the notes of pattern played once over each of chords, such as
// "Am F C G", with their roots in the given octave. In pattern 1, 3, 5 and 8 are the
// chord's root, third, fifth and octave.
func Arpeggio(chords string, octave int, pattern string) string {
	var words []string
	for chord := range strings.FieldsSeq(chords) {
		name, minor := strings.CutSuffix(chord, "m")
		root := parseKey(name + strconv.Itoa(octave))
		intervals := map[string]int{"1": 0, "3": 4, "5": 7, "8": 12}
		if minor {
			intervals["3"] = 3
		}
		for word := range strings.FieldsSeq(pattern) {
			if interval, ok := intervals[word]; ok {
				key := root + interval
				word = keyNames[key%12] + strconv.Itoa(key/12)
			}
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}
