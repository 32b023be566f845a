package audiofile_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

// A page is an Ogg page, taken apart.
type page struct {
	flags          byte
	granule        int64
	stream, number uint32
	sizes, body    []byte
}

const firstPage, lastPage = 2, 4 // flags of a page

// pagesOf takes a file apart, as far as it has whole pages.
func pagesOf(file []byte) (pages []page) {
	for len(file) > 27 && len(file) >= 27+int(file[26]) {
		p := page{flags: file[5], granule: int64(le.Uint64(file[6:])), stream: le.Uint32(file[14:]), number: le.Uint32(file[18:])}
		p.sizes, file = file[27:][:file[26]], file[27+int(file[26]):]
		size := 0
		for _, n := range p.sizes {
			size += int(n)
		}
		if size > len(file) {
			break
		}
		p.body, file = file[:size], file[size:]
		pages = append(pages, p)
	}
	return pages
}

// join makes a file of pages, with the checksums of RFC 3533.
func join(pages ...page) (file []byte) {
	for _, p := range pages {
		b := le.AppendUint64(append([]byte("OggS\x00"), p.flags), uint64(p.granule))
		b = le.AppendUint32(le.AppendUint32(b, p.stream), p.number)
		b = slices.Concat(b, []byte{0, 0, 0, 0, byte(len(p.sizes))}, p.sizes, p.body)
		var sum uint32
		for _, c := range b {
			sum ^= uint32(c) << 24
			for range 8 {
				sum = sum<<1 ^ sum>>31*0x04c11db7
			}
		}
		le.PutUint32(b[22:], sum)
		file = append(file, b...)
	}
	return file
}

func packetsOf(file []byte) (packets [][]byte) {
	var packet []byte
	for _, p := range pagesOf(file) {
		for _, n := range p.sizes {
			if packet, p.body = append(packet, p.body[:n]...), p.body[n:]; n < 255 {
				packets, packet = append(packets, packet), nil
			}
		}
	}
	return packets
}

// paginate gives each segment a page of its own. Only the last page counts samples.
func paginate(packets [][]byte, length int) (pages []page) {
	for _, packet := range packets {
		for flags, n := byte(0), 255; n == 255; flags, packet = 1, packet[n:] {
			n = min(len(packet), 255)
			pages = append(pages, page{flags, -1, 7, uint32(len(pages)), []byte{byte(n)}, packet[:n]})
		}
	}
	pages[0].flags = firstPage
	last := &pages[len(pages)-1]
	last.flags, last.granule = last.flags|lastPage, int64(length)
	return pages
}

const clicksLength = 15876 // 0.36 s

// tagged returns a file with other tags.
func tagged(file []byte, length int, tags ...string) []byte {
	packets := packetsOf(file)
	packets[1] = le.AppendUint32([]byte("\x03vorbis\x00\x00\x00\x00"), uint32(len(tags)))
	for _, tag := range tags {
		packets[1] = append(le.AppendUint32(packets[1], uint32(len(tag))), tag...)
	}
	packets[1] = append(packets[1], 1)
	return join(paginate(packets, length)...)
}

// apart returns the greatest difference between the samples of two sounds of one length.
func apart(a, b []speaker.Sample) (most float64) {
	for i := range a {
		most = max(most, math.Abs(float64(a[i].Left)-float64(b[i].Left)), math.Abs(float64(a[i].Right)-float64(b[i].Right)))
	}
	return most
}

func TestOggIsWhatOggdecMakesOfIt(t *testing.T) {
	got, want := decode(t, testFile(t, "clicks.ogg")), decode(t, testFile(t, "clicks.ogg.wav"))
	if len(got) != clicksLength || len(want) != clicksLength {
		t.Fatalf("%d samples, and oggdec has %d; want %d", len(got), len(want), clicksLength)
	}
	if e := apart(got, want); e > 2 {
		t.Errorf("off by %.0f", e)
	}
}

