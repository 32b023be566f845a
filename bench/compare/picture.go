package main

import (
	"fmt"
	"image"
)

// The tolerances of scenes.md, in levels of 255.
const (
	rounding  = 10
	edge      = 32 // in rotated only
	edgeShare = 4  // the percentage of pixels that may be edges
)

// checkPicture compares gopsp's picture of a scene with the peers' in dir.
func checkPicture(got *image.RGBA, dir, scene string) error {
	peers, limit := []string{"sdl2", "pixman"}, rounding
	if scene == "rotated" {
		// SDL2 strays too far from the scene's formula to judge by.
		peers, limit = []string{"pixman"}, edge
	}
	for _, peer := range peers {
		want, err := readDump(dir, scene, peer)
		if err != nil {
			return err
		}
		if err := agree(got, want, limit); err != nil {
			return fmt.Errorf("%s: the picture is not %s's: %w", scene, peer, err)
		}
	}
	return nil
}

// agree fails if a pixel differs by more than limit, or if too many differ by
// more than rounding.
func agree(got *image.RGBA, rgb []byte, limit int) error {
	pixels, width, edges := len(rgb)/3, got.Rect.Dx(), 0
	for i := range pixels {
		ours, theirs, worst := got.Pix[4*i:][:3], rgb[3*i:][:3], 0
		for c := range ours {
			d := int(ours[c]) - int(theirs[c])
			worst = max(worst, d, -d)
		}
		if worst > limit {
			return fmt.Errorf("pixel (%d, %d) is %v, want within %d of %v", i%width, i/width, ours, limit, theirs)
		}
		if worst > rounding {
			edges++
		}
	}
	if allowed := pixels * edgeShare / 100; edges > allowed {
		return fmt.Errorf("%d pixels are over %d levels apart, want at most %d", edges, rounding, allowed)
	}
	return nil
}
