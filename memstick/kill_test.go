package memstick_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/gopsp/gopsp/memstick"
)

// writerEnv names the folder in which the test program runs writeUntilKilled.
const writerEnv = "GOPSP_TEST_WRITER"

func version(n int) []byte { return bytes.Repeat(fmt.Appendf(nil, "%8d", n), 4000+n%7*1000) }

// writeUntilKilled writes version after version, whole and in parts by turns,
// and prints the number of each once it is written.
func writeUntilKilled(dir string) error {
	s, err := memstick.Open(dir)
	for n := 0; err == nil; n++ {
		if n%2 == 0 {
			err = s.WriteFile("save", version(n))
		} else {
			err = stream(s, "save", version(n), 4096)
		}
		if err == nil {
			_, err = fmt.Println(n)
		}
	}
	return err
}

// killWriter kills a writer some time after its first version, and returns the
// last version that it printed.
func killWriter(t *testing.T, dir string, after time.Duration) (last int) {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), writerEnv+"="+dir), &stderr
	out, err := cmd.StdoutPipe()
	must(t, errors.Join(err, cmd.Start()))
	lines := bufio.NewScanner(out)
	started := lines.Scan()
	time.Sleep(after) // picks the moment; nothing depends on how long it takes
	must(t, cmd.Process.Kill())
	for lines.Scan() {
		last, err = strconv.Atoi(lines.Text())
		must(t, err)
	}
	if err := cmd.Wait(); !started || stderr.Len() > 0 {
		t.Fatalf("the writer failed by itself: %v: %s", err, &stderr)
	}
	return last
}

func TestKilledWriterLeavesAWholeFileAndNoStrayListed(t *testing.T) {
	t.Parallel()
	dir, r, midWrite := t.TempDir(), rand.New(rand.NewPCG(1, 2)), 0
	s := open(t, dir)
	for kill := range 200 {
		last := killWriter(t, dir, time.Duration(r.IntN(4000))*time.Microsecond)
		data, err := s.ReadFile("save")
		must(t, err)
		if !bytes.Equal(data, version(last)) && !bytes.Equal(data, version(last+1)) {
			t.Fatalf("kill %d: %d bytes that begin %.8q are neither version %d nor the next", kill, len(data), data, last)
		}
		if names, err := call(s, "readdir /"); names != "save" {
			t.Fatalf("kill %d: listed %q, %v", kill, names, err)
		}
		onHost, err := os.ReadDir(dir)
		must(t, err)
		if hasLocks && len(onHost) > 2 {
			t.Fatalf("kill %d: strays pile up: %v", kill, onHost)
		}
		if len(onHost) > 1 {
			midWrite++
		}
	}
	t.Logf("%d of 200 kills left a temporary file", midWrite)
	if midWrite == 0 {
		t.Error("no kill came during a write")
	}
}
