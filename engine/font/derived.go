package font

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// This file makes faces from other faces. A face remembers what Crisp and the latest WithFallback
// made of it, so a game that calls them in every frame does not make the glyphs again.

// A smoothSource is a source whose glyphs have shaded edges.
type smoothSource interface {
	// crisp returns the source of the same glyphs with hard edges.
	crisp() source
}

// A crispSource is a smooth source's draw method, always asked for hard edges.
type crispSource struct {
	draw func(r rune, crisp bool) *glyph
}

func (c crispSource) glyph(r rune) *glyph { return c.draw(r, true) }

// withSource returns a face like f that takes its glyphs from src.
func (f *face) withSource(src source) *face {
	return &face{source: src, kerning: f.kerning, lineHeight: f.lineHeight, ascent: f.ascent, rounding: f.rounding}
}

// Crisp returns the font with hard edges: each pixel of a glyph is either all there or not at all.
// It is for pixel fonts in TrueType, whose squares often lie off the grid and would blur. Load such
// a font at the size that it was drawn for, or a multiple of it. It does not change a font that is
// made of pictures.
func (f Font) Crisp() Font {
	face := f.typeface()
	if smooth, ok := face.source.(smoothSource); ok {
		if face.crisp.Load() == nil {
			face.crisp.CompareAndSwap(nil, face.withSource(smooth.crisp()))
		}
		f.face = face.crisp.Load()
	}
	return f
}

func crispIfSmooth(src source) source {
	if smooth, ok := src.(smoothSource); ok {
		return smooth.crisp()
	}
	return src
}

// WithFallback returns a font that takes from other the characters that f lacks, such as the button
// signs of [Default]. Call it when loading, and keep the result.
//
// Lines are as high as f's. The borrowed characters stand on f's baseline or, if the files of
// either font give no baseline, in the middle of the line. They have other's scale and tint, and on
// top of those every style of f.
func (f Font) WithFallback(other Font) Font {
	first, second := f.typeface(), other.typeface()
	src := fallback{first: first.source, second: second.source, scale: other.scale, tint: ^other.tint}
	src.drop = math.Floor(float64(first.ascent) - other.scale.of(float64(second.ascent)))
	if first.ascent == 0 || second.ascent == 0 {
		src.drop = math.Floor(half(float64(first.lineHeight) - other.height(1)))
	}
	made := first.lastFallback.Load()
	if made == nil || made.other != other {
		made = &fallbackFace{other, first.withSource(src)}
		first.lastFallback.Store(made)
	}
	f.face = made.face
	return f
}

// A fallbackFace is the face that [Font.WithFallback] made when it was given other.
type fallbackFace struct {
	other Font
	face  *face
}

// A fallback is a source that asks a second source for the glyphs that its first one lacks.
type fallback struct {
	first, second source

	// These apply to the second's glyphs.
	scale factor
	tint  screen.Color
	drop  float64 // from the top of the first's line to the top of the second's
}

func (f fallback) glyph(r rune) *glyph {
	if g := f.first.glyph(r); g != nil {
		return g
	}
	g := f.second.glyph(r)
	if g == nil {
		return nil
	}
	k := f.scale.of(1)
	whole := func(pixels int) int { return geom.Int(math.Round(f.scale.of(float64(pixels)))) }
	return &glyph{
		quad:    g.quad.Tinted(f.tint).Scaled(k, k),
		visible: g.visible,
		offset:  whole(g.offset),
		top:     f.drop + f.scale.of(g.top),
		advance: whole(g.advance),
		texels:  g.texels,
	}
}

func (f fallback) crisp() source {
	f.first, f.second = crispIfSmooth(f.first), crispIfSmooth(f.second)
	return f
}
