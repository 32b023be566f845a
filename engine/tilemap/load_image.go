package tilemap

import (
	"github.com/gopsp/gopsp/internal/tree"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type textureKey struct {
	name  string
	clear screen.Color // the colour that is made transparent, or zero
}

// readImage returns the image of a tileset, tile or layer, or nil if it has none.
func (f *file) readImage(owner *tree.Element) (*screen.Texture, error) {
	e := owner.Child("image")
	if e == nil {
		return nil, nil
	}
	if e.Child("data") != nil {
		return nil, e.Errorf("images stored inside the file are not supported: save the image as a PNG, and choose that in Tiled")
	}
	ref := e.String("source", "")
	if ref == "" {
		return nil, nil
	}
	name, err := f.resolve(e, ref)
	if err != nil {
		return nil, err
	}
	key := textureKey{name, readColor(e, "trans", 0)}
	if t := f.textures[key]; t != nil {
		return t, nil
	}
	t, err := screen.LoadTexture(f.fsys, name)
	if err != nil {
		return nil, e.Errorf("%w", err)
	}
	w, h := t.Size()
	if f.texels += w * h; f.texels > maxTexels {
		return nil, e.Errorf("the map's images have more pixels than the limit of %d", maxTexels)
	}
	if key.clear != 0 {
		t = without(t, key.clear)
	}
	f.textures[key] = t
	return t, nil
}

// without returns t with the texels of one opaque colour made transparent. No
// transparent texel keeps a colour.
func without(t *screen.Texture, c screen.Color) *screen.Texture {
	return t.Recolored(func(texel screen.Color) screen.Color {
		if texel == c|screen.Black || texel>>24 == 0 {
			return 0
		}
		return texel
	})
}
