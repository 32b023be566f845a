package snapshot_test

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"pgregory.net/rapid"

	"github.com/gopsp/gopsp/internal/snapshot"
)

func take[T any](t *testing.T, root *T, o snapshot.Options) *snapshot.Snapshot {
	t.Helper()
	s, err := snapshot.Take(root, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

type counter struct{ n int }

func (c *counter) next() int      { c.n++; return c.n }
func (c counter) peek() int       { return c.n }
func (c *counter) String() string { return fmt.Sprint(c.n) }

// A boxed value is one that an interface holds a copy of.
type boxed struct {
	label string
	*counter
}

type node struct {
	value int
	next  *node
}

// A world has every kind of reference, and some that overlap.
type world struct {
	list    []int
	window  []int // of list
	inner   *int  // into grid
	grid    [3][2]int
	ring    *node
	names   map[string]*counter
	byPlace map[[2]int][]int
	held    fmt.Stringer
	count   counter
	tick    func() int
	large   []int32
}

func newWorld() *world {
	w := &world{list: make([]int, 2, 4), ring: new(node), names: map[string]*counter{}, byPlace: map[[2]int][]int{}, large: make([]int32, 20_000)}
	w.window, w.inner, w.ring.next, w.tick = w.list[1:], &w.grid[1][1], w.ring, w.count.next
	w.held = boxed{"box", new(counter)}
	return w
}

func (w *world) change(kind, n int) {
	key := fmt.Sprint(n % 3)
	switch kind {
	case 0:
		w.list = append(w.list, n)
	case 1:
		w.list = w.list[:n%(cap(w.list)+1)]
	case 2:
		w.window[0], *w.inner = n, n
	case 3:
		w.ring = &node{n, w.ring}
	case 4:
		w.ring.next.value++
	case 5:
		w.names[key] = &counter{n}
	case 6:
		delete(w.names, key)
	case 7:
		if c := w.names[key]; c != nil {
			c.next()
		}
	case 8:
		w.byPlace[[2]int{n % 2, 0}] = append(w.byPlace[[2]int{n % 2, 0}], n)
	case 9:
		w.held.(boxed).next()
	case 10:
		w.held = boxed{key, &counter{n}}
	case 11:
		w.large[n*199] = int32(w.tick())
	}
}

func (w *world) String() string {
	ring := []int{w.ring.value}
	for n := w.ring; n.next != n; n = n.next {
		ring = append(ring, n.next.value)
	}
	sum := 0
	for i, v := range w.large {
		sum += i * int(v)
	}
	return fmt.Sprint(w.list, w.list[:cap(w.list)], w.window, *w.inner, w.grid, ring, w.names, w.byPlace,
		w.held.(boxed).label, w.held, w.count, sum)
}

// The model is a new world that is given only the changes which were not taken back.
func TestRestoringAndGoingOnEqualsStartingAgain(t *testing.T) {
	type moment struct {
		snapshot *snapshot.Snapshot
		changes  [][2]int
	}
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld()
		var now moment
		var kept []moment
		t.Repeat(map[string]func(*rapid.T){
			"change": func(t *rapid.T) {
				for range 4 {
					c := [2]int{rapid.IntRange(0, 11).Draw(t, "kind"), rapid.IntRange(0, 100).Draw(t, "n")}
					w.change(c[0], c[1])
					now.changes = append(slices.Clip(now.changes), c)
				}
			},
			"take": func(t *rapid.T) {
				var err error
				if now.snapshot, err = snapshot.Take(w, snapshot.Options{Previous: now.snapshot}); err != nil {
					t.Fatal(err)
				}
				kept = append(kept, now)
			},
			"restore": func(t *rapid.T) {
				if len(kept) == 0 {
					t.Skip()
				}
				now = kept[rapid.IntRange(0, len(kept)-1).Draw(t, "which")]
				now.snapshot.Restore()
			},
			"": func(t *rapid.T) {
				model := newWorld()
				for _, c := range now.changes {
					model.change(c[0], c[1])
				}
				if got, want := w.String(), model.String(); got != want {
					t.Fatalf("got  %s\nwant %s", got, want)
				}
			},
		})
	})
}

func double(n int) int { return 2 * n }

func identity[T any](v T) T { return v }

type entity struct{ update func() }

// A goblin begins at the address of its entity.
type goblin struct {
	entity
	thoughts int
}

func (g *goblin) think() { g.thoughts++ }

type pool[T any] struct{ items []T }

func (p *pool[T]) grow() { p.items = append(p.items, *new(T)) }

