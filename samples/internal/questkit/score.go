//go:build generate

package main

import "github.com/gopsp/gopsp/samples/internal/synth"

// voice returns an instrument: a function from notes to a track.
func voice(wave synth.Wave, volume, fade, bend float64) func(notes string) synth.Track {
	return func(notes string) synth.Track {
		return synth.Track{Wave: wave, Volume: volume, Fade: fade, Bend: bend, Notes: notes}
	}
}

var (
	flute = voice(synth.Sine, 0.3, 0.3, 0)
	reed  = voice(synth.Square, 0.15, 0.35, 0)
	bell  = voice(synth.Sine, 0.3, 1, 0)
	harp  = voice(synth.Saw, 0.12, 0.9, 0)
	bass  = voice(synth.Sine, 0.22, 0.4, 0)
	growl = voice(synth.Saw, 0.2, 0.5, 0)
	drum  = voice(synth.Sine, 0.25, 1, -20)
	brush = voice(synth.Noise, 0.04, 1, 0)
	chord = synth.Arpeggio
)

// lampTune is the game's theme, eight bars of three beats: in D minor at the title, and in D major at the end.
const (
	lampTuneMinor = "D5 - - - A4 D5 | F5 - - E5 D5 - | C5 - F5 - A5 - | G5 - - - - . | A#5 - - A5 G5 - | A5 - F5 - D5 - | E5 - - F5 E5 - | C#5 - - - A4 - "
	lampTuneMajor = "D5 - - - A4 D5 | F#5 - - E5 D5 - | D5 - F#5 - A5 - | E5 - - - - . | B5 - - A5 G5 - | A5 - F#5 - D5 - | E5 - - F#5 E5 - | C#5 - - - A4 - "
)

// waltz plays a tune of six steps to the bar over its chords.
func waltz(speed float64, chords string, tune ...synth.Track) *synth.Song {
	return synth.Compose(speed, append(tune, harp(chord(chords, 3, "1 5 8 5 3 5")), bass(chord(chords, 2, "1 - - - - -")))...)
}

func villageIntro() *synth.Song {
	return synth.Compose(6.3, harp(chord("G D", 3, "1 3 5 8 5 3 5 8")), bass("G2 - - - - - - - D3 - - - F#2 - - -"))
}

func music() map[string]*synth.Song {
	const (
		village = "G C G D Em C D G C G Am D G C D G"
		wood    = "Em D Em Bm C G Am B Em D G Am C D Em Em"
		cave    = "Am Am F E Am Dm E Am"
		boss    = "Cm Cm G# G Cm Cm A# G Fm Cm G# G Fm Cm G G"
		ending  = "D Bm D A G D Em A G A F#m Bm G A D D"
	)
	endingTune := lampTuneMajor + `B4 - D5 - G5 - | A5 - - G5 E5 - | F#5 - A5 - C#6 - | D6 - - - B5 - |
		G5 - B5 - D6 B5 | A5 - - G5 E5 - | D5 - - - - - | - - - - . .`
	return map[string]*synth.Song{
		"title": waltz(3.5, "Dm A# F C Gm Dm A A A# C Am Dm Gm A Dm Dm", flute(lampTuneMinor+
			`A#4 - D5 - F5 - | G5 - - F5 E5 - | E5 - A5 - C6 - | A5 - - - F5 - |
			G5 - A#5 - A5 G5 | E5 - - D5 C#5 - | D5 - - - - - | - - - - . .`)),
		"ending": waltz(4.2, ending, reed(endingTune), flute(chord(ending, 4, "3 - - - 5 -")), brush("C6 . C8 . C8 .")),
		"village": synth.Compose(6.3,
			flute(`B4 - D5 G5 - D5 B4 D5 | E5 - G5 - E5 D5 C5 - | D5 - B4 G4 - B4 D5 G5 | F#5 - E5 D5 A4 - - . |
				G5 - F#5 E5 - B4 E5 G5 | A5 - G5 E5 C5 - E5 - | D5 - F#5 A5 - F#5 E5 F#5 | G5 - - - - . G5 F#5 |
				E5 - - C5 E5 - G5 - | D5 - - B4 D5 - G5 - | C6 - B5 A5 - E5 G5 A5 | F#5 - A5 - D5 - - C5 |
				B4 - D5 G5 - A5 B5 - | C6 - G5 - E5 - A5 G5 | F#5 - D5 E5 - F#5 A5 - | G5 - - - - - . .`),
			harp(chord(village, 3, ". 5 8 3 . 5 8 5")), bass(chord(village, 2, "1 - - . 5 - 1 .")), brush(". . C8 . . . C8 C8")),
		"wood": synth.Compose(5,
			reed(`E4 - G4 B4 - - A4 G4 | F#4 - A4 - D4 - - . | E4 - G4 B4 - - E5 - | D5 - B4 - F#4 - - . |
				G4 - C5 E5 - - D5 C5 | B4 - D5 - G4 - - . | A4 - C5 B4 A4 - E4 - | F#4 - - - D#4 - - . |
				B4 - E5 G5 - - F#5 E5 | F#5 - D5 - A4 - - . | B4 - D5 G5 - - A5 G5 | E5 - C5 - A4 - - . |
				G4 - C5 - E5 - G5 - | F#5 - - D5 A4 - D5 - | E5 - - - - - - - | . . . . . . . .`),
			voice(synth.Sine, 0.13, 1, 0)(chord(wood, 4, "1 5 8 5 3 5 8 5")), bass(chord(wood, 2, "1 - - 1 5 - - .")), brush("C5 . . C8 . . C8 .")),
		"cave": synth.Compose(2.5,
			bell(`E5 - - A5 - - B5 C6 | B5 - E5 - - - . . | F5 - - A5 - - C6 A5 | G#5 - - - E5 - - . |
				C5 - - E5 - - A5 G5 | F5 - D5 - - - F5 - | E5 - - B4 - - G#4 B4 | A4 - - - - - . .`),
			bass(chord(cave, 2, "1 - - - - - - -")), voice(synth.Saw, 0.07, 0.8, 0)(chord(cave, 3, "1 - 5 - 3 - 5 -"))),
		"boss": synth.Compose(6,
			reed(`C5 . C5 D#5 . C5 G5 F#5 | G5 - D#5 C5 D5 D#5 D5 B4 | C5 . C5 D#5 . C5 G#5 G5 | G5 - D5 - B4 - G4 - |
				C5 . C5 D#5 . G5 C6 B5 | C6 - G5 D#5 F5 G5 F5 D#5 | D5 . D5 F5 . A#5 G#5 F5 | G5 - - - B4 C5 D5 D#5 |
				F5 - - G#5 - - C6 - | G5 - - D#5 - - C5 - | G#5 - - G5 - - D#5 C5 | D5 - G5 - B5 - - . |
				C6 - G#5 F5 C6 - G#5 F5 | G5 - D#5 C5 G5 - D#5 C5 | B4 D5 F5 G#5 G5 F5 D#5 D5 | B4 - G4 . G4 . B4 .`),
			growl(chord(boss, 2, "1 1 8 1 1 8 1 5")), drum("C3 . . C3 C3 . . ."), voice(synth.Noise, 0.1, 1, 0)(". . C6 . . . C6 C7")),
	}
}

