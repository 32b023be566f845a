package alloctest_test

import (
	"testing"

	"github.com/gopsp/gopsp/internal/alloctest"
)

// sink makes what is put in it escape to the heap.
var sink []byte

func TestOnlyTheFunctionsOwnMemoryIsCounted(t *testing.T) {
	defer func() { sink = nil }()
	start, done := make(chan struct{}), make(chan struct{})
	go func() {
		<-start
		sink = make([]byte, 1<<20)
		close(done)
	}()
	got := alloctest.Measure(func() {
		close(start)
		<-done
		sink = make([]byte, 64<<10)
		sink = make([]byte, 8<<10)
	})
	// Waiting on a channel may allocate about a hundred bytes.
	if got.Allocated>>10 != 64+8 || got.Kept>>10 != 8 {
		t.Errorf("got %+v, want 72 KiB allocated and 8 KiB kept", got)
	}
	if got := alloctest.Measure(func() { sink = make([]byte, 16) }); got.Allocated != 16 {
		t.Errorf("the next function allocates %d bytes, want 16", got.Allocated)
	}
}
