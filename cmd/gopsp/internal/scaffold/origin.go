package scaffold

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
)

// An Origin says where a build of the tool came from. At most one field is set.
// Neither is for a clone that was built with -trimpath.
type Origin struct {
	Version string // of the module that the go command downloaded
	Dir     string // of the clone, at the time of the build
}

// Self returns the origin of the running program.
func Self() Origin {
	// A clone's build has a version too, from its commit, but no proxy need know
	// that one. Only a download has a checksum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" && info.Main.Replace == nil {
		return Origin{Version: info.Main.Version}
	}
	if _, file, _, _ := runtime.Caller(0); filepath.IsAbs(file) {
		return Origin{Dir: filepath.Join(filepath.Dir(file), "..", "..", "..", "..")}
	}
	return Origin{}
}

// Engine returns the engine that the tool was built from. In place of a clone that
// is unknown or gone, it takes one that holds the current folder.
func (o Origin) Engine(ctx context.Context) (*Engine, error) {
	if o.Version != "" {
		return published(ctx, o.Version)
	}
	lost := errors.New("this gopsp was built with -trimpath, so it does not know where its clone is")
	if o.Dir != "" {
		if _, err := os.Stat(filepath.Join(o.Dir, "go.mod")); err == nil {
			return Clone(ctx, o.Dir)
		}
		lost = fmt.Errorf("this gopsp was built from a clone that is no longer in %s", o.Dir)
	}
	dir, err := os.Getwd()
	for last := ""; err == nil && dir != last; last, dir = dir, filepath.Dir(dir) {
		if e, err := Clone(ctx, dir); err == nil {
			return e, nil
		}
	}
	return nil, lost
}
