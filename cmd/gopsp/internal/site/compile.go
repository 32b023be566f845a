package site

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// compile returns the WebAssembly program of a main package.
func compile(ctx context.Context, pkg string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "gopsp-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the system clears what is left
	path := filepath.Join(dir, "game.wasm")
	if _, err := goCommand(ctx, "build", "-trimpath", "-ldflags=-s -w", "-o", path, "--", pkg); err != nil {
		return nil, fmt.Errorf("cannot build %s for the browser: %w", pkg, err)
	}
	program, err := os.ReadFile(path)
	if err == nil && !bytes.HasPrefix(program, []byte("\x00asm")) {
		return nil, fmt.Errorf("%s is not a main package: name the one that calls launcher.Main", pkg)
	}
	return program, err
}

// supportScript returns wasm_exec.js, which must come from the toolchain that
// compiled the program.
func supportScript(ctx context.Context) ([]byte, error) {
	root, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return nil, fmt.Errorf("cannot find Go's wasm_exec.js: %w", err)
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}

func goCommand(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil && complaint.Len() > 0:
		return "", fmt.Errorf("%w\n%s", err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(out)), err
}
