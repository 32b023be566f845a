package browser_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
)

// released is the commit that the benchmarks compare with.
const released = "442c824"

// Which of the two trees something belongs to.
const then, now = 0, 1

// trees returns the folders of the released source and of today's.
func trees(b *testing.B) [2]string {
	const root = "../.."
	dir, archive := b.TempDir(), filepath.Join(b.TempDir(), "released.tar")
	if out, err := exec.Command("git", "-C", root, "archive", "-o", archive, released).CombinedOutput(); err != nil {
		b.Skipf("this benchmark needs git and the project's history back to %s: %v\n%s", released, err, out)
	}
	runIn(b, dir, "tar", "-xf", archive)
	return [2]string{then: dir, now: root}
}

// figures returns the numbers in a unit that one benchmark has printed.
func figures(b *testing.B, printed, name, unit string) (all []float64) {
	b.Helper()
	for _, match := range regexp.MustCompile(`(?m)^Benchmark`+name+`\b.*\s(\S+) `+unit).FindAllStringSubmatch(printed, -1) {
		figure, err := strconv.ParseFloat(match[1], 64)
		must(b, err)
		all = append(all, figure)
	}
	if all == nil {
		b.Fatalf("Benchmark%s gave no %s:\n%s", name, unit, printed)
	}
	return all
}
