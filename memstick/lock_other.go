//go:build !(darwin || dragonfly || freebsd || linux || netbsd || openbsd)

package memstick

import "os"

func tryLock(*os.File) lockResult { return lockUnsupported }
