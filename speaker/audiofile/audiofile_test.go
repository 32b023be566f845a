package audiofile_test

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/internal/alloctest"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// holding returns a file system with one file, named "file".
func holding(data []byte) fs.FS { return fstest.MapFS{"file": {Data: data}} }

func testFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return data
}

func decode(t *testing.T, data []byte) []speaker.Sample {
	t.Helper()
	s, err := audiofile.LoadSound(holding(data), "file")
	must(t, err)
	samples := make([]speaker.Sample, s.Len())
	must(t, s.ReadAt(samples, 0))
	return samples
}

// sine returns sample i of a tone at half of full scale.
func sine(hz float64, i, rate int) float64 {
	return 16384 * math.Sin(2*math.Pi*hz*float64(i)/float64(rate))
}

// worst returns the largest error in samples[from:to], which should be a tone of left Hz on the
// left side and of right Hz on the right.
func worst(samples []speaker.Sample, from, to int, left, right float64) (most float64) {
	for i := from; i < to; i++ {
		most = max(most, math.Abs(float64(samples[i].Left)-sine(left, i, speaker.SampleRate)),
			math.Abs(float64(samples[i].Right)-sine(right, i, speaker.SampleRate)))
	}
	return most
}

func TestMusicGivesTheSameSamplesWhateverWasReadBefore(t *testing.T) {
	for name, data := range map[string][]byte{
		"WAV": tone(440, 8000, 900), "high WAV": tone(440, 96000, 9000), "tiny WAV": tone(440, 11025, 20),
		"CBR": testFile(t, "cbr.mp3"), "VBR": testFile(t, "vbr48.mp3"), "MPEG-2": testFile(t, "untagged.mp3"),
		"Ogg": testFile(t, "clicks.ogg"), "long Ogg": longOgg(t, 8), "ADPCM": testFile(t, "adpcm.wav"),
	} {
		want := decode(t, data)
		m, err := audiofile.LoadMusic(holding(data), "file")
		must(t, err)
		for i := range 24 {
			for _, at := range []int{i * 7919 % len(want), len(want) - 1 - i, i} {
				got := make([]speaker.Sample, min(1+i%3*400, len(want)-at))
				must(t, m.ReadAt(got, at))
				if !slices.Equal(got, want[at:][:len(got)]) {
					t.Fatalf("%s: the %d samples at %d differ from those of the whole", name, len(got), at)
				}
			}
		}
		if m.ReadAt(make([]speaker.Sample, 2), m.Len()-1) == nil || m.ReadAt(nil, -1) == nil {
			t.Errorf("%s: no error from reading out of range", name)
		}
	}
}

func TestBrokenFilesSayWhereAndWhyAndCostLittle(t *testing.T) {
	good, cbr := tone(440, 44100, 100), testFile(t, "cbr.mp3")
	data := chunk("data", make([]byte, 8))
	for want, file := range map[string][]byte{
		`offset 0: the file is empty`:                                         nil,
		`offset 0: not an Ogg Vorbis, WAV or MP3 file: it starts with "Hell"`: []byte("Hello"),
		`offset 0: this is FLAC: convert it`:                                  []byte("ID3\x03\x00\x00\x00\x00\x00\x00fLaC"),
		`offset 0: this is MIDI`:                                              []byte("MThd\x00\x00\x00\x06"),
		`offset 0: this is a tracker module`:                                  slices.Concat([]byte("IMPM"), cbr),
		`offset 0: this is a WebP image`:                                      []byte("RIFF....WEBP"),
		`offset 8: a RIFF file, but not of type WAVE`:                         []byte("RIFF....AVI "),
		`offset 36: the file is cut short: chunk "data" has 56 of its 200`:    good[:100],
		`offset 12: the file is cut short: chunk "LIST" has 0 of its 4294967`: riff([]byte("LIST\xff\xff\xff\xff")),
		`offset 36: the file ends with no "data" chunk`:                       good[:36],
		`offset 28: the file ends with no "fmt " chunk`:                       riff(data),
		`offset 20: the format chunk has 2 bytes`:                             riff(chunk("fmt ", []byte{1, 0}), data),
		`offset 20: the extensible format chunk has 16 bytes`:                 riff(format(0xfffe, 1, 8000, 8), data),
		`offset 20: Microsoft's ADPCM is not supported: save the file as PCM`: riff(format(2, 1, 8000, 4), data),
		`offset 20: encoding 0x31 is not supported`:                           riff(format(0x31, 1, 8000, 4), data),
		`offset 32: a block of 4 bytes does not fit 1 channels of 24 bits`:    slices.Concat(good[:32], []byte{4, 0, 24, 0}, good[36:]),
		`offset 22: 0 channels`:                                               riff(format(1, 0, 8000, 8), data),
		`offset 22: 6 channels`:                                               riff(format(1, 6, 8000, 8), data),
		`offset 24: the sample rate of 1 Hz`:                                  riff(format(1, 1, 1, 8), data),
		`offset 32: a block of 0 bytes`:                                       riff(format(0x11, 1, 8000, 4), data),
		`offset 34: samples of 0 bits`:                                        riff(format(1, 1, 8000, 0), data),
		`offset 0: the file is cut short: an ID3 tag has 10 of its 268435465`: []byte("ID3\x03\x00\x00\x7f\x7f\x7f\x7f"),
		`offset 0: MPEG audio of layer I or II`:                               []byte("\xff\xfd\x90\x00"),
		`offset 0: MP3 below 16 kHz (MPEG-2.5) is not supported: convert it`:  []byte("\xff\xe3\x90\x00"),
		`offset 0: MP3 with a free bit rate`:                                  []byte("\xff\xfb\x00\x00"),
		`offset 0: MP3 of 160 kbit/s at 22.05 kHz`:                            []byte("\xff\xf3\xe2\x00"),
		`offset 0: the file is cut short in its first MP3 frame`:              cbr[:100],
		`offset 2000: the file is cut short: it has 3 of its 17 MP3 frames`:   cbr[:2000],
		`offset 417: the file is damaged: the next MP3 frame is 4 bytes`:      slices.Concat(cbr[:417], []byte("oops"), cbr[417:]),
		`the sample rate or the number of channels changes`:                   slices.Concat(cbr, testFile(t, "mono22.mp3")),
	} {
		var err error
		used := alloctest.Measure(func() { _, err = audiofile.LoadMusic(holding(file), "file") })
		if err == nil || !strings.HasPrefix(err.Error(), "load music file: offset ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		if used.Allocated > 64<<10 {
			t.Errorf("%s: allocated %d bytes", want, used.Allocated)
		}
	}
}

