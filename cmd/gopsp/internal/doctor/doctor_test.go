package doctor_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/doctor"
)

const devices = `N: Name="Keyboard"
H: Handlers=sysrq kbd event0

N: Name="Blue pad"
H: Handlers=event12 js0
`

// A fake is a Debian desktop with everything, but for what it lacks: any program,
// header, variable or file whose name holds one of those words.
type fake struct {
	os, goVersion, cgo, goflags string
	lacks, variables            []string
	root, lockedPad             bool
}

func (f fake) has(name string) bool {
	return !slices.ContainsFunc(f.lacks, func(word string) bool { return strings.Contains(name, word) })
}

func (f fake) Open(name string) (fs.File, error) {
	if f.lockedPad && name == "dev/input/event12" {
		return nil, fs.ErrPermission
	}
	files := fstest.MapFS{}
	for _, name := range []string{
		"usr/lib/x86_64-linux-gnu/libGLX_mesa.so.0", "usr/lib/libGL.so.1", "usr/lib64/libasound.so.2",
		"usr/lib/libSDL2-2.0.so.0", "dev/snd/pcmC0D0p", "proc/bus/input/devices", "dev/input/event12",
	} {
		if f.has(name) {
			files[name] = &fstest.MapFile{Data: []byte(devices)}
		}
	}
	return files.Open(name)
}

func (f fake) examine() *doctor.Report {
	return doctor.Examine(doctor.System{
		OS: f.os, Root: f.root, Files: f, Has: f.has,
		Getenv: func(name string) string {
			if name == "DISPLAY" && f.has(name) || slices.Contains(f.variables, name) {
				return "0"
			}
			return ""
		},
		Run: func(input, program string, args ...string) (string, error) {
			if !f.has(program + " " + strings.Join(args, " ") + input) {
				return "", errors.New("exit status 1")
			}
			if program == "ffmpeg" {
				encoders := []string{"libx264", "libx264rgb", "libvpx-vp9", "aac", "libopus"}
				return strings.Join(slices.DeleteFunc(encoders, func(name string) bool { return slices.Contains(f.lacks, name) }), " V..... \n"), nil
			}
			if slices.Contains(args, "GOVERSION") {
				return f.goVersion + "\n", nil
			}
			return fmt.Sprintf(`{"CC": "gcc", "CGO_ENABLED": %q, "GOFLAGS": %q}`, f.cgo, f.goflags), nil
		},
	})
}

