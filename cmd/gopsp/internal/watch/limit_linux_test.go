package watch_test

import (
	"strings"
	"syscall"
	"testing"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/watch"
)

// inotify gives the same error at the limit on its instances as at that on open files.
func TestLimitOnWatchersIsNamed(t *testing.T) {
	var limit syscall.Rlimit
	p := newProject(t, false)
	p.must(syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit))
	p.must(syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Max: limit.Max}))
	_, err := watch.New()
	p.must(syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit))
	if err == nil || !strings.Contains(err.Error(), "fs.inotify.max_user_instances") {
		t.Errorf("got %v, want the name of the limit", err)
	}
}

func TestLimitOnWatchesIsNoFullDisk(t *testing.T) {
	if got := watch.ExplainLimit(syscall.ENOSPC).Error(); !strings.Contains(got, "fs.inotify.max_user_watches") || strings.Contains(got, "space") {
		t.Errorf("got %q, want the name of the limit", got)
	}
}