func TestMissingFileIsNamedOnce(t *testing.T) {
	_, err := audiofile.LoadSound(fstest.MapFS{}, "pop.wav")
	if !errors.Is(err, fs.ErrNotExist) || strings.Count(err.Error(), "pop.wav") != 1 {
		t.Errorf("got %v", err)
	}
}

func TestLongSoundAndHugeFileAreRefused(t *testing.T) {
	long := holding(riff(format(1, 1, 4000, 8), chunk("data", make([]byte, 121*4000))))
	if _, err := audiofile.LoadSound(long, "file"); err == nil || !strings.Contains(err.Error(), "121 seconds, which is over the limit of 120") {
		t.Errorf("a long sound: got %v", err)
	}
	_, err := audiofile.LoadMusic(long, "file")
	must(t, err)

	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "big"), nil, 0o600))
	must(t, os.Truncate(filepath.Join(dir, "big"), 128<<20+1))
	if _, err := audiofile.LoadMusic(os.DirFS(dir), "big"); err == nil || !strings.Contains(err.Error(), "limit of 128 MiB") {
		t.Errorf("a big file: got %v", err)
	}
}

func FuzzLoadMusic(f *testing.F) {
	f.Add(tone(440, 22050, 40))
	f.Add(riff(extensible(3, 2, 48000, 32), chunk("data", make([]byte, 32))))
	f.Add(testFile(f, "untagged.mp3")[:700])
	f.Add(testFile(f, "cbr.mp3")[417:2100])
	f.Add(testFile(f, "vbr48.mp3"))
	f.Add(testFile(f, "adpcm.wav")[:700])
	f.Fuzz(loadsOrSaysWhere)
}

func loadsOrSaysWhere(t *testing.T, data []byte) {
	m, err := audiofile.LoadMusic(holding(data), "file")
	if err != nil {
		if !strings.Contains(err.Error(), "file: offset ") && !strings.Contains(err.Error(), "file: the tag LOOP") {
			t.Fatalf("no place in %q", err)
		}
		return
	}
	whole := make([]speaker.Sample, min(m.Len(), 8000))
	if m.ReadAt(whole, 0) != nil {
		return
	}
	m, err = audiofile.LoadMusic(holding(data), "file")
	must(t, err)
	at := len(whole) * 3 / 4
	end := make([]speaker.Sample, len(whole)-at)
	must(t, m.ReadAt(end, at))
	if !slices.Equal(end, whole[at:]) {
		t.Fatal("skipping changes the samples")
	}
}

func BenchmarkFrameOfMusic(b *testing.B) {
	for name, data := range map[string][]byte{
		"WAV": tone(440, 44100, 44100), "WAV48": tone(440, 48000, 48000), "MP3": testFile(b, "cbr.mp3"),
		"Ogg": testFile(b, "clicks.ogg"), "ADPCM": testFile(b, "adpcm.wav"),
	} {
		b.Run(name, func(b *testing.B) {
			m, err := audiofile.LoadMusic(holding(data), "file")
			must(b, err)
			var s speaker.Speaker
			s.LoopMusic(m)
			b.ReportAllocs()
			for b.Loop() {
				s.Advance(735)
				_, err = s.Mix()
			}
			must(b, err)
		})
	}
}

func TestSoundsAndMusicAreNamedAfterTheirFiles(t *testing.T) {
	const name = "testdata/cbr.mp3"
	sound, err := audiofile.LoadSound(os.DirFS("."), name)
	must(t, err)
	music, err := audiofile.LoadMusic(os.DirFS("."), name)
	must(t, err)
	var s speaker.Speaker
	s.Play(sound)
	s.PlayMusic(music)
	want := []backstage.Sound{{Name: name, Volume: 1}, {Name: name, Volume: 1, Music: true}}
	if got := backstage.Sounds(&s).Since; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
