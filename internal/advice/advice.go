// Package advice words the error for a file that was given to the wrong loader, or that no
// loader reads: it names the file's format, and says what to do.
package advice

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"
)

// Enough is how many of a file's first bytes [For] looks at.
const Enough = 2048

// A format is known by its mark, which is some bytes at an offset, or else by a file's extension.
// Either may be empty.
type format struct {
	offset    int
	mark      string
	extension string
	advice    string
}

// nearStart is the offset of a mark that may be anywhere in the first bytes.
const nearStart = -1

const (
	toOgg     = ": convert it to Ogg Vorbis, as with \"ffmpeg -i FILE -vn sound.ogg\""
	toPNG     = ": open it in an image editor, and export it as PNG"
	toOBJ     = ": open it in Blender, and use File > Export > Wavefront (.obj)"
	tracker   = "this is a tracker module: export it as WAV or Ogg Vorbis from a tracker, such as OpenMPT"
	flac      = "this is FLAC" + toOgg
	bmFont    = "this is a BMFont: load it with font.LoadBMFont"
	trueType  = "this is a TrueType or OpenType font: load it with font.LoadTrueType"
	webFont   = "this is a WOFF web font: convert it to .ttf or .otf"
	heic      = "this is a HEIC image" + toPNG
	ldtk      = "this is an LDtk project: in LDtk's project settings turn on the export of Tiled's TMX files, and load one of those"
	tiffImage = "this is a TIFF image" + toPNG
)

// The first format that fits is taken, so short marks come late.
var formats = [...]format{
	{0, "version https://git-lfs", "", `this is a Git LFS pointer, and not the file itself: run "git lfs pull"`},

	{28, "OpusHead", "", "this is Opus" + toOgg},
	{28, "\x7fFLAC", "", flac},
	{0, "fLaC", "", flac},
	{8, "AIF", "", "this is AIFF" + toOgg},
	{8, "avif", "", "this is an AVIF image" + toPNG},
	{8, "hei", "", heic},
	{8, "mif1", "", heic},
	{4, "ftyp", ".aac", "this is AAC or another kind of MPEG-4" + toOgg},
	{0, "\x30\x26\xb2\x75", "", "this is WMA" + toOgg},
	{0, "MThd", "", `this is MIDI, which has notes and no sound: record it with a synthesizer, as with "fluidsynth -F music.wav SOUNDFONT FILE"`},
	{0, "Extended Module:", "", tracker},
	{0, "IMPM", "", tracker},
	{44, "SCRM", "", tracker},
	{1080, "M.K.", ".mod", tracker},

	{8, "WEBP", "", `this is a WebP image: convert it to PNG, as with "dwebp FILE -o picture.png"`},
	{0, "8BPS", "", "this is a Photoshop document" + toPNG},
	{0, "gimp xcf", "", "this is a GIMP document" + toPNG},
	{0, "II*\x00", "", tiffImage},
	{0, "MM\x00*", "", tiffImage},
	{0, "DDS ", "", "this is a DDS image" + toPNG},
	{nearStart, "<svg", ".svg", `this is an SVG drawing: export it as PNG at the size that it is shown, as with "inkscape FILE -o picture.png"`},
	{nearStart, "LDtk Project JSON", ".ldtk", ldtk},
	{0, "", ".ldtkl", ldtk},
	{4, "\xe0\xa5", "", "this is Aseprite's own file: in Aseprite, use File > Export Sprite Sheet with JSON Data on, and load the JSON with sprite.LoadSheet"},

	{0, "BMF\x03", "", "this is a BMFont in binary: export it again with a text or XML descriptor, and load that with font.LoadBMFont"},
	{nearStart, "info face=", "", bmFont},
	{nearStart, "common lineHeight=", "", bmFont},
	{nearStart, "[HGEFONT]", "", "this is an hgeFont: load it with font.LoadHGE"},
	{0, "wOFF", "", webFont},
	{0, "wOF2", "", webFont},
	{0, "OTTO", ".ttf", trueType},

	{0, "glTF", ".gltf", "this is a glTF model" + toOBJ},
	{0, "Kaydara FBX", ".fbx", "this is an FBX model" + toOBJ},
	{0, "BLENDER", ".blend", "this is Blender's own file" + toOBJ},

	{0, "", ".tga", "this is a TGA image" + toPNG},
	{0, "BM", "", "this is a BMP image" + toPNG},
}

// For returns the advice for a file with the given name and first bytes, or nil if its format
// is not known. A short mark can match by chance, so ask only about a file that a loader has refused.
func For(name string, data []byte) error {
	data = data[:min(len(data), Enough)]
	for _, f := range &formats {
		if f.hasMark(data) {
			return errors.New(f.advice)
		}
	}
	for _, f := range &formats {
		if f.extension != "" && strings.EqualFold(path.Ext(name), f.extension) {
			return errors.New(f.advice)
		}
	}
	return nil
}

// Instead is for the loader of a text format that has failed with err. If [For] knows the file,
// Instead returns that advice as an error at line 1. Otherwise, and if err is nil, it returns err.
func Instead(err error, name string, data []byte) error {
	if err == nil {
		return nil
	}
	if other := For(name, data); other != nil {
		return fmt.Errorf("%s:1: %w", name, other)
	}
	return err
}

func (f *format) hasMark(data []byte) bool {
	switch {
	case f.mark == "":
		return false
	case f.offset == nearStart:
		return bytes.Contains(data, []byte(f.mark))
	}
	return f.offset < len(data) && bytes.HasPrefix(data[f.offset:], []byte(f.mark))
}
