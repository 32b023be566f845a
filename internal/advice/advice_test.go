package advice_test

import (
	"strings"
	"testing"

	"github.com/gopsp/gopsp/internal/advice"
)

func TestAdviceNamesTheFormatAndAWayOut(t *testing.T) {
	pad := func(n int) string { return strings.Repeat("\x00", n) }
	for _, c := range []struct{ name, data, format, wayOut string }{
		{"a.ogg", "OggS" + pad(24) + "OpusHead", "Opus", "ffmpeg"},
		{"a", "fLaC", "FLAC", "ffmpeg"},
		{"a", "MThd", "MIDI", "synthesizer"},
		{"a", "Extended Module: song", "tracker module", "OpenMPT"},
		{"a", pad(1080) + "M.K.", "tracker module", "OpenMPT"},
		{"A.MOD", pad(1080) + "8CHN", "tracker module", "OpenMPT"},
		{"a.png", "RIFF....WEBPVP8L", "WebP", "PNG"},
		{"a", "<?xml version='1.0'?>\n<!-- a note -->\n<svg>", "SVG", "PNG"},
		{"a.json", `{"__header__": {"fileType": "LDtk Project JSON"`, "LDtk", "TMX"},
		{"a", "\x10\x02\x00\x00\xe0\xa5", "Aseprite", "Export Sprite Sheet"},
		{"a.ttf", "info face=\"Tiny\" size=8", "BMFont", "font.LoadBMFont"},
		{"a.fnt", "BMF\x03", "BMFont in binary", "text or XML"},
		{"a_0.tga", pad(18), "TGA", "PNG"},
		{"a.tga", "version https://git-lfs.github.com/spec/v1", "Git LFS", "git lfs pull"},
	} {
		err := advice.For(c.name, []byte(c.data))
		if err == nil || !strings.Contains(err.Error(), c.format) || !strings.Contains(err.Error(), c.wayOut) {
			t.Errorf("%s, %.20q: got %v, want %s and %s", c.name, c.data, err, c.format, c.wayOut)
		}
	}
}

func TestUnknownFormatGetsNoAdvice(t *testing.T) {
	for _, data := range []string{"", "Hello", strings.Repeat(" ", advice.Enough) + "<svg>"} {
		if err := advice.For("a", []byte(data)); err != nil {
			t.Errorf("%.20q: got %v", data, err)
		}
	}
}
