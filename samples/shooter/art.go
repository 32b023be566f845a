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

// art is the pictures, each with its hot spot in the middle. Nothing changes it: a
// scene plays its own copies of the sprites.
type art struct {
	nebula, stars, planet, moon, sun, ridge        screen.Quad
	logo, boss, glow, bolt, orb, ring, dust, shade screen.Quad

	ship, rocks, gifts, badges, pips []screen.Quad
	foes                             [battle.FoeKinds]sprite.Sprite
	blast                            sprite.Sprite
	particles                        particles
	icon                             image.Image // of the save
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
	a := &art{
		nebula: still("nebula"), stars: still("stars"), planet: still("planet"),
		moon: still("moon"), sun: still("sun"), ridge: still("ridge"),
		logo: still("logo"), boss: still("boss"), glow: still("glow"),
		bolt: still("bolt"), orb: still("orb"), ring: still("ring"), dust: still("dust"), shade: paintShade(),
		ship: frames("ship", 5), rocks: frames("rock", 3), gifts: frames("gift", 3),
		badges: frames("badge", 3), pips: frames("pips", 6),
		foes: [...]sprite.Sprite{
			battle.Dart:    sprite.New(sprite.Looping, 12, frames("dart", 2)...),
			battle.Spinner: sprite.New(sprite.Looping, 30, frames("spinner", 6)...),
			battle.Gunship: sprite.New(sprite.Looping, 10, frames("gunship", 2)...),
			battle.Pod:     sprite.New(sprite.Looping, 5, frames("pod", 2)...),
			battle.Core:    sprite.New(sprite.OnceAndStay, 8, frames("core", 6)...),
		},
		blast: sprite.New(sprite.OnceAndGone, 26, frames("blast", 12)...),
	}
	if errs != nil {
		return nil, errs
	}
	icon := screen.NewOffscreen(144, 80)
	icon.Draw(a.nebula, 0, 40)
	icon.Draw(a.planet, 170, 100)
	icon.Draw(a.ship[2], 48, 36)
	a.icon = icon.Image()
	a.particles, errs = newParticles(a.glow)
	return a, errs
})
