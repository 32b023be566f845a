package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/ship"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/target"
	"github.com/gopsp/gopsp/internal/script"
)

const buildHelp = `Build packages a game for players, as one zip file for each system. It needs only Go,
and builds for every system on any of them. The package is the current folder unless
one is named.

  windows     an .exe, with the game's icon and version
  macos       an .app for both kinds of processor
  linux       the program, its icon and a .desktop file; also for a Steam Deck
  web         a site to upload to itch.io
  portmaster  a port for 64-bit ARM handhelds, with a screenshot

The game is first run here with no window, to learn its Name, ID, Version and Icon. The
port's screenshot is the game's picture after two seconds, or at the end of -do or -script.

A package is a release: rewind, freeze, step, fast-forward and statistics are off, unless
the game names them in launcher.Options.Keep.`

func runBuild(ctx context.Context, c *call) error {
	config := ship.Config{Progress: c.stdout, Warn: c.warn}
	var lists []string
	c.flags.Func("os", "build for the systems in this `LIST`, such as windows,web (default all)", func(list string) error {
		lists = append(lists, list)
		return nil
	})
	c.flags.StringVar(&config.Dir, "o", "dist", "write the archives to `DIR`")
	c.flags.BoolVar(&config.Debug, "debug", false, "build for testers, with rewind and the other hotkeys; the archives' names end in -debug")
	commands := c.flags.String("do", "", "take the port's screenshot after these `COMMANDS`, such as \"tap start; wait 300\"")
	file := c.flags.String("script", "", "take the port's screenshot after the script or recording in `FILE`")
	args, err := c.parse(len(c.args))
	if err != nil {
		return err
	}
	if err := checkOnePackage(args); err != nil {
		return err
	}
	if len(lists) == 0 {
		lists = []string{"all"}
	}
	if len(args) == 1 {
		config.Package = args[0]
	}
	if config.Targets, err = target.Select(strings.Join(lists, ",")); err != nil {
		return usageError("-os: " + err.Error())
	}
	hasPort := slices.ContainsFunc(config.Targets, func(t target.Target) bool { return t.Name == target.PortMaster })
	switch {
	case config.Dir == "":
		return usageError("-o needs the name of a folder")
	case *commands+*file != "" && !hasPort:
		return usageError("-do and -script choose the screenshot of a port: add portmaster to -os")
	}
	if config.Play, err = playFlags(*commands, *file); err != nil {
		return err
	}
	return ship.Build(ctx, config)
}

// checkOnePackage fails unless args name at most one package. It explains the mistake in
// "build windows" and in "build -os linux web".
func checkOnePackage(args []string) error {
	for i, arg := range args {
		_, selectErr := target.Select(arg)
		_, statErr := os.Stat(arg)
		namesSystems, isFile := selectErr == nil, statErr == nil
		switch {
		case namesSystems && !isFile:
			return usageError(fmt.Sprintf("%q is not a package: name systems after -os, with commas, as in -os windows,web", arg))
		case i > 0:
			return usageError(fmt.Sprintf("unexpected argument %q", arg))
		}
	}
	return nil
}

// playFlags returns the flags that take a game to its screenshot. It checks the script now,
// so that a mistake in it is reported before the slow build.
func playFlags(commands, file string) ([]string, error) {
	switch {
	case commands != "" && file != "":
		return nil, usageError("use -do or -script, not both")
	case commands != "":
		if _, err := script.Parse("-do", commands); err != nil {
			return nil, usageError(err.Error())
		}
		return []string{"-do=" + commands}, nil
	case file != "":
		input, err := script.Load(file)
		if err != nil {
			return nil, err
		}
		path, err := filepath.Abs(file) // the game runs in another folder
		return []string{playFlag(input, path)}, err
	}
	return []string{"-frames=120"}, nil
}

// playFlag returns the flag with which a game plays the script or recording that is in a file.
func playFlag(input *script.Script, file string) string {
	if input.IsRecording {
		return "-replay=" + file
	}
	return "-script=" + file
}
