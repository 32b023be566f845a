//go:build linux

package launcher_test

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestProgressShowsOnlyOnATerminal(t *testing.T) {
	t.Parallel()
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	must(t, err)
	defer func() { must(t, terminal.Close()) }()
	must(t, unix.IoctlSetPointerInt(int(terminal.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPTN)
	must(t, err)
	far, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	must(t, err)

	const script = "film a.gif 50; wait 2000000000" // so long that any machine is still at 0%
	piped, shown := begin(t, command(t, t.TempDir(), "-do", script)), command(t, t.TempDir(), "-do", script)
	piped.await("hello")
	shown.Stderr = far
	must(t, shown.Start())
	must(t, far.Close())
	line, _ := bufio.NewReader(terminal).ReadString('\r')
	must(t, shown.Process.Signal(os.Interrupt))
	must(t, shown.Wait())
	piped.send(os.Interrupt)
	if !strings.HasPrefix(line, "0%, frame ") || !strings.Contains(line, "filming a.gif") {
		t.Errorf("the terminal shows %q", line)
	}
	if printed := piped.wantExit(0); strings.Contains(printed, "\r") {
		t.Errorf("the pipe got %q", printed)
	}
}
