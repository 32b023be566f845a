package memstick_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/memstick"
)

const cluster = 32 << 10

// The seeded stick takes three clusters: two folders and a file.

func TestCapacityCountsClustersAndBothCopies(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		big := make([]byte, cluster+1)
		s.SetCapacity(5*cluster - 1)
		for _, err := range []error{s.WriteFile("a/../b", big), stream(s, "b", big, 1000), s.MkdirAll("b/c"), s.WriteFile("PSP/Save.bin", big)} {
			wantCause(t, "two clusters", err, memstick.ErrFull)
			if !strings.HasSuffix(fmt.Sprint(err), ": memory stick is full (need 64 KiB, 32 KiB free)") {
				t.Errorf("the error is %q", err)
			}
		}
		wantTree(t, s.FS(), seeded)
		must(t, s.WriteFile("b", big[:cluster]))
		wantCause(t, "replace", s.WriteFile("b", big[:1]), memstick.ErrFull)
		play(t, s, "write empty", "mkdir PSP", "remove b", "write PSP/Save.bin new")
		s.SetCapacity(0)
		must(t, s.WriteFile("b", big))
	})
}

func TestUnfinishedFileTakesRoomUntilDiscarded(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		s.SetCapacity(4 * cluster)
		w := create(t, s, "a", "1")
		wantCause(t, "beside it", s.WriteFile("b", []byte("2")), memstick.ErrFull)
		w.Discard()
		play(t, s, "write b 2")
	})
}
