package main

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/resource"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/engine/tilemap"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

//go:embed res
var res embed.FS

// The colours of the text and the menus.
const (
	cream screen.Color = 0xFFFFF2D8
	gold  screen.Color = 0xFFFFC860
	dusk  screen.Color = 0xFF9888B0
	rose  screen.Color = 0xFFF05060
	ink   screen.Color = 0xFF1C1428
)

// The assets are what is loaded once and never changes. Sounds and music are kept by the names of
// their files, because that is how the maps' properties refer to them.
type assets struct {
	font     font.Font
	title    screen.Quad
	pictures map[string]screen.Quad
	sprites  map[string]sprite.Sprite
	sounds   map[string]*speaker.Sound
	music    map[string]speaker.Music
}

const (
	pictureNames = `panel heart heart-empty arrow glow icon-sword icon-lantern icon-key icon-glowcap icon-ember
		icon-music icon-sound icon-shake icon-text icon-guide face-keeper face-smith face-hermit face-child face-fisher face-cat`
	heroTags   = "stand-down stand-up stand-side walk-down walk-up walk-side swing-down swing-up swing-side"
	foeTags    = "slime gloom puff heart"
	soundNames = "swing hit pop hurt step blip tick choose pickup fanfare unlock rest roar sea birds drips"
	musicNames = "title village wood cave boss ending"
)

// sharedAssets loads the assets once, for any number of games.
var sharedAssets = sync.OnceValues(func() (*assets, error) {
	files, err := fs.Sub(res, "res")
	if err != nil {
		return nil, err
	}
	a, cache := new(assets), resource.New(files)
	if err := a.loadPictures(cache); err != nil {
		return nil, err
	}
	if err := a.loadSprites(cache); err != nil {
		return nil, err
	}
	return a, a.loadSound(cache)
})

func (a *assets) loadPictures(cache *resource.Cache) (err error) {
	if a.font, err = cache.BMFont("font.fnt"); err != nil {
		return err
	}
	title, err := cache.Texture("title.png")
	if err != nil {
		return err
	}
	a.title = title.Quad(0, 0, screen.Width/zoom, screen.Height/zoom).Scaled(zoom, zoom)
	sheet, err := cache.Sheet("ui.json")
	if err != nil {
		return err
	}
	a.pictures = map[string]screen.Quad{}
	for name := range strings.FieldsSeq(pictureNames) {
		if a.pictures[name], err = sheet.Quad(name); err != nil {
			return err
		}
	}
	return nil
}

func (a *assets) loadSprites(cache *resource.Cache) error {
	a.sprites = map[string]sprite.Sprite{}
	for file, tags := range map[string]string{"hero.json": heroTags, "foes.json": foeTags} {
		sheet, err := cache.Sheet(file)
		if err != nil {
			return err
		}
		for tag := range strings.FieldsSeq(tags) {
			animation, err := sheet.Sprite(tag)
			if err != nil {
				return err
			}
			animation.Start()
			a.sprites[tag] = animation
		}
	}
	// A shade is a slime of the cave, with its green turned to violet.
	foes, err := cache.Sheet("foes.json")
	if err != nil {
		return err
	}
	shade, err := foes.Recolored(func(c screen.Color) screen.Color {
		return screen.ARGB(uint8(c>>24), uint8(c>>16), uint8(c), uint8(c>>8))
	}).Sprite("slime")
	shade.Start()
	a.sprites["shade"] = shade
	return err
}

func (a *assets) loadSound(cache *resource.Cache) (err error) {
	a.sounds, a.music = map[string]*speaker.Sound{}, map[string]speaker.Music{}
	for name := range strings.FieldsSeq(soundNames) {
		if a.sounds[name+".ogg"], err = cache.Sound(name + ".ogg"); err != nil {
			return err
		}
	}
	for name := range strings.FieldsSeq(musicNames) {
		if a.music[name+".ogg"], err = cache.Music(name + ".ogg"); err != nil {
			return err
		}
	}
	return nil
}

// loadMaps loads the maps. They are not among the shared assets, because each game changes its own.
func loadMaps() (map[string]*tilemap.Map, error) {
	files, err := fs.Sub(res, "res")
	if err != nil {
		return nil, err
	}
	maps := map[string]*tilemap.Map{}
	for _, name := range []string{"village", "wood", "cave"} {
		if maps[name], err = tilemap.Load(files, name+".tmj"); err != nil {
			return nil, err
		}
	}
	return maps, nil
}
