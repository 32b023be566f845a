package compat_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A witness is the game of testdata/v1, and is as frozen as those files. It draws a
// checksum of all that it has seen, so a line that is read another way changes every
// later picture.
type witness struct {
	engine.Base
	sum    uint32
	errors []string // the kinds that Circle and Square met
}

var witnessGame = engine.Game{Name: "Witness № 1", New: func() engine.App { return new(witness) }}

var errPlanted = errors.New("select was clicked")

func (w *witness) see(text string) { w.sum = crc32.Update(w.sum, crc32.IEEETable, []byte(text)) }

func (w *witness) Pause(*engine.Engine)  { w.see("pause") }
func (w *witness) Resume(*engine.Engine) { w.see("resume") }

func (w *witness) Update(e *engine.Engine) error {
	in, stick := e.Input(), e.MemStick()
	x, y := in.Nub()
	w.see(fmt.Sprintf("%d %x %d %d %x %x", e.Frame(), uint32(in.Buttons()), x, y, e.Delta(), e.Rand().Uint64()))
	w.see(e.Prompt(buttons.Cross) + e.Prompt(buttons.NubKeys))
	switch {
	case in.Clicked(buttons.Triangle):
		w.read(stick)
	case in.Clicked(buttons.Square):
		w.write(stick)
	case in.Clicked(buttons.Circle):
		for i := range 10 {
			_, err := stick.ReadFile(fmt.Sprint("ms0:/", i))
			w.note(err)
		}
	case in.Clicked(buttons.Select):
		return errPlanted
	case in.Clicked(buttons.Start):
		e.End()
	}
	return nil
}

func (w *witness) read(stick *memstick.Stick) {
	for _, path := range []string{"ms0:/notes.txt", "ms0:/level.bin", "ms0:/absent"} {
		data, err := stick.ReadFile(path)
		w.see(string(data) + kind(err))
	}
	for _, path := range []string{"ms0:/PSP", "ms0:/PSP/GAME/readme.txt"} {
		if info, err := stick.Stat(path); err == nil {
			w.see(fmt.Sprint(info.Name(), info.Size(), info.IsDir(), info.ModTime().UnixNano()))
		}
	}
	entries, err := stick.ReadDir("ms0:/")
	w.see(kind(err))
	for _, e := range entries {
		w.see(fmt.Sprint(e.Name(), e.IsDir()))
	}
	for _, path := range []string{"ms0:/small.dat", "ms0:/huge.dat"} {
		if r, err := stick.Open(path); err == nil {
			part := make([]byte, 4)
			_, err := r.ReadAt(part, 2)
			w.see(string(part) + kind(errors.Join(err, r.Close())))
		}
	}
}

func (w *witness) write(stick *memstick.Stick) {
	w.see(fmt.Sprint(uint8(stick.Condition())))
	w.see(w.note(stick.MkdirAll("ms0:/out")))
	w.see(w.note(stick.WriteFile("ms0:/out/a", []byte("whole"))))
	w.see(w.note(stick.Rename("ms0:/out/a", "ms0:/nowhere/a")))
	w.see(w.note(stick.Rename("ms0:/out/a", "ms0:/out/b")))
	w.see(w.note(stick.Remove("ms0:/out/b")))
	file, err := stick.Create("ms0:/out/c")
	if err == nil {
		_, err = file.Write([]byte("in parts"))
		err = errors.Join(err, file.Close())
	}
	w.see(w.note(err))
}

// note returns the kind of err, and keeps it unless err is nil.
func (w *witness) note(err error) string {
	if err != nil {
		w.errors = append(w.errors, kind(err))
	}
	return kind(err)
}

// kind names an error by its cause, since its wording may change.
func kind(err error) string {
	if err == nil {
		return "ok"
	}
	for name, cause := range map[string]error{
		"missing": fs.ErrNotExist, "exists": fs.ErrExist, "invalid": fs.ErrInvalid, "denied": fs.ErrPermission,
		"closed": fs.ErrClosed, "full": memstick.ErrFull, "ejected": memstick.ErrEjected,
		"protected": memstick.ErrProtected, "powercut": memstick.ErrPowerCut,
	} {
		if errors.Is(err, cause) {
			return name
		}
	}
	return "other"
}

// Render draws a bar for each bit of the checksum: tall for a one.
func (w *witness) Render(s *screen.Screen) {
	s.Clear(screen.RGB(16, 24, 48))
	for bit := range 32 {
		s.FillRect(float64(15*bit+1), 36, 13, float64(20+180*(w.sum>>bit&1)), screen.ARGB(192, 255, uint8(8*bit), 64))
	}
}
