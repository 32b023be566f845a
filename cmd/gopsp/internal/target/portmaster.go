package target

import (
	"encoding/json"
	"fmt"
	"image"
	"strings"

	"golang.org/x/image/draw"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/archive"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/licenses"
	"github.com/gopsp/gopsp/internal/picture"
)

// portMaster returns the files of a port as PortMaster installs it: a script, and a folder with
// all else.
func portMaster(g Game, b Build) ([]archive.File, error) {
	port := g.portName()
	script, folder := g.fileName()+".sh", port+"/"
	info, err := json.MarshalIndent(portInfo{
		Version: 2,
		Name:    g.ArchiveName(PortMaster),
		Items:   []string{script, port},
		Attr: portAttributes{
			Title: g.title(), Desc: g.title() + ", version " + g.version() + ".", Inst: "Ready to run.", ReadyToRun: true,
			Genres: []string{"other"}, Porter: []string{}, Reqs: []string{}, Arch: []string{"aarch64"},
		},
	}, "", "    ")
	if err != nil {
		return nil, err
	}
	screenshot, err := picture.Encode(onHandheld(g.Screenshot))
	if err != nil {
		return nil, err
	}
	return []archive.File{
		{Name: script, Data: g.text("port.sh"), Executable: true},
		{Name: folder + port + ".aarch64", Data: b.Programs[0], Executable: true},
		{Name: folder + port + ".gptk", Data: unboundControls()},
		{Name: folder + port + ".md", Data: g.text("port.md")},
		{Name: folder + "port.json", Data: append(info, '\n')},
		{Name: folder + "gameinfo.xml", Data: g.text("gameinfo.xml")},
		{Name: folder + "screenshot.png", Data: screenshot},
		{Name: folder + "licenses/" + licenses.FileName, Data: b.Licenses},
	}, nil
}

// portName returns the name of the port's folder, which may hold only lower-case letters,
// digits, dots and underscores.
func (g Game) portName() string {
	name := strings.ReplaceAll(strings.ToLower(g.Slug()), "-", "_")
	if name == "portmaster" { // on a card that ignores case, that is PortMaster's own folder
		name += "_game"
	}
	return name
}

// A portInfo is port.json.
type portInfo struct {
	Version       int            `json:"version"`
	Name          string         `json:"name"`
	Items         []string       `json:"items"`
	OptionalItems []string       `json:"items_opt"`
	Attr          portAttributes `json:"attr"`
}

type portAttributes struct {
	Title      string   `json:"title"`
	Desc       string   `json:"desc"`
	Inst       string   `json:"inst"`
	Genres     []string `json:"genres"`
	Porter     []string `json:"porter"`
	Image      struct{} `json:"image"`
	ReadyToRun bool     `json:"rtr"`
	Runtime    *string  `json:"runtime"`
	Reqs       []string `json:"reqs"`
	Arch       []string `json:"arch"`
}

// unboundControls returns the settings with which gptokeyb only watches for the quit hotkey.
// The game reads the pad itself, and would take the keys that gptokeyb types for other buttons.
func unboundControls() (settings []byte) {
	controls := strings.Fields("back start guide a b x y l1 l2 l3 r1 r2 r3")
	for _, prefix := range []string{"", "left_analog_", "right_analog_"} {
		controls = append(controls, prefix+"up", prefix+"down", prefix+"left", prefix+"right")
	}
	for _, control := range controls {
		settings = fmt.Appendf(settings, "%s = \\\"\n", control)
	}
	return settings
}

// onHandheld returns a frame as most of these handhelds show it: 640x480, between black bars.
func onHandheld(frame image.Image) image.Image {
	const width, height = 640, 480
	display := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(display, display.Rect, image.Black, image.Point{}, draw.Src)
	bar := (height - width*frame.Bounds().Dy()/frame.Bounds().Dx()) / 2
	draw.CatmullRom.Scale(display, image.Rect(0, bar, width, height-bar), frame, frame.Bounds(), draw.Over, nil)
	return display
}
