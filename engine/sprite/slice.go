package sprite

import (
	"maps"
	"slices"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/tree"
)

// A sliceKey gives the bounds of a slice from one frame on, until the frame of the next key.
type sliceKey struct {
	frame  int
	bounds box // in the frame; empty where the slice is not there
}

// Slice returns where one of Aseprite's slices, such as a hit box, is in the current frame,
// measured from the hot spot. It is empty if the frame has no such slice, or p is hidden.
func (p *Sprite) Slice(name string) geom.Rect {
	if p.source == nil || !p.Visible() {
		return geom.Rect{}
	}
	sheet, i := p.source.sheet, p.source.steps[p.Frame()]
	for _, key := range slices.Backward(sheet.slices[name]) {
		if b := key.bounds; key.frame <= i {
			return geom.XYWH(float64(b.x), float64(b.y), float64(b.w), float64(b.h)).Translate(sheet.frames[i].hotSpot.Neg())
		}
	}
	return geom.Rect{}
}

// readSlices reads Aseprite's slices. The first slice that has a pivot sets the frames' hot spots.
func (r *sheetReader) readSlices(list []*tree.Element) error {
	pivoted := false
	for _, e := range list {
		name := e.String("name", "unnamed")
		if _, taken := r.slices[name]; taken {
			continue
		}
		var keys []sliceKey
		pivots := map[int]geom.Vec{} // by the frame of their key, and from the frame's corner
		for _, k := range items(e, "keys") {
			key := sliceKey{k.Int("frame", 0), readBox(k.Child("bounds"), box{})}
			if key.frame < 0 || len(keys) > 0 && key.frame <= keys[len(keys)-1].frame {
				return k.Errorf("slice %.40q has a key for frame %d out of order", name, key.frame)
			}
			keys = append(keys, key)
			b, hotSpot := key.bounds, key.bounds.center()
			if pivot := k.Child("pivot"); pivot != nil {
				hotSpot = geom.V(pivot.Float("x", 0), pivot.Float("y", 0))
				pivots[key.frame] = hotSpot.Add(geom.V(float64(b.x), float64(b.y)))
			}
			if _, taken := r.quads[name]; !taken && key.frame < len(r.frames) && b.w > 0 && b.h > 0 {
				r.quads[name] = r.frames[key.frame].cut(b, hotSpot)
			}
		}
		r.slices[name] = keys
		if len(pivots) > 0 && !pivoted {
			r.setHotSpots(pivots)
			pivoted = true
		}
	}
	return nil
}

// setHotSpots gives each frame the pivot at or before it, and earlier frames the first.
func (r *sheetReader) setHotSpots(pivots map[int]geom.Vec) {
	hotSpot := pivots[slices.Min(slices.Collect(maps.Keys(pivots)))]
	for i := range r.frames {
		if p, ok := pivots[i]; ok {
			hotSpot = p
		}
		r.frames[i].hotSpot = hotSpot
	}
}

// cut returns the part of f that is in b, with a hot spot that is measured from b's corner.
func (f *frame) cut(b box, hotSpot geom.Vec) frame {
	x, y := max(b.x, 0), max(b.y, 0)
	w, h := min(b.w-(x-b.x), f.area.w-x), min(b.h-(y-b.y), f.area.h-y)
	return frame{
		texture: f.texture,
		area:    box{f.area.x + x, f.area.y + y, w, h},
		hotSpot: hotSpot.Sub(geom.V(float64(x-b.x), float64(y-b.y))),
	}
}
