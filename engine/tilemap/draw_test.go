package tilemap_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picturetest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// letters draws a view of m, and spells it with the letters of the sheet, row by row.
func letters(m *tilemap.Map, view geom.Rect) string {
	s := screen.NewOffscreen(int(view.Size().X), int(view.Size().Y))
	m.Draw(s, view)
	img := s.Image()
	var b strings.Builder
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			b.WriteByte(max(img.RGBAAt(x, y).R, '.'))
		}
		b.WriteByte(' ')
	}
	return strings.TrimSpace(b.String())
}

func flipped(flip tilemap.Flip) string { return csv(fmt.Sprint(uint32(flip)<<29 | 1)) }

func objects(content string) string { return "<objectgroup>" + content + "</objectgroup>" }

// wide is the attributes of tiles of 3x2.
const wide = `tilewidth="3" tileheight="2" `

var pictures = []struct{ name, text, want string }{
	{"plain", tmx(3, 1, plainSet+csv("5,0,1")), "op..ab uv..gh"},
	{"external tileset", tmx(2, 1, plainSet+`<tileset firstgid="20" source="../art/set.tsx"/>`+csv("21,1")), "cdab ijgh"},
	{"infinite", infinite(chunk(-2, -1, "0,1") + chunk(0, 0, "2,0")), "ab.. gh.. ..cd ..ij"},
	{"layer of another size", tmx(2, 1, plainSet+with(`width="1" height="2"`, csv("1,0"))), "ab.. gh.."},
	{"flip x", tmx(1, 1, plainSet+flipped(tilemap.FlipX)), "ba hg"},
	{"flip y", tmx(1, 1, plainSet+flipped(tilemap.FlipY)), "gh ab"},
	{"flip diagonal", tmx(1, 1, plainSet+flipped(tilemap.FlipDiagonal)), "ag bh"},
	{"turn right", tmx(1, 1, plainSet+flipped(tilemap.FlipDiagonal|tilemap.FlipX)), "ga hb"},
	{"turn left", tmx(1, 1, plainSet+flipped(tilemap.FlipDiagonal|tilemap.FlipY)), "bh ag"},
	{"oblong flip diagonal", tmx(2, 2, set(wide, "")+csv("0,0,536870913,0")), ".... ag.. bh.. ci.."},
	{"margin and spacing", tmx(2, 1, set(two+`margin="1" spacing="1"`, "")+csv("1,2")), "hikl noqr"},
	{"transparent colour", tmx(1, 1, strings.Replace(plainSet, "<image", `<image trans="62c864"`, 1)+csv("1")), "a. gh"},
	{"tile offset", tmx(2, 1, set(two, `<tileoffset x="-1" y="1"/>`)+csv("0,1")), ".... .ab."},
	{"collection", tmx(2, 2, `<tileset><tile id="8" x="1" width="3" height="3">`+image6x4+`</tile></tileset>`+csv("0,0,9,0")), ".... bcd. hij. nop."},
	{"scaled to the grid", tmx(1, 1, set(`tilewidth="1" tileheight="1" tilerendersize="grid"`, "")+csv("2")), "bb bb"},
	{"right-down", tmx(2, 1, set(wide, "")+csv("1,2")), "abde ghjk"},
	{"left-down", with(`renderorder="left-down"`, tmx(2, 1, set(wide, "")+csv("1,2"))), "abce ghik"},
	{"right-up", with(`renderorder="right-up"`, tmx(1, 2, set(`tilewidth="2" tileheight="3"`, "")+csv("1,2"))), "gh mn ij op"},
	{"offsets add up", tmx(2, 1, plainSet+`<group offsetx="2">`+with(`offsetx="-1"`, csv("1,0"))+`</group>`), ".ab. .gh."},
	{"hidden group", tmx(1, 1, plainSet+csv("1")+`<group visible="0">`+csv("2")+`</group>`), "ab gh"},
	{"image", tmx(2, 1, `<imagelayer offsetx="1">`+image6x4+`</imagelayer><imagelayer/>`), ".abc .ghi"},
	{"repeated image", tmx(4, 1, `<imagelayer offsetx="1" offsety="1" repeatx="1" repeaty="1">`+image6x4+`</imagelayer>`), "xstuvwxs fabcdefa"},
	{"image far away", tmx(1, 1, `<imagelayer offsetx="1e300" offsety="-7e299" repeatx="1">`+image6x4+`</imagelayer>`), ".. .."},
	{"scaled object", tmx(2, 1, plainSet+objects(`<object gid="1" y="2" width="4" height="2"/>`)), "aabb gghh"},
	{"turned object", tmx(1, 1, plainSet+objects(`<object gid="1" rotation="90"/>`)), "ga hb"},
	{"centred object", tmx(2, 1, set(two+`objectalignment="center"`, "")+objects(`<object gid="1" x="1.5" y="1"/>`)), ".ab. .gh."},
	{"lower object in front", tmx(1, 1, plainSet+objects(`<object gid="1" y="3"/><object gid="2" y="2"/><object gid="3" y="3" visible="0"/>`)), "cd ab"},
}

