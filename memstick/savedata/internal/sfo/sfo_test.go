package sfo_test

import (
	"maps"
	"os"
	"reflect"
	"testing"

	"github.com/gopsp/gopsp/internal/reference"
	"github.com/gopsp/gopsp/memstick/savedata/internal/sfo"
)

var sample = []sfo.Field{
	{Key: "LEVEL", Format: sfo.Number, Reserved: 4, Value: []byte{1, 0, 0, 0}},
	{Key: "TITLE", Format: sfo.Text, Reserved: 8, Value: []byte("Stars")},
}

func TestWholeFileReadsBackAndNoShorterOneDoes(t *testing.T) {
	file := sfo.Encode(sample)
	if got, err := sfo.Parse(file); !reflect.DeepEqual(got, sample) {
		t.Errorf("Parse = %v, %v", got, err)
	}
	for n := range file {
		if _, err := sfo.Parse(file[:n]); err == nil {
			t.Errorf("the first %d bytes were accepted", n)
		}
	}
}

// The file is from pspautotests. Its title's length leaves out the NUL.
func TestRealProgramsFileIsRead(t *testing.T) {
	file, err := os.ReadFile(reference.Path(t, "psp-hardware", "PARAM.SFO"))
	if err != nil {
		t.Fatal(err)
	}
	fields, err := sfo.Parse(file)
	got := map[string]string{}
	for _, f := range fields {
		got[f.Key] = string(f.Value)
	}
	want := map[string]string{
		"BOOTABLE": "\x01\x00\x00\x00", "CATEGORY": "MG", "DISC_ID": "UCJS10041", "DISC_VERSION": "1.00",
		"PARENTAL_LEVEL": "\x01\x00\x00\x00", "PSP_SYSTEM_VER": "1.00", "REGION": "\x00\x80\x00\x00", "TITLE": "Ohaspii",
	}
	if !maps.Equal(got, want) {
		t.Errorf("Parse = %q, %v", got, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sfo.Encode(sample))
	f.Fuzz(func(t *testing.T, file []byte) {
		fields, _ := sfo.Parse(file)
		for _, field := range fields {
			field.Reserved = len(field.Value) + 1
			alone := sfo.Encode([]sfo.Field{field})
			if got, err := sfo.Parse(alone); len(alone) <= sfo.MaxSize && !reflect.DeepEqual(got, []sfo.Field{field}) {
				t.Fatalf("%v reads back as %v, %v", field, got, err)
			}
		}
	})
}
