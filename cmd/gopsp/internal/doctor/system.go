package doctor

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// A System is a computer, as far as the doctor looks into it.
type System struct {
	OS     string // as runtime.GOOS
	Root   bool   // the user needs no sudo
	Files  fs.FS  // from the top folder; read only on Linux
	Getenv func(name string) string
	Has    func(program string) bool

	// Run runs a program on some input, and returns its output.
	Run func(input, program string, args ...string) (string, error)
}

// Local returns this computer. Its programs are stopped when ctx is done.
func Local(ctx context.Context) System {
	return System{
		OS:     runtime.GOOS,
		Root:   os.Geteuid() == 0,
		Files:  os.DirFS("/"),
		Getenv: os.Getenv,
		Has: func(program string) bool {
			_, err := exec.LookPath(program)
			return err == nil
		},
		Run: func(input, program string, args ...string) (string, error) {
			ctx, cancel := context.WithTimeout(ctx, time.Minute)
			defer cancel()
			cmd := exec.CommandContext(ctx, program, args...)
			cmd.Stdin = strings.NewReader(input)
			out, err := cmd.Output()
			return string(out), err
		},
	}
}

// exists reports whether a file matches any of the patterns.
func (s System) exists(patterns ...string) bool {
	for _, p := range patterns {
		if found, _ := fs.Glob(s.Files, p); len(found) > 0 {
			return true
		}
	}
	return false
}

// succeeds reports whether a command, such as "ccache gcc", runs well with args.
func (s System) succeeds(input, command string, args ...string) bool {
	words := strings.Fields(command)
	if whole := strings.Trim(command, `"'`); len(words) == 0 || s.Has(whole) {
		words = []string{whole}
	}
	_, err := s.Run(input, words[0], append(words[1:], args...)...)
	return err == nil
}
