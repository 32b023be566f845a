package launcher

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"syscall"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/textfile"
)

// The limits that [engine.Game] states.
const (
	maxLabelLength = 64   // of an ID or a Version
	maxIconSide    = 1024 // the largest that any system shows
	maxIconBytes   = 8 << 20
)

// An icon is the game's icon, both as a PNG file and decoded. The zero value is no icon.
type icon struct {
	file    []byte
	picture image.Image
}

// identify checks the game's ID and Version, loads its icon, and tells "gopsp build" of them
// if that has asked.
func (l *launch) identify() (err error) {
	g := l.game
	if err := checkLabel(g.ID, "._-", "star-hopper"); err != nil {
		return fmt.Errorf("Game.ID: %w", err)
	}
	if err := checkLabel(g.Version, "._-+", "1.2.0"); err != nil {
		return fmt.Errorf("Game.Version: %w", err)
	}
	if l.icon, err = loadIcon(g); err != nil {
		return fmt.Errorf("Game.Icon: %w", err)
	}
	if path := os.Getenv(handover.DescribeVariable); hasTool && path != "" {
		return describe(path, g, l.icon)
	}
	return nil
}

// checkLabel checks an ID or a Version, which goes into the names of files. It may be empty.
func checkLabel(label, punctuation, example string) error {
	if len(label) > maxLabelLength {
		return fmt.Errorf("%.20q... is %d bytes long, and the limit is %d", label, len(label), maxLabelLength)
	}
	for i, r := range label {
		switch {
		case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z', '0' <= r && r <= '9':
		case !strings.ContainsRune(punctuation, r):
			return fmt.Errorf("%q has %q: use only A to Z, a to z, digits and any of %q, as in %q", label, r, punctuation, example)
		case i == 0 || i == len(label)-1:
			return fmt.Errorf("%q must begin and end with a letter or a digit, as %q does", label, example)
		}
	}
	return nil
}

func loadIcon(g engine.Game) (icon, error) {
	switch {
	case g.Icon == "":
		return icon{}, nil
	case g.Res == nil:
		return icon{}, fmt.Errorf("%s cannot be in Game.Res, which is nil", g.Icon)
	case !fs.ValidPath(g.Icon):
		return icon{}, fmt.Errorf(`%q is not a path in Game.Res, such as "art/icon.png"`, g.Icon)
	}
	f, err := g.Res.Open(g.Icon)
	if err != nil {
		return icon{}, fmt.Errorf("%w (looked for in Game.Res)", err)
	}
	defer f.Close()
	file, err := textfile.ReadAll(g.Icon, f, maxIconBytes)
	if err != nil {
		return icon{}, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return icon{}, fmt.Errorf("%s must be a PNG file: %w", g.Icon, err)
	}
	if max(size.Width, size.Height) > maxIconSide {
		return icon{}, fmt.Errorf("%s is %dx%d pixels, and the limit is %dx%[4]d", g.Icon, size.Width, size.Height, maxIconSide)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return icon{}, fmt.Errorf("%s is damaged: %w", g.Icon, err)
	}
	return icon{file, picture}, nil
}

// describe writes the game's [handover.Description] to the file at path.
func describe(path string, g engine.Game, i icon) error {
	data, err := json.Marshal(handover.Description{
		Name: g.Name, ID: g.ID, Version: g.Version, Icon: i.file, HostAssets: readsHost(g.Res),
	})
	if err == nil {
		err = hostfile.Write(path, data)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", handover.DescribeVariable, err)
	}
	return nil
}

// readsHost reports whether res is a folder of the host, as from os.DirFS. However such a folder
// is wrapped, opening it gives an *os.File, or else an error of the operating system.
func readsHost(res fs.FS) bool {
	if res == nil {
		return false
	}
	top, err := res.Open(".")
	if err != nil {
		return errors.As(err, new(syscall.Errno))
	}
	defer top.Close()
	_, ofHost := top.(*os.File)
	return ofHost
}
