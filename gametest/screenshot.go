package gametest

import (
	"cmp"
	"fmt"

	"github.com/gopsp/gopsp/internal/capture"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/script"
)

// A Look is how [Player.Screenshot] shows the screen. The zero value is the screen alone, at 480x272.
type Look struct {
	// Zoom, from 1 to 16, multiplies the width and the height. Zero means 1.
	Zoom int

	// Framed shows the screen in the casing, on a transparent background, with the controls lit as
	// the game saw them in the last frame. The picture is then 760x340 before the zoom.
	Framed bool
}

// Screenshot saves the last frame as a PNG: the same file that a script's screenshot command makes
// under the flags -zoom and -framed. The file may be any path on the host that ends in .png, and
// its folders are created. It stops the test if no frame has run, or the file cannot be written.
func (p *Player) Screenshot(file string, l Look) {
	p.t.Helper()
	p.step("Screenshot")
	switch {
	case l.Zoom < 0 || l.Zoom > capture.MaxZoom:
		p.t.Fatalf("Screenshot %q: the zoom must be from 1 to %d, not %d", file, capture.MaxZoom, l.Zoom)
	case script.Extension(file) != ".png":
		p.t.Fatalf("Screenshot %q: the file is a PNG, so its name must end in .png", file)
	case p.run.Frames() == 0:
		p.t.Fatalf("Screenshot %q: nothing has been drawn yet: run a frame first", file)
	}
	look := capture.Look{Zoom: cmp.Or(l.Zoom, 1), Framed: l.Framed}
	if err := picture.Save(file, look.Still(p.Image(), p.run.Input())); err != nil {
		p.check(fmt.Errorf("Screenshot: %w", err))
	}
}

// playWithFiles plays a script that has begun, and saves the files that it names among the
// test's artifacts.
func (p *Player) playWithFiles(s *script.Script) {
	p.t.Helper()
	if p.studio == nil {
		p.studio = capture.NewStudio(p.run, capture.Config{
			Look: capture.Look{Zoom: 1}, Folder: p.t.ArtifactDir(), Saved: func(path string) { p.t.Log("saved", path) },
		})
		p.run.Observe(p.studio.Observe)
	}
	p.check(p.studio.Check(s))
	defer p.studio.Cut() // if the test stops, its film shows why
	p.playOut()
	p.studio.Cut()
	p.check(p.studio.TakeErr())
}
