package audiofile_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

func TestMP3IsExactlyAsLongAsWhatWasEncoded(t *testing.T) {
	for name, right := range map[string]float64{"cbr.mp3": 660, "vbr48.mp3": 660, "mono22.mp3": 440} {
		got := decode(t, testFile(t, name))
		if len(got) != 17640 {
			t.Fatalf("%s: %d samples, want 17640", name, len(got))
		}
		// Being one sample early or late would be off by over 1000. The encoder blurs the ends.
		if middle, all := worst(got, 1000, 16000, 440, right), worst(got, 0, len(got), 440, right); middle > 900 || all > 1600 {
			t.Errorf("%s: off by %.0f, and by %.0f with its ends", name, middle, all)
		}
	}
}

func TestMP3WithNoLAMETagKeepsItsDelay(t *testing.T) {
	got := decode(t, testFile(t, "untagged.mp3"))[2*(576+529):]
	if e := worst(got, 1000, 16000, 440, 440); e > 900 {
		t.Errorf("off by %.0f", e)
	}
}

func TestTagsDoNotChangeAnMP3(t *testing.T) {
	plain := testFile(t, "cbr.mp3")
	want := decode(t, plain)
	id3 := []byte("ID3\x04\x00\x00\x00\x00\x00\x04\xff\xfb\x90\x00")
	for name, file := range map[string][]byte{
		"two ID3v2":         slices.Concat(id3, id3, plain),
		"slack after it":    slices.Concat(id3, []byte("\x00\x00slack"), plain),
		"inside a WAV file": riff(format(0x55, 2, 44100, 0), chunk("data", plain), chunk("LIST", plain)),
		"ID3v1":             slices.Concat(plain, []byte("TAG"), make([]byte, 125)),
		"APE":               slices.Concat(plain, []byte("APETAGEX\xff\xfb\x90\x00 cover")),
	} {
		if !slices.Equal(decode(t, file), want) {
			t.Errorf("%s: the samples differ", name)
		}
	}
}

func TestMP3CutFromALongerOneStartsSilent(t *testing.T) {
	whole := testFile(t, "untagged.mp3")
	const firstFrame = 72 * 32000 / 22050
	got, want := decode(t, whole[firstFrame:]), decode(t, whole)[2*576:]
	if !slices.Equal(got[:1000], make([]speaker.Sample, 1000)) || !slices.Equal(got[9000:], want[9000:]) {
		t.Error("want silence for the frame that lost its data, and later the whole file's samples")
	}
}

func TestMP3ThatStartsInMidFramePlaysFromTheFirstWholeOne(t *testing.T) {
	whole := testFile(t, "untagged.mp3")
	const firstFrame = 72 * 32000 / 22050
	want := decode(t, whole[firstFrame:])
	for name, start := range map[string][]byte{
		"plain":             whole[40:firstFrame],
		"like a header":     []byte("\xff\xfb\x10\x00 and so on"),
		"like another kind": []byte("\xff\xe3\x90\x00"),
	} {
		if !slices.Equal(decode(t, slices.Concat(start, whole[firstFrame:])), want) {
			t.Errorf("%s: the samples differ", name)
		}
	}
}

func TestMP3CutBetweenFramesPlaysWhatIsLeft(t *testing.T) {
	whole := testFile(t, "cbr.mp3")
	got := decode(t, whole[:bytes.LastIndex(whole[:4000], whole[417:419])])
	if len(got) < 7000 || !slices.Equal(got, decode(t, whole)[:len(got)]) {
		t.Errorf("got %d samples, want the start of the whole file's", len(got))
	}
}

func TestDamageInAFrameIsAnErrorWhenItIsRead(t *testing.T) {
	file := testFile(t, "cbr.mp3")
	for i := range 30 {
		file[417+6+i] = 0xff // the side information of the first frame of sound
	}
	m, err := audiofile.LoadMusic(holding(file), "file")
	must(t, err)
	buf := make([]speaker.Sample, 10)
	if err := m.ReadAt(buf, 0); err == nil || !strings.HasPrefix(err.Error(), "decode file: offset 417: the MP3 frame is damaged") {
		t.Errorf("got %v", err)
	}
	must(t, m.ReadAt(buf, 10000))
}
