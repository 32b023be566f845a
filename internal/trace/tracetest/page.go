package tracetest

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"image"
	_ "image/jpeg" // most pictures
	_ "image/png"  // the exact ones
	"io"
	"strings"
	"testing"
)

// A Page is the data of a trace. Package trace describes the fields.
type Page struct {
	Error, Difference, Package string
	Failed, Unfinished, Hung   bool
	Frames, SkippedSteps       int
	FailedAt                   []int
	StickPaths                 []string
	Last                       Picture
	Places                     []struct{ File, Source string }
	Script                     []struct{ Text string }

	Pictures Track[Picture]
	Texts    Track[Screen]
	Sounds   Track[json.RawMessage]
	Calls    Track[json.RawMessage]
}

// A Screen is what could be read in a frame.
type Screen struct {
	Texts []struct{ Text string }
	Focus string
}

// A Track has the values of each moment at which there are any.
type Track[T Picture | Screen | json.RawMessage] map[int][]T

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Track[T]) UnmarshalJSON(data []byte) error {
	var track struct{ Samples [][]json.RawMessage }
	if err := json.Unmarshal(data, &track); err != nil {
		return err
	}
	*t = Track[T]{}
	var latest T
	for _, sample := range track.Samples {
		var from, to int
		var value T
		err := errors.Join(json.Unmarshal(sample[0], &from), json.Unmarshal(sample[1], &to))
		if len(sample) > 2 {
			err = errors.Join(err, json.Unmarshal(sample[2], &value))
			latest = value
		}
		if err != nil {
			return err
		}
		for ; from <= to; from++ {
			(*t)[from] = append((*t)[from], latest)
		}
	}
	return nil
}

// A Picture is a data URL.
type Picture string

// Decode returns the picture, and whether its format loses nothing.
func (p Picture) Decode(t testing.TB) (img image.Image, exact bool) {
	t.Helper()
	_, data, _ := strings.Cut(string(p), ",")
	img, format, err := image.Decode(fromBase64(data))
	if err != nil {
		t.Fatal(err)
	}
	return img, format == "png"
}

func fromBase64(text string) io.Reader {
	return base64.NewDecoder(base64.StdEncoding, strings.NewReader(text))
}

// Read returns the data of a trace.
func Read(t testing.TB, html string) *Page {
	t.Helper()
	parts := strings.Split(html, "\n<script type=\"application/gzip\">")[1:]
	if len(parts) != 5 {
		t.Fatalf("not a trace: %.100q", html)
	}
	p := new(Page)
	for i, into := range []any{&p.Pictures, &p.Texts, &p.Sounds, &p.Calls, p} {
		text, _, _ := strings.Cut(parts[i], "<")
		unpacked, err := gzip.NewReader(fromBase64(text))
		if err == nil {
			err = json.NewDecoder(unpacked).Decode(into)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return p
}
