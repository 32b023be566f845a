package scene3d_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/internal/alloctest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// md2 returns a model with frames of the given names. It is a square that faces +z
// and reaches from (0, 0) to (8, 8) in the first frame, and 16 further right in each
// next. It shows the left half of its skin.
func md2(frames ...string) []byte {
	const uvs, triangles, firstFrame, frameSize = 68, 84, 108, 56
	end := int32(firstFrame + frameSize*len(frames))
	b, _ := binary.Append([]byte("IDP2"), binary.LittleEndian, []int32{
		8, 64, 32, frameSize, 0, 4, 4, 2, 1, int32(len(frames)), uvs, uvs, triangles, firstFrame, end, end + 4,
	})
	b, _ = binary.Append(b, binary.LittleEndian, []int16{
		0, 0, 32, 0, 32, 32, 0, 32,
		0, 2, 1, 3, 1, 2, 0, 3, 2, 3, 0, 1,
	})
	for i, name := range frames {
		b, _ = binary.Append(b, binary.LittleEndian, []float32{2, 4, 1, float32(16 * i), 0, -7})
		b = append(b, (name + strings.Repeat("\x00", 16))[:16]...)
		b = append(b, 0, 0, 7, 0, 4, 0, 7, 0, 4, 2, 7, 0, 0, 2, 7, 0)
	}
	return append(b, 0, 0, 0, 0)
}

func readMD2(data []byte) (*scene3d.MD2, error) {
	return scene3d.LoadMD2(fstest.MapFS{"m.md2": {Data: data}}, "m.md2")
}

func loadMD2(t *testing.T, data []byte) *scene3d.MD2 { return must(readMD2(data))(t) }

func TestAnMD2IsDrawnBetweenTwoFrames(t *testing.T) {
	m := loadMD2(t, md2("a1", "a2"))
	skin := newTexture(2, 2, func(x, y int) screen.Color { return []screen.Color{red, blue, green, blue}[2*y+x] })
	for pose, left := range map[scene3d.Pose]int{{}: 32, {0, 1, 0.25}: 36, {1, 0, 0.25}: 44, {-5, 99, 1}: 48} {
		s, sc := small(scene3d.Camera{Eye: scene3d.V(0, 0, 32), FOV: square.FOV})
		sc.DrawMD2(m, pose, skin)
		if count(s, red) != 32 || count(s, green) != 32 || s.At(left, 24) != red || s.At(left+7, 31) != green {
			t.Errorf("%+v: want a square of red over green at (%d, 24)", pose, left)
		}
	}
}

func TestFrameNamesMakeAnimations(t *testing.T) {
	for frames, want := range map[string]string{
		"stand01 stand02 run1 run2 run3":               "stand:0+2 run:2+3",
		"pain101 pain102 pain201 pain301 pain302 jump": "pain1:0+2 pain2:2+1 pain3:3+2 jump:5+1",
		"walk_099 walk_100 walk_101 fly.101 fly.102":   "walk:0+3 fly:3+2",
		"sixteen_letters1 7 8":                         "sixteen_letters:0+1 :1+2",
	} {
		var got []string
		for _, a := range loadMD2(t, md2(strings.Fields(frames)...)).Animations() {
			got = append(got, fmt.Sprintf("%s:%d+%d", a.Name, a.First, a.Frames))
		}
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: got %v, want %s", frames, got, want)
		}
	}
	m := loadMD2(t, md2("stand1", "run1", "run2"))
	if a, err := m.Animation("RUN"); err != nil || a.First != 1 || m.Frames() != 3 {
		t.Errorf("got %+v, %v, of %d frames", a, err, m.Frames())
	}
	if _, err := m.Animation("stnad"); err == nil || !strings.Contains(err.Error(), `did you mean "stand"`) {
		t.Errorf("a misspelt name gives %v", err)
	}
}