func TestMethodsOfWhatIsSavedAreAccepted(t *testing.T) {
	g := struct {
		entities []*entity
		goblins  [][2]goblin
		pool     pool[int]
		grow     func()
	}{goblins: make([][2]goblin, 3)}
	one := &g.goblins[2][1]
	one.update, g.grow, g.entities = one.think, g.pool.grow, []*entity{&one.entity}
	s := take(t, &g, snapshot.Options{})
	g.entities[0].update()
	g.grow()
	if s.Restore(); one.thoughts != 0 || len(g.pool.items) != 0 {
		t.Errorf("restored %+v", g)
	}
}

func TestTooManyObjectsAreRefusedWithAShortPath(t *testing.T) {
	g := struct {
		chain *node
		cells map[int]int
	}{cells: map[int]int{}}
	for i := range 500 {
		g.chain, g.cells[i] = &node{next: g.chain}, i
	}
	for limit, want := range map[int]string{
		400:  "chain.next.next.next.next ... .next.next.next.next.next takes the state past 400 objects",
		600:  "cells takes the state past 600 objects",
		1100: "<nil>",
	} {
		if _, err := snapshot.Take(&g, snapshot.Options{MaxObjects: limit}); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWhatCannotBeSeenIsRefusedByName(t *testing.T) {
	type part struct {
		_    int
		next func() int
	}
	type guarded struct {
		Scores map[string]int
		Mu     sync.Mutex
	}
	type game struct {
		parts  []part
		grid   [2][2]*part
		byName map[string]part
		guard  *guarded
		loaded chan bool
		flag   *atomic.Bool
		raw    unsafe.Pointer
		out    io.Writer
		timer  *time.Timer
		text   *strings.Builder
		pull   func() (int, bool)
		inner  *counter
		first  *entity
	}
	c := new(counter)
	pull, stop := iter.Pull(slices.Values([]int{1}))
	defer stop()
	timer := time.AfterFunc(time.Hour, func() {})
	defer timer.Stop()
	g := new(goblin)
	g.update = g.think
	var viaInterface interface{ next() int } = c
	made := reflect.MakeFunc(reflect.TypeFor[func() int](), nil).Interface().(func() int)

	for want, state := range map[string]game{
		"parts[1].next is a function literal (snapshot_test.go:":                                               {parts: []part{{}, {next: func() int { return c.next() }}}},
		"grid[1][0].next is a method of a value":                                                               {grid: [2][2]*part{1: {{next: c.peek}}}},
		"byName[...].next is a method of something that no":                                                    {byName: map[string]part{"a": {next: c.next}}},
		"parts[0].next is a method of a value":                                                                 {parts: []part{{next: viaInterface.next}}, inner: c},
		"parts[0].next is a function literal":                                                                  {parts: []part{{next: made}}},
		"guard.Mu has the type sync.Mutex":                                                                     {guard: new(guarded)},
		"first.update is a method of something that no":                                                        {first: &g.entity},
		"parts[1].next is a method of a value, whose copy of that value cannot be seen (it is past the length": {parts: []part{{}, {next: c.peek}}[:1]},
		"loaded is a channel":                                                                                  {loaded: make(chan bool)},
		"flag has the type atomic.Bool":                                                                        {flag: new(atomic.Bool)},
		"raw is an unsafe pointer":                                                                             {raw: unsafe.Pointer(c)},
		"out is a file":                                                                                        {out: os.Stdout},
		"timer has the type time.Timer":                                                                        {timer: timer},
		"text is a strings.Builder":                                                                            {text: new(strings.Builder)},
		"pull is a function literal (iter.go:":                                                                 {pull: pull},
	} {
		if _, err := snapshot.Take(&state, snapshot.Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s...", err, want)
		}
	}
}

func TestPlainFunctionsAndConstantsAreAccepted(t *testing.T) {
	g := struct {
		functions []func(int) int
		none      chan int
		files     embed.FS
		when      time.Time
		kind      reflect.Type
		failure   error
		odd       map[float64]struct{}
	}{
		functions: []func(int) int{double, identity[int], nil},
		when:      time.Now(), kind: reflect.TypeFor[counter](), failure: fmt.Errorf("a: %w", errors.ErrUnsupported),
		odd: map[float64]struct{}{math.NaN(): {}},
	}
	s := take(t, &g, snapshot.Options{})
	g.functions[0], g.odd[1] = nil, struct{}{}
	s.Restore()
	if g.functions[0](2) != 4 || len(g.odd) != 1 {
		t.Errorf("restored %+v", g)
	}
}

type texture struct {
	mu     sync.Mutex
	cached int
	leaf   snapshot.Leaf
}

func TestLeavesTagsAndWhatIsOutsideAreLeftAlone(t *testing.T) {
	type guarded struct {
		sync.Mutex
		counter
	}
	g := struct {
		art     *texture
		hook    *counter `gopsp:"shallow"`
		scratch int      `gopsp:"-"`
		stick   *guarded
		locked  func()
		score   int
	}{art: new(texture), hook: new(counter), stick: new(guarded)}
	g.locked = g.stick.Lock
	s := take(t, &g, snapshot.Options{Outside: []reflect.Value{reflect.ValueOf(struct{ sync.Locker }{g.stick}), reflect.ValueOf("not a pointer")}})
	art, hook := g.art, g.hook
	art.mu.Lock()
	art.cached, hook.n, g.scratch, g.stick.n, g.score, g.art, g.hook = 1, 2, 3, 4, 5, nil, nil
	s.Restore()
	if got := [...]int{g.art.cached, g.hook.n, g.scratch, g.stick.n, g.score}; got != [...]int{1, 2, 3, 4, 0} {
		t.Errorf("got %v, want only the score restored", got)
	}
}

func TestSizeCountsWhatOnlyTheOlderSnapshotKeeps(t *testing.T) {
	const mib = 1 << 20
	g := struct {
		rows [][]byte
		art  *texture
		text string
	}{art: &texture{leaf: snapshot.Leaf{Bytes: 8 * mib}}, text: strings.Repeat("a", 2*mib)}
	for all := make([]byte, mib); len(all) > 0; all = all[mib/64:] {
		g.rows = append(g.rows, all[:mib/64]) // each has the capacity of all that follow
	}
	first := take(t, &g, snapshot.Options{MaxBytes: 2 * mib})
	for _, c := range []struct {
		change      func()
		least, most int
	}{
		{func() {}, 0, mib / 32},
		{func() { g.rows[9][0] = 1 }, mib / 64, mib / 16},
		{func() { g.text = "" }, 2 * mib, 3 * mib},
		{func() { g.art = nil }, 10 * mib, 11 * mib},
		{func() { g.rows = nil }, 12 * mib, 13 * mib},
	} {
		c.change()
		if got := first.SizeBeside(take(t, &g, snapshot.Options{Previous: first})); got < c.least || got > c.most {
			t.Errorf("got %d bytes, want %d to %d", got, c.least, c.most)
		}
	}
	g.rows = [][]byte{nil, make([]byte, 3*mib)}
	if _, err := snapshot.Take(&g, snapshot.Options{MaxBytes: 2 * mib}); err == nil || err.Error() != "rows[1] is the largest part of a state of over 2 MiB" {
		t.Errorf("got %v", err)
	}
}

// Under the race detector, a write to the shared art would be reported.
func TestRestoringDoesNotWriteToWhatIsShared(t *testing.T) {
	type art struct {
		shapes []int
		byName map[string]int
	}
	type game struct {
		art   *art
		score int
	}
	shared := &art{[]int{1, 2}, map[string]int{"a": 3}}
	var games sync.WaitGroup
	for range 4 {
		games.Go(func() {
			g := game{art: shared}
			s, err := snapshot.Take(&g, snapshot.Options{})
			for i := 0; i < 100 && err == nil; i++ {
				s.Restore()
				g.score += g.art.shapes[1] + g.art.byName["a"]
			}
			if err != nil || g.score != 5 {
				t.Errorf("the score is %d (%v), want 5", g.score, err)
			}
		})
	}
	games.Wait()
}

func TestBranchesOfATrailGrowApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		type copied struct {
			trail snapshot.Trail[int]
			model []int
		}
		var now copied
		kept := []copied{now}
		t.Repeat(map[string]func(*rapid.T){
			"append": func(t *rapid.T) {
				items := rapid.SliceOfN(rapid.Int(), 0, 3).Draw(t, "items")
				now.trail.Append(items...)
				now.model = slices.Concat(now.model, items)
				kept = append(kept, now)
			},
			"go back": func(t *rapid.T) {
				now = kept[rapid.IntRange(0, len(kept)-1).Draw(t, "which")]
				now.trail = now.trail.Branch()
			},
			"": func(t *rapid.T) {
				n := rapid.IntRange(0, len(now.model)).Draw(t, "n")
				if got := now.trail.Since(n); now.trail.Len() != len(now.model) || !slices.Equal(got, now.model[n:]) {
					t.Fatalf("since %d: got %v, want the end of %v", n, got, now.model)
				}
			},
		})
	})
}
