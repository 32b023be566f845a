package trace

import "unsafe"

// BytesHeld counts the memory of t's samples and recent pictures, without the tracks' own
// estimates of their sizes.
func (t *Tracer) BytesHeld() (total int) {
	values := map[*byte]int{} // samples may share one
	for _, tr := range t.tracks() {
		total += cap(tr.samples) * int(unsafe.Sizeof(sample{}))
		for _, s := range tr.samples {
			values[&s.value[0]] = cap(s.value)
		}
	}
	for _, size := range values {
		total += size
	}
	for _, s := range t.camera.recent {
		total += len(s.pixels.Pix)
	}
	return total
}
