package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// timePeers runs one round of a scene, and leaves the peers' pictures in dir.
// Times are in microseconds a frame.
func timePeers(program, dir, scene string) (sdl2, pixman float64, err error) {
	cmd := exec.Command(program, "--dump", dir, scene)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return 0, 0, fmt.Errorf("run %s: %w", program, err)
	}
	if _, err := fmt.Sscanf(string(out), scene+" sdl2 %g\n"+scene+" pixman %g\n", &sdl2, &pixman); err != nil {
		return 0, 0, fmt.Errorf("%s printed %q: %w", program, out, err)
	}
	return sdl2, pixman, nil
}

// readDump returns a peer's picture as three bytes a pixel.
func readDump(dir, scene, peer string) ([]byte, error) {
	path := filepath.Join(dir, scene+"-"+peer+".ppm")
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rgb, ok := bytes.CutPrefix(data, fmt.Appendf(nil, "P6\n%d %d\n255\n", screen.Width, screen.Height))
	if !ok || len(rgb) != 3*screen.Width*screen.Height {
		return nil, fmt.Errorf("%s: not a PPM picture of the screen's size", path)
	}
	return rgb, nil
}