func TestFindings(t *testing.T) {
	lacking := func(words ...string) fake { return fake{lacks: words} }
	bare := func(words ...string) fake { return fake{cgo: "0", lacks: append(words, "gcc")} }
	onWayland := func(f fake) fake {
		f.lacks, f.variables = append(f.lacks, "DISPLAY"), []string{"WAYLAND_DISPLAY"}
		return f
	}
	for _, tt := range []struct {
		name    string
		system  fake
		healthy bool
		want    string
	}{
		{"everything", fake{}, true, `pad     ok       "Blue pad"`},
		{"a C compiler and headers", fake{}, true, "window  ok       GLFW on X11 and OpenGL\nsound"},
		{"no pkg-config or ALSA headers", lacking("pkg-config", "asoundlib"), true, "window  ok       GLFW"},
		{"no compiler", bare(), true, "window  ok       Ebitengine on X11 and OpenGL, since there is no C compiler\n"},
		{"no compiler, for go run", bare(), true, "no window without -tags=ebitengine,sdl2"},
		{"no compiler or OpenGL", bare("libGL"), true, "window  ok       the system's SDL2"},
		{"no compiler, OpenGL or SDL2", bare("libGL.so", "SDL2"), false, "install libgl1 "},
		{"no compiler, on Wayland", onWayland(bare()), true, "window  ok       the system's SDL2"},
		{"no compiler or SDL2, on Wayland", onWayland(bare("SDL2")), false, "install libsdl2-2.0-0\n"},
		{"no headers", lacking("Xrandr"), true, "Ebitengine on X11 and OpenGL, since C headers are missing"},
		{"no headers, for go test", lacking("Xrandr"), true, "go env -w CGO_ENABLED=0"},
		{"headers by apt", lacking("Xrandr"), true, "sudo apt-get install libxrandr-dev\n"},
		{"headers by dnf", lacking("apt", "Xrandr"), true, "sudo dnf install libXrandr-devel\n"},
		{"headers by pacman", lacking("apt", "dnf", "Xrandr"), true, "sudo pacman -S --needed libxrandr\n"},
		{"headers on another Linux", lacking("apt", "dnf", "pacman", "Xrandr"), true, "Debian packages: libxrandr-dev\n"},
		{"the author's choice", fake{goflags: "-tags=sdl2", lacks: []string{"SDL2"}}, false, "install libsdl2-2.0-0\n"},
		{"headless", fake{goflags: "-tags=headless", lacks: []string{"DISPLAY"}}, true, "none, since GOFLAGS"},
		{"apt", lacking("libGLX", "asound"), false, "\n    sudo apt-get install libgl1 libglx-mesa0 libgl1-mesa-dri alsa-utils\n"},
		{"dnf", lacking("apt", "libGLX", "asound"), false, "\n    sudo dnf install mesa-libGL mesa-dri-drivers alsa-lib\n"},
		{"pacman", lacking("apt", "dnf", "libGLX", "asound"), false, "\n    sudo pacman -S --needed mesa alsa-lib\n"},
		{"another Linux", onWayland(lacking("apt", "dnf", "pacman", "libGL")), false, "Debian packages: xwayland\n"},
		{"root", fake{root: true, lacks: []string{"asound"}}, false, "\n    apt-get install alsa-utils\n"},
		{"no display", lacking("DISPLAY"), false, "DISPLAY is not set"},
		{"Wayland alone", onWayland(fake{}), false, "install xwayland\n"},
		{"no sound card", lacking("snd"), true, "silent"},
		{"a sound server alone", fake{lacks: []string{"snd", "asound"}, variables: []string{"PULSE_SERVER"}}, true, "sound   ok"},
		{"no pad", lacking("devices"), true, "none is plugged in"},
		{"locked pad", fake{lockedPad: true}, false, `sudo usermod -aG input "$USER"`},
		{"ffmpeg", fake{}, true, "video   ok"},
		{"no ffmpeg", lacking("ffmpeg", "apt", "dnf"), true, "need ffmpeg: sudo pacman -S --needed ffmpeg\n"},
		{"no ffmpeg on macOS", fake{os: "darwin", lacks: []string{"ffmpeg"}}, true, "need ffmpeg: brew install ffmpeg\n"},
		{"ffmpeg without H.264", lacking("libx264"), true, ".mp4 needs an ffmpeg with the libx264 encoder"},
		{"broken ffmpeg", lacking("-encoders"), true, "this one failed"},
		{"no Go", lacking("go"), false, "go.dev/dl"},
		{"old Go", fake{goVersion: "go1.9.2"}, false, "go1.26 or later"},
		{"cgo off", fake{cgo: "0"}, true, "since cgo is turned off"},
		{"macOS", fake{os: "darwin", lacks: []string{"DISPLAY"}}, true, "window  ok"},
		{"bare macOS", fake{os: "darwin", lacks: []string{"xcode"}}, true, "window  ok       Ebitengine, since there is no C compiler"},
		{"Windows", fake{os: "windows", lacks: []string{"DISPLAY"}}, true, "window  ok"},
		{"bare Windows", fake{os: "windows", cgo: "0", lacks: []string{"gcc"}}, true, "Ebitengine, since there is no C compiler\nsound"},
	} {
		if tt.system.os == "" {
			tt.system.os = "linux"
		}
		if r := tt.system.examine(); r.Healthy() != tt.healthy || !strings.Contains(r.String(), tt.want) {
			t.Errorf("%s: healthy is %t, want %t and %q in\n%v", tt.name, r.Healthy(), tt.healthy, tt.want, r)
		}
	}
}

func TestTheHeadersAreThoseThatTheScriptInstalls(t *testing.T) {
	script, err := os.ReadFile("../../../../scripts/install-packages.sh")
	if err != nil {
		t.Fatal(err)
	}
	needs := regexp.MustCompile(`(?m)^window="([^"]+)"`).FindSubmatch(script)[1]
	var want []string
	for _, header := range regexp.MustCompile(`(\S+):\S+\.h\b`).FindAllSubmatch(needs, -1) {
		want = append(want, string(header[1]))
	}
	r := fake{os: "linux", lacks: []string{"#include"}}.examine()
	if command := "apt-get install " + strings.Join(want, " ") + "\n"; !strings.Contains(r.String(), command) {
		t.Errorf("want %q in\n%v", command, r)
	}
}
