package raster

import "unsafe"

// An arena is memory for many recipes, so that a picture which changes in every frame does not
// allocate in every frame. What has been copied into an arena is never written again.
type arena struct {
	single bool // it is for one recipe, and so allocates no spare room
	drawing
	recipes  []recipe
	textures []Texture
}

func (a *arena) copyOf(d *drawing) drawing {
	return drawing{
		commands: copyInto(&a.commands, a.single, d.commands...),
		blends:   copyInto(&a.blends, a.single, d.blends...),
		mappings: copyInto(&a.mappings, a.single, d.mappings...),
		shadings: copyInto(&a.shadings, a.single, d.shadings...),
		vertices: copyInto(&a.vertices, a.single, d.vertices...),
		corners:  copyInto(&a.corners, a.single, d.corners...),
		counts:   copyInto(&a.counts, a.single, d.counts...),
		stills:   copyInto(&a.stills, a.single, d.stills...),
	}
}

// copyInto returns a copy of items, made in the spare capacity of room. If that is too small,
// room is replaced by a slice with capacity for several such copies, or for one if single is set.
func copyInto[T any](room *[]T, single bool, items ...T) []T {
	const maxCopies, maxBytes = 32, 256 << 10
	if len(items) > cap(*room)-len(*room) {
		copies := min(max(maxBytes/bytesOf(items), 1), maxCopies)
		if single {
			copies = 1
		}
		*room = make([]T, 0, copies*len(items))
	}
	*room = append(*room, items...)
	return (*room)[len(*room)-len(items):]
}

func bytesOf[T any](items []T) int { return len(items) * int(unsafe.Sizeof(items[0])) }
