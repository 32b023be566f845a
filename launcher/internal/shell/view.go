package shell

import (
	"image"
	"image/draw"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/casing"
	"github.com/gopsp/gopsp/internal/seen"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// view is the part of a Shell that decides what the host shows.
type view struct {
	bare    bool
	casing  *casing.Casing // nil while there is none
	room    image.Point    // the host's size that the casing was made for
	relabel bool           // the casing has old key caps

	overlay       *screen.Screen
	overlayPixels *image.RGBA
	latest        *image.RGBA // the engine's picture, from Present; nil if it is out of date or copied to kept
	kept          *image.RGBA // a copy to show in a pause, or in the middle of a rewind
	composed      *image.RGBA // the game's picture under the overlay
	presented     bool        // Present has been called since the last Poll
	stale         bool        // the host shows an old menu or casing
	showsPause    bool        // the host shows the pause sign
}

func newView(bare bool) view {
	return view{
		bare: bare, presented: true, // there is nothing to refresh before the first frame
		overlay:       screen.NewOffscreen(screen.Width, screen.Height),
		overlayPixels: screen.New().Image(), kept: screen.New().Image(), composed: screen.New().Image(),
	}
}

// Present shows the game's picture, which is the size of the screen, in the casing
// and under whatever the shell has to say. It leaves the picture as it is.
func (s *Shell) Present(picture *image.RGBA) error {
	s.presented = true
	if s.config.Session.CatchingUp() { // a rewind shows only where it lands
		s.latest, picture = nil, s.kept
	} else {
		s.latest = picture
	}
	s.lightCasing()
	return s.Host.Present(s.compose(picture))
}

// keepPicture copies the latest picture to s.kept. It need not be called in every frame, since
// the engine overwrites its picture only just before the next Present.
func (s *Shell) keepPicture() {
	if s.latest != nil {
		draw.Draw(s.kept, s.kept.Rect, s.latest, s.latest.Rect.Min, draw.Src)
		s.latest = nil
	}
}

// refresh presents the latest picture again, if what goes with it may have changed.
func (s *Shell) refresh() error {
	changed := s.lightCasing() || s.stale || s.showsPause != s.waitsForPlayer()
	animated := s.stats.shown && !s.home.visible() || !s.config.Notices.none()
	if !changed && !animated {
		return nil
	}
	s.keepPicture()
	return s.Host.Present(s.compose(s.kept))
}

// compose returns the game's picture under the menu or the statistics, and the notices.
func (s *Shell) compose(game *image.RGBA) *image.RGBA {
	s.stale, s.showsPause = false, s.waitsForPlayer()
	if !s.home.visible() && !s.showsPause && !s.stats.shown && s.config.Notices.none() {
		return game
	}
	draw.Draw(s.composed, s.composed.Rect, game, game.Rect.Min, draw.Src)
	if s.home.visible() {
		s.home.draw(s.overlay)
		s.layOverlay(s.overlay.Bounds(), 0)
	} else if s.stats.shown {
		session := s.config.Session
		s.stats.countPicture()
		s.layOverlay(s.stats.draw(s.overlay, session.Engine().DebugLine(), session.RewindObstacle()), 0)
	}
	if s.showsPause {
		s.layOverlay(s.drawPauseSign(), 0)
	}
	s.layOverlay(s.config.Notices.drawSign(s.overlay), 1)
	notices := s.config.Notices.draw(s.overlay)
	s.layOverlay(notices, screen.Height-6-notices.Max.Y)
	return s.composed
}

// drawPauseSign draws the sign on the overlay, and returns the part that it drew on. For the
// game's author the sign is small, so that it does not hide the game.
func (s *Shell) drawPauseSign() image.Rectangle {
	text := "Paused: click to continue"
	if s.device == touchScreen {
		text = "Paused: tap to continue"
	}
	if s.config.Editing {
		return drawNotice(s.overlay, text, 1, accentColor)
	}
	const x, y = screen.Width / 2, screen.Height / 2
	s.overlay.FillRect(0, 0, screen.Width, screen.Height, 0x80000000)
	s.overlay.FillRoundRect(x-100, y-20, 200, 40, 8, panelColor|0xFF000000)
	s.overlay.StrokeRoundRect(x-100, y-20, 200, 40, 8, accentColor)
	font.Default().Tinted(accentColor).Draw(s.overlay, text, x, y-8, font.Center)
	return s.overlay.Bounds()
}

// homeSheet returns the texts and the clickable spots that HOME shows now.
func (s *Shell) homeSheet() *seen.Sheet {
	s.home.draw(s.overlay)
	defer s.overlay.Clear(0)
	return backstage.Texts(s.overlay).Clone()
}

// layOverlay draws part of the overlay on v.composed, shifted down by some pixels, and clears the
// overlay. It has to copy all that lies above and to the left of the part, so callers draw at the
// top of the overlay and shift from there.
func (v *view) layOverlay(part image.Rectangle, down int) {
	if part.Empty() {
		return
	}
	v.overlayPixels.Rect.Max = part.Max
	v.overlay.CopyTo(v.overlayPixels)
	draw.Draw(v.composed, part.Add(image.Pt(0, down)), v.overlayPixels, part.Min, draw.Over)
	v.overlay.Clear(0)
}

// wantsCasing reports whether the casing is to be shown. On a touch screen it always is, since
// it has the player's only controls.
func (s *Shell) wantsCasing() bool {
	if s.device == touchScreen {
		return true
	}
	display, ok := s.Host.(handheld.FullScreener)
	return !s.bare && (!ok || !display.FullScreen())
}

// fitCasing makes, remakes or removes the casing to suit the host. Pointers lose
// their hold on the old one.
func (s *Shell) fitCasing() {
	host, ok := s.Host.(handheld.Encaser)
	if !ok {
		return
	}
	var room image.Point
	if s.wantsCasing() {
		if room = image.Pt(host.Size()); room.X <= 0 || room.Y <= 0 {
			return // minimised
		}
	}
	switch room {
	case s.room:
		if s.relabel && s.casing != nil {
			s.casing.Relabel(s.keyCaps())
		}
	case image.Point{}:
		s.holdOnCasing(untouched)
		s.casing, s.stale = nil, true
		host.SetCasing(handheld.Casing{})
	default:
		s.holdOnCasing(untouched)
		s.casing = casing.New(room.X, room.Y, s.keyCaps())
	}
	s.room, s.relabel = room, false
}

// lightCasing shows the controls as the game, or else the menu, sees them, and
// reports whether the casing changed.
func (s *Shell) lightCasing() bool {
	host, ok := s.Host.(handheld.Encaser)
	if !ok || s.casing == nil {
		return false
	}
	in := s.home.input
	if s.home.page == closed {
		in = s.config.Session.Input()
	}
	lit := casing.Controls{Buttons: in.Buttons(), Home: s.onCasing.Home || s.home.visible()}
	if s.home.page != closed && s.held.keys[escape] { // it is HOME's key, not Circle's
		lit.Buttons &^= buttons.Circle
	}
	lit.NubX, lit.NubY = in.Nub()
	c := s.casing.Draw(lit)
	if c.Changed.Empty() {
		return false
	}
	host.SetCasing(c)
	return true
}
