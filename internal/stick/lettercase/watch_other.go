//go:build !linux

package lettercase

import "os"

// A watcher does nothing here. Windows and macOS as a rule ignore letter case
// themselves, so a name that an index lacks is found all the same.
type watcher struct{}

func (*watcher) watch(*os.Root, string) string     { return "" }
func (*watcher) drain(func(dir, name string)) bool { return true }
func (*watcher) stop()                             {}
