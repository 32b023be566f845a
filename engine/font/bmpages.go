package font

import (
	"fmt"
	"io/fs"
	"math/bits"

	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/sibling"
	"github.com/gopsp/gopsp/internal/tree"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const bmMaxTexels = 1 << 26

// bmPages holds the pictures of a BMFont, which the format calls pages.
type bmPages struct {
	fsys     fs.FS
	fontName string
	textures map[bmChannel]*screen.Texture
	texels   int // of the textures so far
}

// A bmChannel is a page, or one channel of a page whose glyphs are packed.
type bmChannel struct {
	page    int
	channel int // as in the file: 1 is blue, 2 green, 4 red and 8 alpha; 0 is all
}

func newBMPages(fsys fs.FS, fontName string) *bmPages {
	return &bmPages{fsys: fsys, fontName: fontName, textures: map[bmChannel]*screen.Texture{}}
}

func (p *bmPages) load(e *tree.Element) error {
	t, err := screen.LoadTexture(p.fsys, sibling.Find(p.fsys, p.fontName, e.Required("file")))
	if err == nil {
		err = p.keep(bmChannel{page: e.Int("id", 0)}, t)
	}
	if err != nil {
		return e.Errorf("%w", err)
	}
	return nil
}

// keep stores a texture, and counts it towards the limit.
func (p *bmPages) keep(key bmChannel, t *screen.Texture) error {
	w, h := t.Size()
	if p.texels += w * h; p.texels > bmMaxTexels {
		return fmt.Errorf("the pictures have more pixels than the limit of %d", bmMaxTexels)
	}
	if isOpaqueGrey(t) { // BMFont's default is a picture of 8 bits, whose grey stands for alpha
		t = whiteFrom(t, 0)
	}
	p.textures[key] = t
	return nil
}

// texture returns the texture to cut a glyph from: its page or, in a packed font, one channel of it.
func (p *bmPages) texture(page, channel int, packed bool) (*screen.Texture, error) {
	whole := p.textures[bmChannel{page: page}]
	if whole == nil {
		return nil, fmt.Errorf("there is no page %d", page)
	}
	if isOneChannel := channel == 1 || channel == 2 || channel == 4 || channel == 8; !packed || !isOneChannel {
		return whole, nil
	}
	key := bmChannel{page, channel}
	if p.textures[key] == nil {
		if err := p.keep(key, whiteFrom(whole, 8*bits.TrailingZeros(uint(channel)))); err != nil {
			return nil, err
		}
	}
	return p.textures[key], nil
}

// whiteFrom returns a white texture whose alpha is one channel of t: the byte that starts shift
// bits up in a Color.
func whiteFrom(t *screen.Texture, shift int) *screen.Texture {
	return t.Recolored(func(c screen.Color) screen.Color { return screen.ARGB(uint8(c>>shift), 0xFF, 0xFF, 0xFF) })
}

func isOpaqueGrey(t *screen.Texture) bool {
	for _, p := range backstage.Texels(t).Pix {
		if isGrey := uint16(p) == uint16(p>>8); !p.Opaque() || !isGrey {
			return false
		}
	}
	return true
}
