// Compare times the scenes of bench/scenes.md with gopsp, SDL2 and pixman on one
// thread, and prints a Markdown table. It fails if gopsp's picture of a scene is
// not the peers'. Run it with "make bench".
//
//	compare -peers PROGRAM [-rounds N] [SCENE...]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gopsp/gopsp/bench/internal/scene"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func main() {
	program := flag.String("peers", "bin/peers", "the `program` built from bench/peers/peers.c")
	rounds := flag.Int("rounds", 8, "how many times each renderer is timed on each scene")
	flag.Parse()
	runtime.GOMAXPROCS(1)
	if err := run(*program, *rounds, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

// A row is a scene and its best times so far, in microseconds a frame.
type row struct {
	name                string
	basic               bool // it counts towards the mean
	frame               scene.Frame
	gopsp, sdl2, pixman float64
}

func run(program string, rounds int, names []string) error {
	if rounds < 1 {
		return errors.New("-rounds must be at least 1")
	}
	rows, err := choose(names)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "gopsp-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	// Rounds are interleaved so that a busy spell does not hit one renderer alone.
	s := screen.New()
	for range rounds {
		for _, r := range rows {
			sdl2, pixman, err := timePeers(program, dir, r.name)
			if err != nil {
				return err
			}
			s.Clear(screen.Black)
			r.gopsp = min(r.gopsp, measure(s, r.frame))
			r.sdl2, r.pixman = min(r.sdl2, sdl2), min(r.pixman, pixman)
			if err := checkPicture(s.Image(), dir, r.name); err != nil {
				return err
			}
		}
	}
	printTable(os.Stdout, rows)
	return nil
}

// choose returns a row for each named scene or, with no names, for all.
func choose(names []string) ([]*row, error) {
	var rows []*row
	var known []string
	for i, sc := range scene.All() {
		known = append(known, sc.Name)
		if len(names) == 0 || slices.Contains(names, sc.Name) {
			never := math.Inf(1)
			rows = append(rows, &row{sc.Name, i < len(scene.Basic()), sc.New(), never, never, never})
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("no scene named %q; the scenes are %s", name, strings.Join(known, ", "))
		}
	}
	return rows, nil
}

// measure draws batches of at least 2 ms for 30 ms, as peers.c does, and returns
// the microseconds a frame of the best one.
func measure(s *screen.Screen, frame scene.Frame) float64 {
	frame(s)
	s.Flush()
	best := math.Inf(1)
	for end := time.Now().Add(30 * time.Millisecond); time.Now().Before(end); {
		start, frames := time.Now(), 0.0
		var took time.Duration
		for took < 2*time.Millisecond {
			frame(s)
			s.Flush()
			frames++
			took = time.Since(start)
		}
		best = min(best, float64(took)/float64(time.Microsecond)/frames)
	}
	return best
}

// printTable prints the basic scenes and their mean, and then the others.
func printTable(w io.Writer, rows []*row) {
	fmt.Fprintln(w, "| Scene | gopsp, µs | SDL2, µs | pixman, µs | Faster peer / gopsp |")
	fmt.Fprintln(w, "|---|--:|--:|--:|--:|")
	product := 1.0
	for i, r := range rows {
		ratio := min(r.sdl2, r.pixman) / r.gopsp
		product *= ratio
		fmt.Fprintf(w, "| `%s` | %.1f | %.1f | %.1f | %.2f |\n", r.name, r.gopsp, r.sdl2, r.pixman, ratio)
		if r.basic && (i+1 == len(rows) || !rows[i+1].basic) {
			fmt.Fprintf(w, "| Geometric mean | | | | **%.2f** |\n", math.Pow(product, 1/float64(i+1)))
		}
	}
}
