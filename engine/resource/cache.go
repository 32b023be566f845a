// Package resource loads a game's textures, quads, sprite sheets, fonts, maps,
// models, sounds and music by name, once each, from any file system: embedded, a
// folder, a pack or the memory stick. It reads JGE's .res manifests and its zip
// and MPK packs, and matches names as the PSP did.
package resource

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/internal/suggest"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

// A Cache holds what has been loaded from one file system, whose names it
// matches as [FS] does. Asking again for a name reads nothing and does not
// allocate; a failure is not remembered. A Cache is not safe for concurrent use.
type Cache struct {
	fsys     looseFS
	textures map[string]*screen.Texture
	sounds   map[string]*speaker.Sound
	music    map[string]speaker.Music
	sheets   map[string]*sprite.Sheet
	fonts    map[string]font.Font
	meshes   map[string]*scene3d.Mesh
	maps     map[string]*tilemap.Map
	quads    map[string]screen.Quad
}

// New returns an empty cache of the files in fsys.
func New(fsys fs.FS) *Cache {
	return &Cache{
		fsys:     loosen(fsys),
		textures: map[string]*screen.Texture{},
		sounds:   map[string]*speaker.Sound{},
		music:    map[string]speaker.Music{},
		sheets:   map[string]*sprite.Sheet{},
		fonts:    map[string]font.Font{},
		meshes:   map[string]*scene3d.Mesh{},
		maps:     map[string]*tilemap.Map{},
		quads:    map[string]screen.Quad{},
	}
}

// Texture returns the picture in the named file. See [screen.LoadTexture].
func (c *Cache) Texture(name string) (*screen.Texture, error) {
	return cached(c.fsys, c.textures, name, screen.LoadTexture)
}

// Sound returns the effect in the named file. See [audiofile.LoadSound].
func (c *Cache) Sound(name string) (*speaker.Sound, error) {
	return cached(c.fsys, c.sounds, name, audiofile.LoadSound)
}

// Music returns the music in the named file. See [audiofile.LoadMusic].
func (c *Cache) Music(name string) (speaker.Music, error) {
	return cached(c.fsys, c.music, name, audiofile.LoadMusic)
}

// Sheet returns the sprite sheet in the named file. See [sprite.LoadSheet].
func (c *Cache) Sheet(name string) (*sprite.Sheet, error) {
	return cached(c.fsys, c.sheets, name, sprite.LoadSheet)
}

// BMFont returns the font in the named file. See [font.LoadBMFont].
func (c *Cache) BMFont(name string) (font.Font, error) {
	return cached(c.fsys, c.fonts, name, font.LoadBMFont)
}

// OBJ returns the model in the named file. See [scene3d.LoadOBJ]. It is the same mesh each time,
// with the changes that the game has made.
func (c *Cache) OBJ(name string) (*scene3d.Mesh, error) {
	return cached(c.fsys, c.meshes, name, scene3d.LoadOBJ)
}

// Map returns the tile map in the named file. See [tilemap.Load]. It is the same map each time,
// with the changes that the game has made.
func (c *Cache) Map(name string) (*tilemap.Map, error) {
	return cached(c.fsys, c.maps, name, tilemap.Load)
}

// cached keeps a file under its stored name and under each spelling asked for.
func cached[T comparable](fsys looseFS, kept map[string]T, name string, load func(fs.FS, string) (T, error)) (T, error) {
	if v, ok := kept[name]; ok {
		return v, nil
	}
	stored := fsys.resolve(name)
	v, ok := kept[stored]
	if !ok {
		var err error
		if v, err = load(fsys, name); err != nil {
			return v, err
		}
	}
	kept[name], kept[stored] = v, v
	return v, nil
}

// Quad returns the quad that a manifest or SetQuad gave a name. The name may be
// in any letter case, but an exact match wins, so "a" and "A" can differ.
func (c *Cache) Quad(name string) (screen.Quad, error) {
	if q, ok := c.quads[name]; ok {
		return q, nil
	}
	best := ""
	for known := range c.quads {
		if strings.EqualFold(known, name) && (best == "" || known < best) {
			best = known
		}
	}
	if best == "" {
		return screen.Quad{}, suggest.Unknown("quad", name, slices.Sorted(maps.Keys(c.quads)))
	}
	return c.quads[best], nil
}

// SetQuad names a quad, in place of any that had exactly that name.
func (c *Cache) SetQuad(name string, q screen.Quad) { c.quads[name] = q }
