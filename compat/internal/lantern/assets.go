package lantern

import (
	"errors"
	"io/fs"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/resource"
	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/engine/tilemap"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

type assets struct {
	art                   *screen.Texture
	key, panel, toadstool screen.Quad
	hero, ghost           sprite.Sprite
	level                 *tilemap.Map
	gem                   *scene3d.Mesh
	fonts                 [3]font.Font

	chime, drip           *speaker.Sound
	titleMusic, caveMusic speaker.Music
}

func loadAssets(files fs.FS) (a assets, err error) {
	if files, err = fs.Sub(files, "res"); err != nil {
		return a, err
	}
	cache, err := resource.Load(files, "game.res")
	if err != nil {
		return a, err
	}
	heroes, err := cache.Sheet("hero.json")
	if err != nil {
		return a, err
	}
	items, err := sprite.LoadSheet(files, "items.json")
	if err != nil {
		return a, err
	}
	var errs [12]error
	a.art, errs[0] = cache.Texture("art.png")
	a.key, errs[1] = items.Quad("key")
	a.panel, errs[2] = items.Quad("panel")
	a.toadstool, errs[3] = cache.Quad("toadstool")
	a.hero, errs[4] = heroes.Sprite("walk")
	a.ghost, errs[5] = heroes.Recolored(invert).Sprite("")
	a.level, errs[6] = cache.Map("cave.tmj")
	a.gem, errs[7] = cache.OBJ("gem.obj")
	a.fonts[0], errs[8] = cache.BMFont("digits.fnt")
	a.fonts[1], errs[9] = font.LoadBMFont(files, "digits.fnt")
	a.fonts[2], errs[10] = font.LoadJLBScaled(files, "jlb", 16)
	a.chime, errs[11] = cache.Sound("chime.wav")
	a.drip = sawtooth(37, 300).Named("drip")
	a.titleMusic, a.caveMusic = speaker.WithLoop(sawtooth(200, 9000).Named("title"), 2000, 7100), sawtooth(301, 5000).Named("cave")
	return a, errors.Join(errs[:]...)
}

func invert(c screen.Color) screen.Color { return c ^ 0x00FFFFFF }

// sawtooth returns a sound that grows louder. Its period and its length are in samples.
func sawtooth(period, length int) *speaker.Sound {
	samples := make([]speaker.Sample, length)
	for i := range samples {
		level := int16(i % period * 4000 / period * i / length)
		samples[i] = speaker.Sample{Left: level, Right: -level}
	}
	return speaker.NewSound(samples)
}