func TestPosesOverTime(t *testing.T) {
	a := scene3d.Animation{First: 10, Frames: 3, FPS: 4}
	for _, tt := range []struct {
		seconds    float64
		loop, once scene3d.Pose
	}{
		{0, scene3d.Pose{10, 11, 0}, scene3d.Pose{10, 11, 0}},
		{0.3125, scene3d.Pose{11, 12, 0.25}, scene3d.Pose{11, 12, 0.25}},
		{0.625, scene3d.Pose{12, 10, 0.5}, scene3d.Pose{12, 12, 0}},
		{750, scene3d.Pose{10, 11, 0}, scene3d.Pose{12, 12, 0}},
		{-0.0625, scene3d.Pose{12, 10, 0.75}, scene3d.Pose{10, 11, 0}},
		{math.NaN(), scene3d.Pose{10, 11, 0}, scene3d.Pose{10, 11, 0}},
		{math.Inf(1), scene3d.Pose{10, 11, 0}, scene3d.Pose{12, 12, 0}},
	} {
		once, done := a.Once(tt.seconds)
		if loop := a.Loop(tt.seconds); loop != tt.loop || once != tt.once || done != (tt.once.From == 12) {
			t.Errorf("at %v: Loop is %v and Once is %v, %v; want %v and %v", tt.seconds, loop, once, done, tt.loop, tt.once)
		}
	}
	if p := (scene3d.Animation{Frames: 9}).Loop(1); p.From != 6 {
		t.Errorf("by default a second leads to frame %d, want 6", p.From)
	}
}

func TestEveryCutOffMD2IsRefused(t *testing.T) {
	data := md2("a1", "a2")
	data = data[:len(data)-4] // its OpenGL commands, which are not used
	must(readMD2(data))(t)
	for n := range data {
		want := fmt.Sprintf("m.md2: offset %d: file is cut off", n)
		if _, err := readMD2(data[:n]); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnInconsistentMD2IsRefusedInLittleMemory(t *testing.T) {
	for _, tt := range []struct {
		at    int
		value uint32
		want  string
	}{
		{0, 0, "offset 0: not an MD2 model"},
		{4, 15, "offset 4: version is 15, want 8"},
		{8, 0, "offset 8: skin width is 0"},
		{16, 55, "offset 16: frame size is 55, want 56"},
		{24, 1<<31 - 1, "offset 24: number of vertices is 2147483647"},
		{32, 1<<32 - 1, "offset 32: number of triangles is -1"},
		{32, 65536, "offset 168: file is cut off: its triangles should run from 84 to 786516"},
		{40, 65536, "offset 168: file is cut off: its frames"},
		{40, 0, "offset 40: number of frames is 0"},
		{56, 1<<32 - 8, "offset 56: frames start at -8"},
		{96, 4, "offset 96: triangle 1 uses vertex 4, but there are 4"},
		{90, 9, "offset 90: triangle 0 uses texture coordinate 9, but there are 4"},
		{112, 0x7FC00000, "offset 112: frame 0 has a scale or offset of NaN"},
	} {
		data := md2("a1")
		binary.LittleEndian.PutUint32(data[tt.at:], tt.value)
		var err error
		if n := alloctest.Measure(func() { _, err = readMD2(data) }).Allocated; n > 64<<10 {
			t.Errorf("%s: took %d bytes", tt.want, n)
		}
		if err == nil || !strings.HasPrefix(err.Error(), "m.md2: "+tt.want) {
			t.Errorf("got %v, want %s", err, tt.want)
		}
	}
}

func FuzzLoadMD2(f *testing.F) {
	f.Add(md2("pain101", "pain201", "run1"))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := readMD2(data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "m.md2: offset ") {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		s, sc := small(scene3d.Camera{Eye: scene3d.V(0, 0, 32)})
		frames := 0
		for _, a := range m.Animations() {
			sc.DrawMD2(m, a.Loop(0.1), nil)
			frames += a.Frames
		}
		if s.Flush(); frames != m.Frames() {
			t.Fatalf("the animations have %d frames of %d", frames, m.Frames())
		}
	})
}
