package snapshot

import "reflect"

// A table is a copy of a map's entries.
type table struct {
	live         reflect.Value // the map
	keys, values block
}

func newTable(m reflect.Value) *table {
	t := &table{
		live:   m,
		keys:   newBlock(layoutOf(m.Type().Key()), m.Len()),
		values: newBlock(layoutOf(m.Type().Elem()), m.Len()),
	}
	for i, entries := 0, m.MapRange(); entries.Next(); i++ {
		t.keys.value(i).SetIterKey(entries)
		t.values.value(i).SetIterValue(entries)
	}
	return t
}

func (t *table) size() int { return t.keys.size() + t.values.size() }

// isCurrent reports whether the map still has just these entries.
func (t *table) isCurrent() bool {
	if t.live.Len() != t.keys.count {
		return false
	}
	now := newBlock(t.values.layout, 1)
	for i := range t.keys.count {
		v := t.live.MapIndex(t.keys.value(i))
		if !v.IsValid() {
			return false
		}
		if now.value(0).Set(v); !now.equals(t.values.at(i)) {
			return false
		}
	}
	return true
}

func (t *table) restore() {
	t.live.Clear()
	for i := range t.keys.count {
		t.live.SetMapIndex(t.keys.value(i), t.values.value(i))
	}
}
