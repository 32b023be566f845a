package launcher

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gopsp/gopsp/launcher/internal/shell"
	"github.com/gopsp/gopsp/memstick"
)

// A console tells the player things, in the terminal and at the foot of the screen. Any
// goroutine may use it, even before there is a screen.
type console struct{ notices shell.Notices }

// notify tells the player some news.
func (c *console) notify(text string) {
	fmt.Println(text)
	c.notices.Add(text)
}

// fail tells the player of an error that does not end the game.
func (c *console) fail(err error) {
	warn(err.Error())
	summary, _, _ := strings.Cut(err.Error(), "\n") // stacks and advice are for the terminal
	c.notices.Add(strings.ToUpper(summary[:1]) + summary[1:])
}

// warn prints a line on standard error, after the program's name.
func warn(text string) { fmt.Fprintf(os.Stderr, "%s: %s\n", filepath.Base(os.Args[0]), text) }

// realPath returns where a file of the memory stick is on the host.
func realPath(stick *memstick.Stick, path string) string {
	if onHost, ok := stick.HostPath(path); ok {
		return onHost
	}
	return path
}
