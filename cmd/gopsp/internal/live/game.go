package live

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/gopsp/gopsp/internal/handover"
)

// A game is one build, running.
type game struct {
	cmd    *exec.Cmd
	folder handover.Folder
	orders io.Writer
	ended  chan struct{}
}

func (r *runner) start(program string) (*game, error) {
	if err := r.folder.SetPhase(handover.Silent); err != nil {
		return nil, err
	}
	cmd := exec.Command(program, r.Args...)
	cmd.Env = append(os.Environ(), r.folder.Env())
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = r.Stdout, r.Stderr, time.Second
	orders, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	g := &game{cmd, r.folder, orders, make(chan struct{})}
	go func() {
		_ = cmd.Wait() // the outcome is in ProcessState
		discard(program)
		close(g.ended)
	}()
	return g, nil
}

// stop ends the game, and reports whether it hung and had to be killed.
func (g *game) stop(order handover.Order) (hung bool) {
	fmt.Fprintln(g.orders, order)
	// A game that reads no orders is interrupted. It first gets a moment, in case the user's own
	// Ctrl+C has reached it: a second one would kill it.
	if g.folder.Phase() == handover.Silent && !g.endsWithin(time.Second/2) && g.folder.Phase() == handover.Silent {
		_ = interrupt(g.cmd.Process) // fails only if it has ended
	}
	if g.endsWithin(handover.Grace) {
		return false
	}
	_ = g.cmd.Process.Kill() // likewise
	<-g.ended
	return true
}

func (g *game) endsWithin(d time.Duration) bool {
	select {
	case <-g.ended:
		return true
	case <-time.After(d):
		return false
	}
}

// status returns the exit status of a game that has ended: 1 if it was killed.
func (g *game) status() int {
	if !g.cmd.ProcessState.Exited() {
		return 1
	}
	return g.cmd.ProcessState.ExitCode()
}

// interrupt asks p to end or, on a system with no way to ask, kills it.
func interrupt(p *os.Process) error {
	if p.Signal(os.Interrupt) == nil {
		return nil
	}
	return p.Kill()
}