func TestOggAtAnotherRateKeepsItsPitchAndLength(t *testing.T) {
	got := decode(t, testFile(t, "mono22.ogg"))
	if len(got) != 17640 {
		t.Fatalf("%d samples, want 17640", len(got))
	}
	if e := worst(got, 1000, 16000, 440, 440); e > 900 { // a sample early or late is over 1000
		t.Errorf("off by %.0f", e)
	}
}

func TestHarmlessFlawsDoNotChangeAnOgg(t *testing.T) {
	plain := testFile(t, "clicks.ogg")
	want, packets, pages := decode(t, plain), packetsOf(plain), pagesOf(plain)
	cover := func(flags byte) page {
		return page{flags: flags, stream: 99, sizes: []byte{7}, body: []byte("\x80theora")}
	}
	brokenTags := slices.Clone(packets)
	brokenTags[1] = []byte("\x03vorbis\x00\x00\x00\x00\xff\xff\xff\x7f\xff\xff\xff\xff")
	for name, file := range map[string][]byte{
		"packets across pages": join(paginate(packets, clicksLength)...),
		"a cover picture":      join(slices.Concat([]page{cover(firstPage)}, pages[:1], []page{cover(0)}, pages[1:], []page{cover(lastPage)})...),
		"MP3's tags":           slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x00\x02ab"), plain, []byte("TAG and so on")),
		"empty packets":        join(paginate(slices.Insert(slices.Clone(packets), 9, nil, []byte("\x03vorbis")), clicksLength)...),
		"broken tags":          join(paginate(brokenTags, clicksLength)...),
		"a bad loop":           tagged(plain, clicksLength, "LOOPSTART=soon"),
	} {
		if !slices.Equal(decode(t, file), want) {
			t.Errorf("%s: the samples differ", name)
		}
	}
}

func TestFirstAndLastPagesCutAnOgg(t *testing.T) {
	plain := testFile(t, "clicks.ogg")
	want, packets := decode(t, plain), packetsOf(plain)
	// The second packet of sound is the first to make samples. Decoding a file that ends there counts them.
	early := paginate(packets[:5], math.MaxInt32)
	made := len(decode(t, join(early...)))
	for _, origin := range []int{0, -50, 1 << 30} {
		pages := paginate(packets, 9000+origin)
		pages[len(early)-1].granule = int64(made + origin)
		if got := decode(t, join(pages...)); !slices.Equal(got, want[max(-origin, 0):9000]) {
			t.Errorf("counting from %d: %d samples, want those from %d to 9000", origin, len(got), max(-origin, 0))
		}
	}
}

// longOgg returns a file that has the packets of a tone over and over.
func longOgg(t testing.TB, times int) []byte {
	packets := packetsOf(testFile(t, "mono22.ogg"))
	return join(paginate(slices.Concat(packets[:3], slices.Repeat(packets[3:], times)), math.MaxInt32)...)
}

func TestMusicLoopsWhereItsTagsSay(t *testing.T) {
	plain := testFile(t, "clicks.ogg")
	whole := decode(t, plain)
	for _, c := range []struct {
		tags       string
		start, end int
	}{
		{"TITLE=None", 0, clicksLength},
		{"LOOPSTART=5000 LOOPLENGTH=1001", 5000, 6001},
		{"LoopEnd=7000 loopstart=300", 300, 7000},
		{"LOOPSTART=20000 LOOPLENGTH=5", 0, clicksLength},
		{"LOOPSTART=15000.0 LOOPEND=-1", 15000, clicksLength},
		{"LOOPSTART=15000 LOOPLENGTH=99999", 15000, clicksLength},
	} {
		m, err := audiofile.LoadMusic(holding(tagged(plain, clicksLength, strings.Fields(c.tags)...)), "file")
		must(t, err)
		var s speaker.Speaker
		s.LoopMusic(m)
		s.Advance(30000)
		got, err := s.Mix()
		must(t, err)
		if want := slices.Concat(whole[:c.end], slices.Repeat(whole[c.start:c.end], 30)); !slices.Equal(got, want[:30000]) {
			t.Errorf("%s: the loop is not from %d to %d", c.tags, c.start, c.end)
		}
	}
}

