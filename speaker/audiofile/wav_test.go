package audiofile_test

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/speaker"
)

var le = binary.LittleEndian

func chunk(id string, body []byte) []byte {
	return slices.Concat(le.AppendUint32([]byte(id), uint32(len(body))), body, make([]byte, len(body)%2))
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

func format(encoding, channels, rate, bits int) []byte {
	block := channels * bits / 8
	var b []byte
	for _, x := range []int{encoding | channels<<16, rate, rate * block, block | bits<<16} {
		b = le.AppendUint32(b, uint32(x))
	}
	return chunk("fmt ", b)
}

func extensible(encoding, channels, rate, bits int) []byte {
	more := make([]byte, 24)
	more[0], more[2], more[8] = 22, byte(bits), byte(encoding)
	return chunk("fmt ", append(format(0xfffe, channels, rate, bits)[8:], more...))
}

// tone returns a mono WAV file of n samples.
func tone(hz float64, rate, n int) []byte {
	var data []byte
	for i := range n {
		data = le.AppendUint16(data, uint16(int16(math.Round(sine(hz, i, rate)))))
	}
	return riff(format(1, 1, rate, 16), chunk("data", data))
}

func TestEveryKindOfWAVGivesTheSameSamples(t *testing.T) {
	pcm16, stereo16 := chunk("data", []byte{0, 0x40, 0, 0x80}), format(1, 2, 44100, 16)
	pcm24 := chunk("data", []byte{0xc0, 0xff, 0x3f, 0x7f, 0, 0x80})
	float32s := chunk("data", le.AppendUint32(le.AppendUint32(nil, math.Float32bits(0.5)), math.Float32bits(-1)))
	for name, file := range map[string][]byte{
		"8 bits":              riff(format(1, 2, 44100, 8), chunk("data", []byte{0xc0, 0})),
		"16 bits":             riff(stereo16, pcm16),
		"24 bits, rounded":    riff(format(1, 2, 44100, 24), pcm24),
		"32 bits":             riff(format(1, 2, 44100, 32), chunk("data", []byte{9, 9, 0, 0x40, 0, 0, 0, 0x80})),
		"float":               riff(format(3, 2, 44100, 32), float32s),
		"double, too loud":    riff(format(3, 2, 44100, 64), chunk("data", le.AppendUint64(le.AppendUint64(nil, math.Float64bits(0.5)), math.Float64bits(-1e300)))),
		"extensible":          riff(extensible(1, 2, 44100, 24), pcm24),
		"extensible float":    riff(extensible(3, 2, 44100, 32), float32s),
		"odd, unknown":        riff(chunk("JUNK", []byte("odd")), stereo16, chunk("LIST", []byte("x")), pcm16, chunk("id3 ", []byte("tail"))),
		"data first":          riff(pcm16, stereo16),
		"written to a pipe":   riff(stereo16, []byte("data\xff\xff\xff\xff"), pcm16[8:]),
		"header never fixed":  append(riff(stereo16, chunk("data", nil)), pcm16[8:]...),
		"wrong size of block": riff(slices.Concat(stereo16[:20], []byte{2, 0}, stereo16[22:]), pcm16),
		"data miscounted":     riff(stereo16, []byte("data\x28\x00\x00\x00"), pcm16[8:]),
		"no byte after odd":   riff(stereo16, chunk("LIST", []byte("x"))[:9], pcm16),
		"MP3's tag first":     slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x00\x01a"), riff(stereo16, pcm16)),
		"half a sample over":  riff(stereo16, chunk("data", []byte{0, 0x40, 0, 0x80, 1})),
	} {
		if got, want := decode(t, file), []speaker.Sample{{Left: 16384, Right: -32768}}; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestADPCMIsWhatSoXMakesOfItWithoutThePadding(t *testing.T) {
	got, want := decode(t, testFile(t, "adpcm.wav")), decode(t, testFile(t, "adpcm.wav.wav"))
	if len(want) <= 1500 || !slices.Equal(got, want[:1500]) {
		t.Errorf("got %d samples, want the first 1500 of SoX's %d", len(got), len(want))
	}
}

func TestADPCMInMonoEndsWithAShortBlock(t *testing.T) {
	mono := format(0x11, 1, 44100, 4)
	mono[20] = 8 // bytes in a block
	got := decode(t, riff(mono, chunk("data", []byte{100, 0, 0, 0, 0x04, 0x0c, 0, 0, 0x00, 0x80, 0, 0})))
	// The steps are 7, 9, 8, 10, 9, 8, 7 and 7. An eighth of each is always added.
	for i, want := range []int16{100, 107, 108, 99, 100, 101, 102, 102, 102, -32768} {
		if len(got) != 10 || got[i] != (speaker.Sample{Left: want, Right: want}) {
			t.Fatalf("got %v, want %d as sample %d of 10", got, want, i)
		}
	}
}

func TestResamplingKeepsPitchLevelAndLength(t *testing.T) {
	for _, rate := range []int{4000, 8000, 11025, 16000, 22050, 32000, 44100, 48000, 96000, 192000} {
		high := 0.4 * float64(min(rate, speaker.SampleRate))
		got := decode(t, tone(high, rate, rate/25))
		if len(got) != 1764 {
			t.Fatalf("%d Hz: %d samples, want 1764", rate, len(got))
		}
		if e := worst(got, 400, 1364, high, high); e > 8 { // 66 dB below the tone
			t.Errorf("%d Hz: off by %.0f", rate, e)
		}
	}
}

// The checksum only pins the bits, so that scripts/cross-test.sh can compare machines.
func TestResamplingGivesTheSameBitsEverywhere(t *testing.T) {
	data := make([]byte, 4000)
	for i := range data {
		data[i] = byte(i * i >> 3)
	}
	sum := crc32.NewIEEE()
	for _, rate := range []int{8000, 22254, 48000} {
		must(t, binary.Write(sum, le, decode(t, riff(format(1, 2, rate, 16), chunk("data", data)))))
	}
	if got := sum.Sum32(); got != 0x197b00d8 {
		t.Errorf("checksum %#x", got)
	}
}

func TestResamplingRemovesWhatWouldAlias(t *testing.T) {
	if e := worst(decode(t, tone(23000, 48000, 1000)), 100, 800, 0, 0); e > 4 {
		t.Errorf("a tone of 23 kHz is left at %.0f", e)
	}
}

func TestResampledLoopHasNoClickAtItsEnds(t *testing.T) {
	for _, rate := range []int{22050, 22254, 48000} {
		got := decode(t, tone(400, rate, rate/2))
		if e := worst(got, 0, len(got), 400, 400); e > 40 { // the tone itself moves by 930 a sample
			t.Errorf("%d Hz: off by %.0f", rate, e)
		}
	}
}