func birds() *synth.Song {
	return synth.Compose(16,
		voice(synth.Sine, 0.2, 0.8, 4)(". . E7 . E7 . G7"+rests(38)+"D7 F7 . D7 F7"+rests(30)),
		voice(synth.Sine, 0.12, 0.6, -5)(rests(22)+"B7 - . A7 - ."+rests(36)+"C8 C8 C8"+rests(13)))
}

func drips() *synth.Song {
	return synth.Compose(16, voice(synth.Sine, 0.3, 1, 9)(". . A5"+rests(20)+"E6"+rests(7)+"C6"+rests(26)+"F5"+rests(21)))
}

// An effect is a short sound, and how loud its peak is as a share of full scale.
type effect struct {
	peak float64
	song *synth.Song
}

func effects() map[string]effect {
	hiss := func(bend float64, notes string) synth.Track { return voice(synth.Noise, 0.3, 1, bend)(notes) }
	return map[string]effect{
		"swing":   {0.25, synth.Compose(30, voice(synth.Noise, 0.08, 0, 12)("C4 . . . ."), hiss(-14, ". C6 - - -"))},
		"hit":     {0.4, synth.Compose(30, hiss(-12, "C5 - . ."), voice(synth.Square, 0.3, 1, -14)("A3 - - -"))},
		"pop":     {0.35, synth.Compose(25, voice(synth.Sine, 0.4, 0.7, 14)("C4 - G4 - . ."), hiss(-20, ". C4 - - - -"))},
		"hurt":    {0.4, synth.Compose(20, voice(synth.Saw, 0.4, 0.6, -7)("A4 - D#4 - - -"), hiss(-8, "C4 - . . . ."))},
		"step":    {0.1, synth.Compose(20, hiss(-10, "G2"), drum("C3"))},
		"blip":    {0.12, synth.Compose(32, reed("E5"))},
		"tick":    {0.2, synth.Compose(20, bell("A5"))},
		"choose":  {0.25, synth.Compose(18, reed("D5 A5 - ."), bell(". A5 - -"))},
		"pickup":  {0.3, synth.Compose(18, bell("G5 B5 D6 G6 - - -"))},
		"fanfare": {0.4, synth.Compose(12, reed("A4 D5 F#5 A5 . G5 A5 D6 - - - - -"), flute("F#4 A4 D5 F#5 . E5 E5 F#5 - - - - -"), bass("D3 - - - . A2 - D3 - - - - -"))},
		"unlock":  {0.35, synth.Compose(18, hiss(0, "C7 . G6 . . C3 - - - - - -"), reed("B5 . E5 . . . . . . . . ."), growl(". . . . . E2 F2 E2 F2 G2 - -"))},
		"rest":    {0.3, synth.Compose(7, bell("D5 F#5 A5 E5 D6 - - - -"), bass("D4 - - - F#4 - - - -"))},
		"roar":    {0.42, synth.Compose(1, voice(synth.Saw, 0.3, 0.7, -9)("A2"), voice(synth.Saw, 0.3, 0.7, -7)("A#2"), hiss(-18, "C3"))},
	}
}