func TestEachKindOfTileAndLayerIsDrawnInItsPlace(t *testing.T) {
	for _, tt := range pictures {
		m := load(t, tt.text)
		if got := letters(m, m.Bounds()); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestAnyViewIsPartOfTheWholePicture(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	gids := make([]uint32, 100)
	for i := range gids {
		gids[i] = r.Uint32N(8)<<29 | r.Uint32N(12)/10
	}
	m := load(t, tmx(10, 10, set(`tilewidth="6" tileheight="3"`, `<tileoffset x="-3" y="2"/>`)+encoded("", gids...)))
	whole := strings.Fields(letters(m, geom.XYWH(-10, -10, 45, 45)))
	for y := range 40 {
		for x := range 40 {
			want := whole[y][x:x+3] + " " + whole[y+1][x:x+3]
			if got := letters(m, geom.XYWH(float64(x)-10.25, float64(y)-9.75, 3, 2)); got != want {
				t.Fatalf("at %d, %d: got %q, want %q", x-10, y-10, got, want)
			}
		}
	}
}

func TestNoSeamsAtAnyZoom(t *testing.T) {
	gids := make([]uint32, 40*40)
	for i := range gids {
		gids[i] = uint32(i%7)<<29 | 1
	}
	m := load(t, tmx(40, 40, plainSet+with(`opacity="0.5"`, encoded("", gids...))))
	for _, zoom := range []float64{1, 0.7, 1.1, 1.37, 2, 3.3} {
		s := screen.NewOffscreen(40, 40)
		s.Scale(zoom, zoom)
		m.Draw(s, geom.XYWH(3.5, 7.03, 60, 60))
		for i, v := range s.Image().Pix {
			if i%4 == 3 && v != 128 {
				t.Fatalf("zoom %v: pixel %d has alpha %d, so it was not drawn exactly once", zoom, i/4, v)
			}
		}
	}
}

func TestGroupsMultiplyTintAndOpacity(t *testing.T) {
	m := load(t, tmx(1, 1, plainSet+`<group opacity="0.5" tintcolor="#00ffff">`+with(`opacity="0.4" tintcolor="#ffff00"`, csv("1"))+`</group>`))
	s := screen.NewOffscreen(2, 2)
	m.Layer("L").Draw(s, m.Bounds())
	if got, want := s.At(0, 0), screen.ARGB(51, 0, 200, 0); got != want {
		t.Errorf("got %X, want %X", got, want)
	}
}

func TestParallaxIsMeasuredFromItsOrigin(t *testing.T) {
	m := load(t, with(`parallaxoriginx="2"`, tmx(3, 1, plainSet+with(`parallaxx="0.5"`, csv("1,2,3")))))
	for x, want := range map[float64]string{0: "abcd ghij", 4: "cdef ijkl"} {
		if got := letters(m, geom.XYWH(x, 0, 4, 2)); got != want {
			t.Errorf("from %v: got %q, want %q", x, got, want)
		}
	}
}

func TestAnimatedTilesKeepTime(t *testing.T) {
	m := load(t, tmx(1, 1, set(two, `<tile id="0"><animation>
		<frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>`)+csv("1")))
	var got []byte
	for range 12 {
		got = append(got, letters(m, m.Bounds())[0])
		m.Update(1.0 / 60)
	}
	if want := "cccccceeeccc"; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSetChangesThePicture(t *testing.T) {
	m := load(t, tmx(2, 1, plainSet+csv("0,0")))
	m.Layer("L").Set(1, 0, tilemap.Cell{Tile: m.Tile("set", 0), Flip: tilemap.FlipX})
	m.Layer("L").Set(2, 0, tilemap.Cell{Tile: m.Tile("set", 1)})
	if got, want := letters(m, m.Bounds()), "..ba ..hg"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestViewStaysOnTheMap(t *testing.T) {
	m := load(t, tmx(500, 100, ""))
	for center, want := range map[float64]float64{0: 0, 400.3: 160, 990: 520} {
		if got := m.View(geom.V(center, 0)); got != geom.XYWH(want, -36, 480, 272) {
			t.Errorf("View at %v = %v, want it to start at %v, -36", center, got, want)
		}
	}
}

func TestFrameDoesNotAllocate(t *testing.T) {
	m := load(t, tmx(2, 1, plainSet+csv("1,2")+objects(`<object gid="1" y="2" rotation="5"/>`)))
	m.Layer("L").Solid = true
	s := screen.New()
	if n := testing.AllocsPerRun(10, func() {
		m.Update(1.0 / 60)
		m.Move(geom.XYWH(-5, 0, 1, 1), geom.V(9, 1))
		for o := range m.Objects() {
			m.SolidIn(o.Bounds())
		}
		s.Clear(screen.Black)
		m.Draw(s, m.View(geom.Vec{}))
	}); n != 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

// BenchmarkDraw draws one screenful of 16-pixel cells from maps of different sizes.
func BenchmarkDraw(b *testing.B) {
	for _, side := range []int{32, 4096} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			text := tmx(side, side, set(two+`tilerendersize="grid"`, "")+encoded("zlib", slices.Repeat([]uint32{1, 2, 3, 4}, side*side/4)...))
			m := load(b, strings.Replace(text, two, `tilewidth="16" tileheight="16"`, 1))
			s, view := screen.New(), m.View(m.Bounds().Center())
			b.ReportAllocs()
			for b.Loop() {
				s.Clear(screen.Black)
				m.Draw(s, view)
			}
		})
	}
}

func TestObjectOpacityCombinesWithItsLayers(t *testing.T) {
	m := load(t, tmx(1, 1, plainSet+`<objectgroup opacity="0.8"><object gid="1" y="2" opacity="0.5"/></objectgroup>`))
	s := screen.New()
	m.Draw(s, m.Bounds())
	if green := s.Image().RGBAAt(0, 0).G; green < 79 || green > 81 {
		t.Errorf("green is %d, want 200 * 0.8 * 0.5", green)
	}
}

func TestDrawingInPlaceUnderACameraShowsItsView(t *testing.T) {
	m, err := tilemap.Load(os.DirFS("../../samples/tiles/res"), "level.tmx")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range m.Layers {
		l.Offset = geom.V(3, -2)
	}
	for _, zoom := range []float64{1, 2} {
		for x := 0.0; x < 900; x += 61 {
			cam := camera.Camera{Zoom: zoom}
			cam.LookAt(geom.V(x, 250))
			want, got, oneByOne := screen.New(), screen.New(), screen.New()
			want.Scale(zoom, zoom)
			m.Draw(want, cam.View())
			cam.Apply(got)
			m.DrawInPlace(got, cam.View())
			cam.Apply(oneByOne)
			for _, l := range m.Layers {
				for _, o := range l.Objects {
					l.DrawObject(oneByOne, o)
				}
				if l.Kind != tilemap.ObjectLayer {
					l.DrawInPlace(oneByOne, cam.View())
				}
			}
			if !picturetest.Equal(got.Image(), want.Image()) || !picturetest.Equal(oneByOne.Image(), want.Image()) {
				t.Errorf("at x=%v and zoom %v the pictures differ", x, zoom)
			}
		}
	}
}

func TestTilesUnderACameraLeaveNoSeams(t *testing.T) {
	m := load(t, tmx(400, 400, plainSet+encoded("", slices.Repeat([]uint32{1}, 400*400)...)))
	for i := range 20 {
		cam, s := camera.Camera{Zoom: 2 + float64(i)/7}, screen.NewOffscreen(screen.Width, screen.Height)
		cam.LookAt(geom.V(400+float64(i)*0.37, 400-float64(i)*0.21))
		cam.Apply(s)
		if m.DrawInPlace(s, cam.View()); !s.Image().Opaque() {
			t.Errorf("at zoom %v some pixel has no tile", cam.Zoom)
		}
	}
}
