// Package gocmd runs the go command, whose own words explain a failure best.
package gocmd

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// CheckInstalled fails, and says where to get Go, if there is no go command.
func CheckInstalled() error {
	if _, err := exec.LookPath("go"); err != nil {
		return fmt.Errorf("games are built with Go, from https://go.dev/dl: %w", err)
	}
	return nil
}

// ProgramPath returns where in dir to put a program of the given name, so that this system runs it.
func ProgramPath(dir, name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(dir, name)
}

// Output runs cmd and returns what it printed, even if it fails. The error is then
// its complaint, if it made one.
func Output(cmd *exec.Cmd) ([]byte, error) {
	var complaint strings.Builder
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil && complaint.Len() > 0 {
		err = errors.New(strings.TrimSpace(complaint.String()))
	}
	return out, err
}
