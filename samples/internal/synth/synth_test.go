package synth_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/samples/internal/synth"
	"github.com/gopsp/gopsp/speaker"
)

func read(t *testing.T, m speaker.Music, from, to int) []speaker.Sample {
	t.Helper()
	samples := make([]speaker.Sample, to-from)
	if err := m.ReadAt(samples, from); err != nil {
		t.Fatal(err)
	}
	return samples
}

func TestNotesHaveTheirPitch(t *testing.T) {
	for _, c := range []struct {
		track  synth.Track
		cycles int // in one second
	}{
		{synth.Track{Wave: synth.Sine, Notes: "A4 -"}, 440},
		{synth.Track{Wave: synth.Square, Notes: "C4", Steps: 2}, 262},
		{synth.Track{Wave: synth.Saw, Notes: "A2 | A3"}, 55 + 110},
		{synth.Track{Wave: synth.Sine, Notes: "A4 ."}, 220},
		{synth.Track{Wave: synth.Sine, Notes: "A3 -", Bend: 12}, 330},
	} {
		c.track.Volume = 1
		samples := read(t, synth.Compose(2, c.track), 0, speaker.SampleRate)
		cycles := 0
		for i := 1; i < len(samples); i++ {
			if samples[i-1].Left <= 0 && samples[i].Left > 0 {
				cycles++
			}
		}
		if cycles < c.cycles-1 || cycles > c.cycles+1 {
			t.Errorf("%+v has %d cycles, want %d", c.track, cycles, c.cycles)
		}
	}
}

func TestSongSoundsTheSameFromAnyOffset(t *testing.T) {
	song := synth.Compose(100,
		synth.Track{Wave: synth.Saw, Volume: 0.4, Echo: true, Notes: "C4 E4 - G4 . C5"},
		synth.Track{Wave: synth.Noise, Volume: 0.4, Fade: 1, Notes: "C6 ."})
	if want := 6 * 441; song.Len() != want {
		t.Fatalf("Len is %d, want %d", song.Len(), want)
	}
	if !slices.Equal(read(t, song, 1000, 2000), read(t, song, 0, song.Len())[1000:2000]) {
		t.Error("reading from the middle gives other samples")
	}
}

func ExampleArpeggio() {
	fmt.Println(synth.Arpeggio("Am G", 3, "1 3 5 - 8"))
	// Output: A3 C4 E4 - A4 G3 B3 D4 - G4
}
