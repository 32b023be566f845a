package ffmpeg

import "syscall"

// apartFromTerminal keeps the Ctrl+C that ends a game from ending its film too, and opens no console.
func apartFromTerminal() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP, HideWindow: true}
}
