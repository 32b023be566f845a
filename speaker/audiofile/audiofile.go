// Package audiofile reads Ogg Vorbis, WAV and MP3 files for the speaker.
//
// A file's contents, not its name, tell its format:
//
//   - Ogg Vorbis, at 4 to 192 kHz
//   - WAV: 8, 16, 24 or 32-bit PCM, 32 or 64-bit floating point, or IMA ADPCM, at 4 to 192 kHz
//   - MP3: MPEG-1 or MPEG-2 layer III, at 16 to 48 kHz, at a constant or variable bit rate
//
// Each may be mono or stereo, and is resampled to [speaker.SampleRate]. The silence
// that an MP3 encoder adds at each end is removed if the file has a LAME tag.
//
// A WAV file gives the same samples on every machine. An Ogg or MP3 file gives the same
// length, but its decoder works in floating point, so the last bits of its samples may
// differ between kinds of processor; those decoders also allocate as they play.
package audiofile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"github.com/gopsp/gopsp/internal/advice"
	"github.com/gopsp/gopsp/internal/snapshot"
	"github.com/gopsp/gopsp/speaker"
)

const (
	maxFile         = 128 << 20
	maxSoundSeconds = 120
	maxMusicSeconds = 3 * 60 * 60 // keeps a count of samples within 32 bits at any rate

	minRate, maxRate = 4000, 192000
)

// LoadSound decodes a whole file, of up to two minutes and 128 MiB, as an effect.
// Its errors are of type [*fs.PathError].
func LoadSound(fsys fs.FS, name string) (*speaker.Sound, error) {
	const op = "load sound"
	f, err := load(fsys, name, maxSoundSeconds)
	if err != nil {
		return nil, pathError(op, name, err)
	}
	t := resample(f.track, f.rate)
	samples := make([]speaker.Sample, t.Len())
	if err := t.ReadAt(samples, 0); err != nil {
		return nil, pathError(op, name, err)
	}
	return speaker.NewSound(samples).Named(name), nil
}

// LoadMusic reads a file of up to three hours and 128 MiB, and returns music that is
// decoded as it is heard. It keeps the file's bytes, so there is nothing to close, and
// the music is safe for concurrent use. Its errors are of type [*fs.PathError].
//
// In an Ogg file, the tags LOOPSTART and LOOPLENGTH, or LOOPEND, say in samples which part
// [speaker.Speaker.LoopMusic] repeats.
//
// The file's structure is checked now. Damage within an MP3 frame shows only when that
// frame is read.
func LoadMusic(fsys fs.FS, name string) (speaker.Music, error) {
	const op = "load music"
	f, err := load(fsys, name, maxMusicSeconds)
	if err != nil {
		return nil, pathError(op, name, err)
	}
	m := &music{name: name, track: resample(f.track, f.rate), leaf: snapshot.Leaf{Bytes: f.size}}
	v, isVorbis := f.track.(*vorbis)
	if !isVorbis {
		return m, nil
	}
	start, end, err := v.loop()
	if err != nil {
		return nil, pathError(op, name, err)
	}
	// Rounding the loop's length, and not its start, keeps the two ends nearest in phase.
	loopEnd, loopLength := resampled(end, f.rate), resampled(end-start, f.rate)
	return speaker.WithLoop(m, loopEnd-loopLength, loopEnd), nil
}

// A track is the samples of a file, at any rate. It trusts its caller to read within
// its length.
type track = speaker.Music

// A music is a track at the speaker's rate that checks its arguments and is safe for concurrent use.
type music struct {
	name  string
	mu    sync.Mutex
	track track
	leaf  snapshot.Leaf
}

func (m *music) Name() string { return m.name }

func (m *music) Len() int { return m.track.Len() }

func (m *music) ReadAt(dst []speaker.Sample, offset int) error {
	if offset < 0 || len(dst) > m.Len()-offset {
		return pathError("decode", m.name, fmt.Errorf("cannot read %d samples at %d of %d", len(dst), offset, m.Len()))
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.track.ReadAt(dst, offset); err != nil {
		return pathError("decode", m.name, err)
	}
	return nil
}

// A soundFile is a file that has been parsed.
type soundFile struct {
	track      track
	rate, size int
}

func load(fsys fs.FS, name string, maxSeconds int) (soundFile, error) {
	data, err := readFile(fsys, name)
	if err != nil {
		return soundFile{}, err
	}
	t, rate, err := parse(name, data)
	if err != nil {
		return soundFile{}, err
	}
	if t.Len() > maxSeconds*rate {
		return soundFile{}, fmt.Errorf("it lasts %d seconds, which is over the limit of %d", (t.Len()-1)/rate+1, maxSeconds)
	}
	return soundFile{t, rate, len(data)}, nil
}

func parse(name string, data []byte) (t track, rate int, err error) {
	if len(data) == 0 {
		return nil, 0, errorAt(0, "the file is empty")
	}
	at, err := skipTags(data, 0) // taggers put MP3's tags on files of every kind
	if err != nil {
		return nil, 0, err
	}
	starts := func(magic string) bool { return bytes.HasPrefix(data[at:], []byte(magic)) }
	otherFormat := cmp.Or(advice.For("", data), advice.For(name, data[at:]))
	// An MP3 file has no mark of its own, and may start in the middle of a frame.
	looksLikeMP3 := func() bool {
		return starts("\xff") || bytes.HasPrefix(data, []byte("ID3")) ||
			otherFormat == nil && findFrames(data[:min(len(data), maxLeadIn)], at) >= 0
	}
	switch {
	case starts("RIFF"):
		t, rate, err = parseWAV(data, at)
	case starts(oggMagic):
		t, rate, err = parseVorbis(data, at)
	case looksLikeMP3():
		t, rate, err = parseMP3(data, at)
	default:
		err = errorAt(0, "not an Ogg Vorbis, WAV or MP3 file: it starts with %q", data[:min(len(data), 4)])
	}
	if err != nil && otherFormat != nil {
		err = errorAt(0, "%v", otherFormat)
	}
	return t, rate, err
}

// checkChannelsAndRate checks two fields of a header, which are at the given offsets.
func checkChannelsAndRate(channels int, rate uint32, channelsAt, rateAt int) error {
	switch {
	case channels != 1 && channels != 2:
		return errorAt(channelsAt, "%d channels: save the file as mono or stereo", channels)
	case rate < minRate || rate > maxRate:
		return errorAt(rateAt, "the sample rate of %d Hz is not between %d and %d", rate, minRate, maxRate)
	}
	return nil
}

// guard calls a decoder, and turns a panic into an error. The decoders index tables with numbers
// from the file, which may be damaged.
func guard(decode func() error) (err error) {
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("%v", v)
		}
	}()
	return decode()
}

func readFile(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, errors.New("is a folder")
	}
	var data bytes.Buffer
	if info.Size() <= maxFile {
		data.Grow(int(max(info.Size(), 0)) + bytes.MinRead)
		_, err = data.ReadFrom(io.LimitReader(f, maxFile+1))
	}
	if info.Size() > maxFile || data.Len() > maxFile {
		return nil, fmt.Errorf("file is over the limit of %d MiB", maxFile>>20)
	}
	return data.Bytes(), err
}

func errorAt(offset int, format string, args ...any) error {
	return fmt.Errorf("offset %d: %s", offset, fmt.Sprintf(format, args...))
}

func pathError(op, name string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err // or the name would be given twice
	}
	return &fs.PathError{Op: op, Path: name, Err: err}
}
