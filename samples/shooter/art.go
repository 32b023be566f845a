package main

import (
	"embed"
	"errors"
	"image"
	"sync"

	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

//go:generate go run -tags generate ./paint

//go:embed res/*.png
var res embed.FS

const (
	night screen.Color = 0xFF070A1C
	haze  screen.Color = 0xFF8C9CC8
	frost screen.Color = 0xFFE8F2FF
	cyan  screen.Color = 0xFF50D8FF
	amber screen.Color = 0xFFFFB648
	rose  screen.Color = 0xFFFF4868
	lime  screen.Color = 0xFF70FF90
)

// boltFade is how many frames a bolt takes to fade out.
const boltFade = 5

// art is the pictures, each with its hot spot in the middle. Nothing changes it: a
// scene plays its own copies of the sprites. A tint or a scale that is the same in
// every frame is applied here, once.
type art struct {
	nebula, stars, planet, moon, sun, farRidge, nearRidge screen.Quad
	logo, boss, glow, orb, ring, dust, shade              screen.Quad

	ship, rocks, gifts, badges []screen.Quad
	unlitPips                  []screen.Quad                  // by their number
	litPips                    [len(giftColors)][]screen.Quad // by gift and by number
	bolts                      [boltFade + 1]screen.Quad      // by the frames that a bolt has left
	farRocks                   [3][3]screen.Quad              // by shape and by depth
	foes                       [battle.FoeKinds]sprite.Sprite
	blast                      sprite.Sprite
	particles                  particles
	icon                       image.Image // of the save
}

// sharedArt decodes the pictures once, however many games a test starts.
var sharedArt = sync.OnceValues(func() (*art, error) {
	var errs error
	frames := func(name string, n int) []screen.Quad {
		sheet, err := screen.LoadTexture(res, "res/"+name+".png")
		if err != nil {
			errs = errors.Join(errs, err)
			return make([]screen.Quad, n)
		}
		w, h := sheet.Size()
		return sprite.Cells(sheet, w/n, h)
	}
	still := func(name string) screen.Quad { return frames(name, 1)[0] }
	planet, ridge, bolt, pips := still("planet"), still("ridge"), still("bolt"), frames("pips", 6)
	a := &art{
		nebula: still("nebula"), stars: still("stars"), planet: planet.Tinted(0xFFE8E8F0),
		moon: still("moon").Tinted(0xFFA0A0B8), sun: still("sun").Tinted(0xFFE0C0B0),
		farRidge: ridge.FlippedX().Tinted(0xFFA8B8D8), nearRidge: ridge.Tinted(0xFF606078),
		logo: still("logo"), boss: still("boss"), glow: still("glow"),
		orb: still("orb"), ring: still("ring"), dust: still("dust"), shade: paintShade(),
		ship: frames("ship", 5), rocks: frames("rock", 3), gifts: frames("gift", 3),
		badges: frames("badge", 3), unlitPips: tinted(pips, haze.Faded(0.3)),
		foes: [...]sprite.Sprite{
			battle.Dart:    sprite.New(sprite.Looping, 12, frames("dart", 2)...),
			battle.Spinner: sprite.New(sprite.Looping, 30, frames("spinner", 6)...),
			battle.Gunship: sprite.New(sprite.Looping, 10, frames("gunship", 2)...),
			battle.Pod:     sprite.New(sprite.Looping, 5, frames("pod", 2)...),
			battle.Core:    sprite.New(sprite.OnceAndStay, 8, frames("core", 6)...),
		},
		blast: sprite.New(sprite.OnceAndGone, 26, frames("blast", 12)...),
	}
	for gift, c := range giftColors {
		a.litPips[gift] = tinted(pips, c)
	}
	for life := range a.bolts {
		a.bolts[life] = bolt.Tinted(screen.White.Faded(progress(life, 0, boltFade)))
	}
	for shape, rock := range a.rocks {
		for layer := range a.farRocks[shape] {
			size := float64(2+layer) / 8
			a.farRocks[shape][layer] = rock.Scaled(size, size).Tinted(0xFF586088)
		}
	}
	if errs != nil {
		return nil, errs
	}
	icon := screen.NewOffscreen(144, 80)
	icon.Draw(a.nebula, 0, 40)
	icon.Draw(planet, 170, 100)
	icon.Draw(a.ship[2], 48, 36)
	a.icon = icon.Image()
	a.particles, errs = newParticles(a.glow)
	return a, errs
})

func tinted(quads []screen.Quad, c screen.Color) (result []screen.Quad) {
	for _, q := range quads {
		result = append(result, q.Tinted(c))
	}
	return result
}
