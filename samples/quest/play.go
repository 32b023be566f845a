package main

import (
	"image"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	useButton   = buttons.Cross
	swordButton = buttons.Square

	zoom = 2
)

// A playScene is the hero on one map.
type playScene struct {
	level  *tilemap.Map
	camera camera.Camera
	hero   hero
	foes   []foe
	drops  []drop
	guide  guide

	figures []figure // for drawFigures; kept so that its memory is used again
}

// enter starts play on the story's Map, with the hero at its Arrival and with that many hearts.
// All of the map's foes are alive again, except a Gloom that has been driven off.
func (a *app) enter(e *engine.Engine, hearts int) {
	level := a.maps[a.Story.Map]
	p := &playScene{level: level, camera: camera.Camera{Bounds: level.Bounds(), Zoom: zoom, Slack: geom.V(8, 6), Lag: 0.1}}
	p.hero = hero{body: body{at: level.Object(a.Story.Arrival).Position, health: hearts}, facing: geom.V(0, 1)}
	p.hero.sprite = a.sprites["stand-down"]
	p.camera.LookAt(p.hero.at)
	for _, mark := range level.Layer("marks").Objects {
		switch {
		case mark.Class == "slime" && p.isDark():
			p.addFoe(a, shade, mark.Position)
		case mark.Class == "slime":
			p.addFoe(a, slime, mark.Position)
		case mark.Class == "gloom" && !a.Story.did("gloom"):
			p.addFoe(a, gloom, mark.Position)
		}
	}
	p.arrange(a)
	a.scenes.Fade(0.6, screen.Black)
	a.scenes.Switch(p)
	a.playMusic(e, p.music())
	a.playAmbience(e, level.Properties["ambience"].String())
	a.notify(level.Properties["title"].String())
	a.save()
}

func (p *playScene) music() string { return p.level.Properties["music"].String() }

func (p *playScene) isDark() bool { return p.level.Properties["darkness"].Color() != 0 }

func (p *playScene) things() []*tilemap.Object { return p.level.Layer("things").Objects }

// arrange makes the things on the map, and the guide, agree with the story.
func (p *playScene) arrange(a *app) {
	for _, thing := range p.things() {
		done := a.Story.did(thing.Name)
		switch thing.Class {
		case "glowcap", "ember":
			thing.Visible = !done
		case "gate":
			thing.Visible, p.level.Layer("gate").Solid = !done, !done
		case "chest":
			id := thing.Properties["open"].Int()
			if !done {
				id-- // the shut chest comes just before the open one
			}
			thing.Tile = p.level.Tile("things", id)
		}
	}
	p.guide.find(a, p)
}

// idle runs what goes on even while somebody talks: the clock, animated tiles and the camera.
func (p *playScene) idle(a *app, e *engine.Engine) {
	a.Story.Seconds += e.Delta()
	p.level.Update(e.Delta())
	p.camera.Follow(p.hero.at, e.Delta())
}

func (p *playScene) Update(a *app, e *engine.Engine) {
	in, before := e.Input(), p.hero.at
	if in.Clicked(buttons.Start) {
		a.pause()
		return
	}
	thing := p.thingInReach(a.Story)
	uses := thing != nil && in.Clicked(useButton)
	p.updateHero(a, e, !uses && in.AnyClicked(swordButton|useButton) && a.Story.did("sword"))
	p.updateFoes(a, e)
	p.updateDrops(a, e)
	p.idle(a, e)
	if p.heroCell() != p.guide.from {
		p.guide.find(a, p)
	}

	switch exit := p.exitUnderHero(); {
	case p.hero.health <= 0:
		a.enter(e, a.Story.hearts())
		a.notify("You come to, sore but whole.")
	case exit != nil:
		p.leave(a, e, exit, before)
	case uses:
		p.use(a, e, thing)
	}
}

func (p *playScene) heroCell() image.Point {
	return image.Pt(p.level.Layer("ground").Locate(p.hero.at))
}

// foot returns the middle of the cells that a thing stands on.
func foot(thing *tilemap.Object) geom.Vec {
	box := thing.Bounds()
	return geom.V(box.Center().X, box.Max.Y-8)
}

// thingInReach returns what the hero could use from where he stands, or nil.
func (p *playScene) thingInReach(st *story) *tilemap.Object {
	hand := p.hero.at.Add(p.hero.facing.Scale(8))
	for _, thing := range p.things() {
		if thing.Class != "" && !st.did(thing.Name) && foot(thing).Dist(hand) < 8+float64(thing.Size.X/2) {
			return thing
		}
	}
	return nil
}

// use does what the use button does to a thing: talks to it, reads it, opens it or takes it.
func (p *playScene) use(a *app, e *engine.Engine, thing *tilemap.Object) {
	st := a.Story
	switch class := thing.Class; {
	case class == "person":
		a.say(st.speech(thing.Name))
	case class == "sign":
		a.say(speech{text: thing.Properties["text"].String()})
	case class == "fire":
		p.hero.health, st.Arrival = st.hearts(), "fire"
		e.Speaker().Play(a.sounds["rest.ogg"])
		a.notify("You rest, and feel whole again.")
		a.save()
	case class == "gate" && !st.did("key"):
		a.say(speech{text: "The gate is locked. Something behind it is breathing."})
	case class == "ember" && !st.did("gloom"):
		a.notify("The Gloom holds it fast!")
	default:
		p.accomplish(a, e, thing.Name)
	}
}

// accomplish adds a deed to the story, gives its reward, and saves.
func (p *playScene) accomplish(a *app, e *engine.Engine, deed string) {
	switch hearts := a.Story.hearts(); deed {
	case "lamp": // it is left undone, so that Continue leads to the ending again
		a.showEnding(e)
		return
	case "gate":
		e.Speaker().Play(a.sounds["unlock.ogg"])
		p.shake(a, 4)
	case "heart1", "heart2":
		p.hero.health = hearts + 1
	}
	if reward := rewards[deed]; reward != "" {
		e.Speaker().Play(a.sounds["fanfare.ogg"])
		a.notify(reward)
	}
	a.Story.Deeds = append(a.Story.Deeds, deed)
	p.arrange(a)
	a.save()
}

func (p *playScene) exitUnderHero() *tilemap.Object {
	for _, mark := range p.level.Layer("marks").Objects {
		if mark.Class == "exit" && mark.Bounds().Contains(p.hero.at) {
			return mark
		}
	}
	return nil
}

// leadsTo returns the name of the map behind an exit. The exit "to-wood" in the cave leads to the
// map "wood", where the hero arrives at the object "from-cave".
func leadsTo(exit *tilemap.Object) string { return strings.TrimPrefix(exit.Name, "to-") }

// leave takes an exit. If the story bars it, leave puts the hero back where he was a frame before,
// and says why.
func (p *playScene) leave(a *app, e *engine.Engine, exit *tilemap.Object, before geom.Vec) {
	st, to := a.Story, leadsTo(exit)
	if why := st.barred(st.Map, to); why != "" {
		p.hero.at, p.hero.facing = before, p.hero.facing.Neg()
		a.say(speech{text: why})
		return
	}
	st.Map, st.Arrival = to, "from-"+st.Map
	a.enter(e, p.hero.health)
}

func (p *playScene) shake(a *app, pixels float64) {
	if a.Options.Shake {
		p.camera.Shake(pixels, 0.3)
	}
}

// boss returns the Gloom if it is on the map, or nil.
func (p *playScene) boss() *foe {
	if i := slices.IndexFunc(p.foes, func(f foe) bool { return f.kind == gloom }); i >= 0 {
		return &p.foes[i]
	}
	return nil
}
