//go:build !(darwin || dragonfly || freebsd || linux || netbsd || openbsd)

package folder

import "os"

func tryLock(*os.File) lockResult { return lockUnsupported }
