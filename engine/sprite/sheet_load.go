package sprite

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/advice"
	"github.com/gopsp/gopsp/internal/jsonfile"
	"github.com/gopsp/gopsp/internal/sibling"
	"github.com/gopsp/gopsp/internal/suggest"
	"github.com/gopsp/gopsp/internal/textfile"
	"github.com/gopsp/gopsp/internal/tree"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The limits of a sheet.
const (
	maxFrames = 1 << 16
	maxSteps  = 1 << 20 // frames that the tags show, with their repeats
	maxTexels = 1 << 26 // of the images, and of the frames that have to be unpacked
	maxSide   = 4096    // of a frame, as of any texture
)

const defaultMilliseconds = 100

// LoadSheet reads the JSON that Aseprite or TexturePacker exports, as a hash or an array, and
// the image that it names. An error in the file has the form "name:line: cause".
//
// Trimmed and rotated frames are put back as they were drawn, so they measure, flip and line up
// like any other. A frame's hot spot is its pivot, or its centre if it has none. In Aseprite, the
// first slice that has a pivot gives it to the frames. A frame with no duration lasts a tenth of a
// second.
//
// The limits are 32 MiB, 65,536 frames, 1,048,576 frames in the tags with their repeats, and
// 67,108,864 pixels in the images and the trimmed or rotated frames.
func LoadSheet(fsys fs.FS, name string) (*Sheet, error) {
	data, err := textfile.ReadFile(fsys, name, tree.MaxSize)
	if err != nil {
		return nil, err
	}
	if !jsonfile.IsObject(data) {
		notJSON := errors.New("not the JSON of a sprite sheet: export the data file as JSON (Hash) or JSON (Array), and load that")
		return nil, fmt.Errorf("%s:1: %w", name, cmp.Or(advice.For(name, data), notJSON))
	}
	root, err := jsonfile.Parse(name, data, "sheet")
	if err != nil {
		return nil, err
	}
	r := sheetReader{
		fsys:     fsys,
		toUnpack: map[packing][]int{},
		Sheet:    &Sheet{name: name, quads: map[string]frame{}, tags: map[string]tag{}, slices: map[string][]sliceKey{}},
	}
	err = r.read(root)
	if err := cmp.Or(root.Err(), err); err != nil { // a bad number is the cause of what follows it
		return nil, advice.Instead(err, name, data)
	}
	r.leaf.Bytes = texelBytes * r.texels
	return r.Sheet, nil
}

// texelBytes is about how much memory a texture takes for each texel.
const texelBytes = 8

// A sheetReader fills a sheet.
type sheetReader struct {
	*Sheet
	fsys          fs.FS
	toUnpack      map[packing][]int // the indices of the trimmed or rotated frames
	texels, steps int               // so far, towards maxTexels and maxSteps
}

// items returns the items of the named list in e. There are none if e is nil or has no such list.
func items(e *tree.Element, name string) []*tree.Element {
	if e == nil || e.Child(name) == nil {
		return nil
	}
	return e.Child(name).Children
}

func (r *sheetReader) read(root *tree.Element) error {
	meta := root.Child("meta")
	if err := r.readPage(cmp.Or(meta, root), root.Child("frames")); err != nil {
		return err
	}
	for _, page := range items(root, "textures") { // as TexturePacker writes for Phaser
		if err := r.readPage(page, page.Child("frames")); err != nil {
			return err
		}
	}
	if len(r.frames) == 0 {
		return root.Errorf(`not a sprite sheet of Aseprite or TexturePacker: it has no "frames"`)
	}
	for p, frames := range r.toUnpack { // now that they are known to be within the limit
		texture := p.unpack()
		for _, i := range frames {
			r.frames[i].texture = texture
		}
	}
	if err := r.readSlices(items(meta, "slices")); err != nil {
		return err
	}
	for i := range slices.Backward(r.frames) { // so that the first of a name is kept
		r.quads[r.frames[i].name] = r.frames[i]
	}
	for _, e := range items(meta, "frameTags") {
		if err := r.readTag(e); err != nil {
			return err
		}
	}
	if err := r.readAnimations(items(root, "animations")); err != nil {
		return err
	}
	r.addImpliedNames()
	return nil
}

