package snapshot

// A Trail is a list that only grows, such as a log. A copy of it is cheap, and does not change as
// the original grows. To go on from an earlier copy, use [Trail.Branch], whose cost does not depend
// on the length. The zero value is empty.
type Trail[T any] struct {
	before *Trail[T] // what this one branched from, or nil
	start  int       // the length of before
	items  []T
}

// A long trail grows by parts of maxPart items, since growing one slice would leave ever
// larger copies of it behind.
const maxPart = 16 << 10

// Len returns the number of items.
func (t *Trail[T]) Len() int { return t.start + len(t.items) }

// Append adds items at the end. Of the copies of a trail, only the original and those made
// by [Trail.Branch] may be appended to.
func (t *Trail[T]) Append(items ...T) {
	if len(t.items) >= maxPart/2 && len(t.items)+len(items) > cap(t.items) {
		*t = t.Branch()
		t.items = make([]T, 0, maxPart)
	}
	t.items = append(t.items, items...)
}

// Branch returns a trail with the same items, which can grow apart from t.
func (t Trail[T]) Branch() Trail[T] {
	if len(t.items) == 0 {
		return Trail[T]{before: t.before, start: t.start}
	}
	return Trail[T]{before: &t, start: t.Len()}
}

// Since returns a copy of the items that follow the first n.
func (t *Trail[T]) Since(n int) []T {
	items := make([]T, t.Len()-n)
	for ; t != nil && t.Len() > n; t = t.before {
		copy(items[max(t.start-n, 0):], t.items[max(n-t.start, 0):])
	}
	return items
}
