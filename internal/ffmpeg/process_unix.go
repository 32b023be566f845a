//go:build unix

package ffmpeg

import "syscall"

// apartFromTerminal keeps the Ctrl+C that ends a game from ending its film too.
func apartFromTerminal() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