// readPage reads a list of frames, if there is one, and the image that page names.
func (r *sheetReader) readPage(page, list *tree.Element) error {
	if list == nil || len(list.Children) == 0 {
		return nil
	}
	own := path.Base(r.name)
	image := page.String("image", strings.TrimSuffix(own, path.Ext(own))+".png")
	texture, err := screen.LoadTexture(r.fsys, sibling.Find(r.fsys, r.name, image))
	if err != nil {
		return page.Errorf("%w", err)
	}
	if err := r.spend(texture.Size()); err != nil {
		return page.Errorf("%w", err)
	}
	for _, e := range list.Children {
		if len(r.frames) == maxFrames {
			return e.Errorf("more frames than the limit of %d", maxFrames)
		}
		name := e.Name
		if jsonfile.IsArray(list) {
			name = e.String("filename", strconv.Itoa(len(r.frames)))
		}
		f, err := r.readFrame(e, texture)
		if err != nil {
			return e.Errorf("frame %.40q: %w", name, err)
		}
		f.name = name
		r.frames = append(r.frames, f)
	}
	return nil
}

// spend counts a texture towards the limit.
func (r *sheetReader) spend(w, h int) error {
	if r.texels += w * h; r.texels > maxTexels {
		return fmt.Errorf("the images and frames have more pixels than the limit of %d", maxTexels)
	}
	return nil
}

// readFrame reads the frame that comes next. One that has to be unpacked gets its own texture later.
func (r *sheetReader) readFrame(e *tree.Element, texture *screen.Texture) (f frame, err error) {
	p, err := readPacking(e, texture)
	if err != nil {
		return f, err
	}
	f.texture, f.area = texture, p.packed
	if !p.isPlain() {
		if r.toUnpack[p] == nil {
			if err := r.spend(p.width, p.height); err != nil {
				return f, fmt.Errorf("%w: a trimmed frame counts at its full size, so make the canvas smaller", err)
			}
		}
		r.toUnpack[p] = append(r.toUnpack[p], len(r.frames))
		f.area = box{0, 0, p.width, p.height}
	}
	f.hotSpot = f.area.center()
	if pivot := cmp.Or(e.Child("pivot"), e.Child("anchor")); pivot != nil { // a share of the size
		f.hotSpot = geom.V(pivot.Float("x", 0.5)*float64(p.width), pivot.Float("y", 0.5)*float64(p.height))
	}
	milliseconds := e.Float("duration", defaultMilliseconds)
	if milliseconds < 0 || milliseconds > 1000*maxSeconds {
		return f, fmt.Errorf("it lasts %v ms, and must last from 0 to an hour", milliseconds)
	}
	f.ticks = frameTicks(milliseconds / 1000)
	return f, nil
}

// readBox reads a rectangle. It takes from def any number that is missing, or all if e is nil.
func readBox(e *tree.Element, def box) box {
	if e == nil {
		return def
	}
	return box{e.Int("x", def.x), e.Int("y", def.y), e.Int("w", def.w), e.Int("h", def.h)}
}

func (r *sheetReader) readTag(e *tree.Element) error {
	name, from, to := e.String("name", "unnamed"), e.Int("from", 0), e.Int("to", 0)
	if from < 0 || from > to || to >= len(r.frames) {
		return e.Errorf("tag %.40q is frames %d to %d, but the sheet has 0 to %d: export all the frames, the empty ones too", name, from, to, len(r.frames)-1)
	}
	direction, directions := e.String("direction", "forward"), []string{"forward", "reverse", "pingpong", "pingpong_reverse"}
	if !slices.Contains(directions, direction) {
		return e.Errorf("tag %.40q: %w", name, suggest.Unknown("direction", direction, directions))
	}
	t := tag{frames: make([]int, to-from+1), pingPong: strings.HasPrefix(direction, "pingpong"), passes: max(e.Int("repeat", 0), 0)}
	for i := range t.frames {
		t.frames[i] = from + i
	}
	if strings.HasSuffix(direction, "reverse") {
		slices.Reverse(t.frames)
	}
	return r.addTag(e, name, t)
}

// addTag counts a tag towards the limit, and adds it unless an earlier tag has its name.
func (r *sheetReader) addTag(e *tree.Element, name string, t tag) error {
	if len(t.frames) > (maxSteps-r.steps)/max(t.passes, 1) {
		return e.Errorf("with their repeats, the tags have more frames than the limit of %d", maxSteps)
	}
	r.steps += len(t.frames) * max(t.passes, 1)
	if _, taken := r.tags[name]; !taken {
		r.tags[name] = t
	}
	return nil
}

// readAnimations reads TexturePacker's lists of the names of frames.
func (r *sheetReader) readAnimations(lists []*tree.Element) error {
	index := map[string]int{}
	for i := range r.frames {
		index[r.frames[i].name] = i
	}
	for _, list := range lists {
		var t tag
		for _, e := range list.Children {
			i, ok := index[e.String("value", "")]
			if !ok {
				return e.Errorf("animation %.40q has the frame %.40q, which is not in this file: pack the frames into one sheet", list.Name, e.String("value", ""))
			}
			t.frames = append(t.frames, i)
		}
		if err := r.addTag(list, list.Name, t); err != nil {
			return err
		}
	}
	return nil
}
