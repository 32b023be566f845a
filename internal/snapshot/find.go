package snapshot

import "reflect"

// Find returns every T that root leads to, as far as a snapshot could see. T must hold a
// reference, such as a string. The results are only for reading, since some may be copies.
func Find[T, Root any](root *Root, outside []reflect.Value) (found []*T) {
	w := newWalker(Options{Previous: new(Snapshot), Outside: outside})
	w.ignoreObstacles = true
	_, _ = w.walk(blockOf(root)) // only obstacles are errors
	want := layoutOf(reflect.TypeFor[T]())
	var search func(block)
	search = func(b block) {
		for i := range b.count {
			if b.layout == want {
				found = append(found, (*T)(b.at(i)))
				continue
			}
			for _, p := range b.layout.references {
				search(p.within(b.at(i)))
			}
		}
	}
	for _, v := range w.visits {
		search(v.block)
	}
	return found
}
