//go:build linux

package desktoptest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// A Process is a program that a test started. It is ended with the test, and its
// output is logged if the test failed.
type Process struct {
	// Dir is the program's working and home folder, empty at first.
	Dir string

	t              testing.TB
	cmd            *exec.Cmd
	stdout, stderr transcript
	exited         chan struct{}
}

// HeedHangUps lets the programs that a test starts get SIGHUP, which they would ignore if
// the tests ran under nohup.
func HeedHangUps() {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // a handler, unlike ignoring, is not inherited
	}
}

// Run starts a program. Of the test's environment it gets only PATH, so it has no
// display or sound card unless env holds one: see [Desktop.Env] and [SoundCard.Env].
func Run(t testing.TB, env []string, program string, args ...string) *Process {
	t.Helper()
	HeedHangUps()
	p := &Process{Dir: t.TempDir(), t: t, cmd: exec.Command(program, args...), exited: make(chan struct{})}
	p.cmd.Dir = p.Dir
	p.cmd.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + p.Dir, "ALSA_CONFIG_PATH=" + os.DevNull, "PULSE_SERVER=unix:" + os.DevNull,
	}, env...)
	p.cmd.Stdout, p.cmd.Stderr = &p.stdout, &p.stderr
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // if the tests crash
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait() // the outcome is in ProcessState
		close(p.exited)
	}()
	t.Cleanup(p.end)
	return p
}

func (p *Process) end() {
	// Ask first, so that an X server removes its socket. Either signal fails
	// only if the process has gone.
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(5 * time.Second):
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
	if p.t.Failed() {
		p.t.Logf("%s: %v\nstdout:\n%s\nstderr:\n%s", filepath.Base(p.cmd.Path), p.cmd.ProcessState, tail(p.Stdout()), tail(p.Stderr()))
	}
}

func tail(text string) string { return text[max(0, len(text)-2000):] }

// Stdout returns what the program has written to its standard output so far.
func (p *Process) Stdout() string { return p.stdout.String() }

// Stderr returns what the program has written to its standard error so far.
func (p *Process) Stderr() string { return p.stderr.String() }

// Eventually is like the function [Eventually], but gives up as soon as the
// program has ended.
func (p *Process) Eventually(check func() error) {
	p.t.Helper()
	Eventually(p.t, func() error {
		p.t.Helper()
		select {
		case <-p.exited:
			if err := check(); err != nil {
				p.t.Fatalf("%s ended: %v", filepath.Base(p.cmd.Path), err)
			}
			return nil
		default:
			return check()
		}
	})
}

// WaitFor waits until the program has printed text, on either stream, n times.
func (p *Process) WaitFor(text string, n int) {
	p.t.Helper()
	p.Eventually(func() error {
		if got := strings.Count(p.Stdout(), text) + strings.Count(p.Stderr(), text); got < n {
			return fmt.Errorf("%q was printed %d times, want %d", text, got, n)
		}
		return nil
	})
}

// Signal sends the program a signal.
func (p *Process) Signal(s os.Signal) {
	p.t.Helper()
	if err := p.cmd.Process.Signal(s); err != nil {
		p.t.Fatal(err)
	}
}

// Suspend stops the program, as Ctrl+Z does, and waits until it has stopped. SIGCONT
// lets it go on.
func (p *Process) Suspend() {
	p.t.Helper()
	p.Signal(syscall.SIGSTOP)
	p.Eventually(func() error {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
		if err == nil && !strings.Contains(string(status), "State:\tT") {
			err = errors.New("the program has not stopped")
		}
		return err
	})
}

// Wait waits for the program to end, and returns its exit status, or -1 if a
// signal killed it.
func (p *Process) Wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatalf("%s is still running after %v", filepath.Base(p.cmd.Path), patience)
	}
	return p.cmd.ProcessState.ExitCode()
}

// A transcript is text that can be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *transcript) Write(b []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(b)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}
