// Quest is The Last Lamp, a ten-minute adventure. It is one package, and needs nothing but gopsp:
// copy the folder to start a game of your own.
//
// The errands and all that people say are in story.go. play.go runs a map, with hero.go and
// foe.go, and world.go, hud.go and guide.go draw it. The other scenes are in title.go, menus.go and
// talk.go. The maps in res open in Tiled, where each thing's class says what it does.
package main

import (
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/launcher"
	"github.com/gopsp/gopsp/memstick/savedata"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

const gameName = "The Last Lamp"

var game = engine.Game{
	Name: gameName, ID: "the-last-lamp", Version: "1.0.0", Res: res, Icon: "res/icon.png",
	New: func() engine.App { return new(app) },
}

func main() { launcher.Main(game) }

// An app is what the scenes share.
type app struct {
	engine.Base
	*assets
	maps   map[string]*tilemap.Map
	scenes scene.Stack[*app]
	style  gui.Style
	light  *screen.Screen // the offscreen on which a dark map's lights are drawn
	finder tilemap.Pathfinder

	saved      // the options and the story
	store      *savedata.Store
	unsaved    bool  // the options or the story have changed since they were last saved
	unreadable error // why the save on the stick could not be read, and so must be left alone

	playing  string // the file of the music that is playing
	ambience speaker.Voice

	notice     string // shown over the scene until noticeFade is done
	noticeFade tween.Tween
}

func (a *app) Create(e *engine.Engine) (err error) {
	if a.assets, err = sharedAssets(); err != nil {
		return err
	}
	if a.maps, err = loadMaps(); err != nil {
		return err
	}
	if a.store, err = savedata.New(e.MemStick(), "LASTLAMP", gameName); err != nil {
		return err
	}
	a.light = screen.NewOffscreen(screen.Width, screen.Height)
	a.style = gui.Style{
		Font: a.font.Scaled(2), Text: cream, Dim: dusk, Focus: gold, FocusText: ink, Border: dusk.Faded(0.5),
		PanelArt: a.pictures["panel"], PanelCorner: 8, Prompt: e.Prompt,
	}
	trouble := a.load()
	a.Options.apply(e.Speaker())
	a.showTitle(e)
	if trouble != "" {
		a.say(speech{text: trouble})
	}
	return nil
}

func (a *app) Update(e *engine.Engine) error {
	a.noticeFade.Update(e.Delta())
	a.scenes.Update(a, e)
	return nil
}

func (a *app) Render(s *screen.Screen) {
	a.scenes.Draw(a, s)
	a.drawNotice(s)
}

// Pause opens the pause menu. It saves too, since a phone may end a hidden game without
// calling Destroy.
func (a *app) Pause(*engine.Engine) {
	if _, playing := a.scenes.Top().(*playScene); playing {
		a.pause()
	}
	if a.unsaved {
		a.save()
	}
}

// Destroy tries once more to save what the memory stick lacks.
func (a *app) Destroy(*engine.Engine) error {
	if a.unsaved {
		a.save()
	}
	return nil
}

// playMusic fades to a piece, unless that is the one that is playing.
func (a *app) playMusic(e *engine.Engine, file string) {
	if file != a.playing {
		a.playing = file
		e.Speaker().FadeToMusic(a.music[file], 1.2)
	}
}

// playAmbience loops a sound of waves, birds or drips, and stops the loop that was playing.
func (a *app) playAmbience(e *engine.Engine, file string) {
	a.ambience.Stop()
	a.ambience = e.Speaker().Loop(a.sounds[file])
}

// playVaried plays an effect at a slightly random pitch, so that it does not tire the ear.
func (a *app) playVaried(e *engine.Engine, file string) {
	e.Speaker().Play(a.sounds[file]).SetPitch(float64(90+e.Rand().IntN(21)) / 100)
}
