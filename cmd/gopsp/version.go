package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/scaffold"
)

const versionHelp = `Version prints the tool's version, the Go that built it, and its clone if it was
built in one.`

func runVersion(_ context.Context, c *call) error {
	if _, err := c.parse(0); err != nil {
		return err
	}
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		version = info.Main.Version
	}
	fmt.Fprintf(c.stdout, "gopsp %s %s %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if dir := scaffold.Self().Dir; dir != "" {
		fmt.Fprintln(c.stdout, "built in", dir)
	}
	return nil
}