func TestLoopTagsCountAtTheFilesOwnRate(t *testing.T) {
	// A tenth of a second is 44 whole waves.
	m, err := audiofile.LoadMusic(holding(tagged(testFile(t, "mono22.ogg"), 8820, "LOOPSTART=2000", "LOOPLENGTH=2205")), "file")
	must(t, err)
	var s speaker.Speaker
	s.LoopMusic(m)
	s.Advance(speaker.SampleRate)
	got, err := s.Mix()
	must(t, err)
	if e := worst(got, 1000, len(got), 440, 440); e > 900 {
		t.Errorf("the tone is off by %.0f", e)
	}
}

func TestBrokenOggSaysWhereAndWhy(t *testing.T) {
	plain := testFile(t, "clicks.ogg")
	pages := paginate(packetsOf(plain), clicksLength)
	// changed returns the file with some bytes of a packet replaced.
	changed := func(packet, at int, with string) []byte {
		packets := packetsOf(plain)
		copy(packets[packet][at:], with)
		return join(paginate(packets, clicksLength)...)
	}
	for want, file := range map[string][]byte{
		`offset 58: the file is cut short in an Ogg page`:                    plain[:200],
		`offset 58: the file is cut short in its Vorbis headers`:             plain[:58],
		`offset 58: the file is damaged: an Ogg page has the wrong checksum`: bytes.Replace(plain, []byte("Xiph"), []byte("Ziph"), 1),
		`offset 58: the file is damaged or cut short: no Ogg page starts`:    slices.Concat(plain[:58], []byte("oops"), plain[58:]),
		`the file is damaged: Ogg page 21 follows page 19`:                   join(slices.Delete(slices.Clone(pages), 20, 21)...),
		`a second piece of sound starts here`:                                slices.Concat(plain, testFile(t, "mono22.ogg")),
		`offset 0: an Ogg file, but with no Vorbis in it`:                    changed(0, 0, "\x80theora"),
		`offset 0: this is Opus: convert it to Ogg Vorbis`:                   changed(0, 0, "OpusHead"),
		`offset 39: 6 channels`:                                              changed(0, 11, "\x06"),
		`offset 40: the sample rate of 0 Hz`:                                 changed(0, 12, "\x00\x00"),
		`offset 56: the first Vorbis header is damaged: it has blocks of 1 `: changed(0, 28, "\xf0"),
		`Vorbis header 3 of 3 is missing`:                                    changed(2, 0, "\x07"),
		`the Vorbis setup cannot be used: a codebook is damaged`:             changed(2, 8, "?"),
		`the Vorbis setup cannot be used: a codebook is empty`:               changed(2, 11, "\x00\x00"),
		`the Vorbis setup cannot be used: its codebooks are over the limit`:  changed(2, 11, "\xff\xff\xff\xff\xff"),
		`the tag LOOPSTART is "0:05", which is not a number of samples`:      tagged(plain, clicksLength, "LOOPSTART=0:05"),
	} {
		if _, err := audiofile.LoadMusic(holding(file), "file"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzOgg mends the checksums, or hardly a change would get past them.
func FuzzOgg(f *testing.F) {
	f.Add(testFile(f, "clicks.ogg"))
	f.Add(tagged(testFile(f, "mono22.ogg"), 8820, "LOOPSTART=20"))
	f.Fuzz(func(t *testing.T, data []byte) { loadsOrSaysWhere(t, join(pagesOf(data)...)) })
}

// BenchmarkOgg compares, for half an hour of music, loading it and jumping about in it with hearing it.
func BenchmarkOgg(b *testing.B) {
	fsys := holding(longOgg(b, 4400))
	m, err := audiofile.LoadMusic(fsys, "file")
	must(b, err)
	b.Run("load", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			_, err = audiofile.LoadMusic(fsys, "file")
		}
		must(b, err)
	})
	frame := make([]speaker.Sample, 735)
	for name, step := range map[string]int{"next frame": len(frame), "far frame": 7_654_321} {
		b.Run(name, func(b *testing.B) {
			for at := 0; b.Loop(); at = (at + step) % (m.Len() - len(frame)) {
				must(b, m.ReadAt(frame, at))
			}
		})
	}
}
