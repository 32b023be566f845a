package formats_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

// rawSound returns a little over a second of 16-bit sound: a rising tone, drum beats and a silence.
func rawSound(rate, channels int) (data []byte, length int) {
	dice := rand.New(rand.NewPCG(1, 2))
	length = rate*5/4 + 7
	for i := range length * channels {
		seconds := float64(i/channels) / float64(rate)
		tone := math.Sin(2 * math.Pi * (300 + 200*float64(i%channels) + 900*seconds) * seconds)
		drum := (2*dice.Float64() - 1) * math.Exp(-60*math.Mod(seconds, 0.21))
		if seconds > 0.5 && seconds < 0.7 {
			tone, drum = 0, 0
		}
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(9000*tone+22000*drum)))
	}
	return data, length
}

func samplesOf(t *testing.T, dir, name string) []speaker.Sample {
	t.Helper()
	m, err := audiofile.LoadMusic(os.DirFS(dir), name)
	must(t, err)
	samples := make([]speaker.Sample, m.Len())
	must(t, m.ReadAt(samples, 0))
	return samples
}

// At other rates than the speaker's, oggdec's WAV file goes through the same resampler.
func TestOggencsFilesAreWithinTwoLevelsOfOggdec(t *testing.T) {
	askedFor(t)
	dir := t.TempDir()
	for _, rate := range []int{8000, 11025, 16000, 22050, 32000, 44100, 48000} {
		for channels := 1; channels <= 2; channels++ {
			data, length := rawSound(rate, channels)
			must(t, os.WriteFile(filepath.Join(dir, "sound.raw"), data, 0o600))
			for _, quality := range []string{"-1", "10"} {
				run(t, dir, "oggenc", "--raw", "-R", strconv.Itoa(rate), "-C", strconv.Itoa(channels), "-q", quality, "-o", "a.ogg", "sound.raw")
				run(t, dir, "oggdec", "-o", "a.wav", "a.ogg")
				name := fmt.Sprintf("%d Hz, %d channels, quality %s", rate, channels, quality)
				got, want := samplesOf(t, dir, "a.ogg"), samplesOf(t, dir, "a.wav")
				if made := (length*speaker.SampleRate + rate/2) / rate; len(got) != len(want) || len(got) != made {
					t.Fatalf("%s: %d samples; oggdec has %d, and %d were encoded", name, len(got), len(want), made)
				}
				var most float64
				for i, s := range got {
					most = max(most, math.Abs(float64(s.Left)-float64(want[i].Left)), math.Abs(float64(s.Right)-float64(want[i].Right)))
				}
				if t.Logf("%s: off by %v", name, most); most > 2 {
					t.Fail()
				}
			}
		}
	}
}
