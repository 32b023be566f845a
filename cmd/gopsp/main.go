// Gopsp starts games for the gopsp handheld, reloads them as they change, and
// packages them for players.
//
// Usage:
//
//	gopsp command [arguments]
//
// Run "gopsp help" for the commands, or see docs/reference/commands.md. The exit
// status is 0 on success, 1 on failure, and 2 for a wrong call.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/gopsp/gopsp/internal/suggest"
)

// A command is one thing that the tool does.
type command struct {
	name    string
	args    string // as in its usage line
	summary string // for the list of commands
	help    string

	// run declares its flags and calls parse before it does anything else.
	run func(ctx context.Context, c *call) error
}

func commands() []command {
	return []command{
		{"new", "[-engine DIR] DIR", "make a small game, with tests, to start from", newHelp, runNew},
		{"run", "[package] [game flags]", "run a game, and reload it in place at every save", runHelp, runRun},
		{"review", "[folder] [-port N]", "show the golden pictures that changed, and accept them", reviewHelp, runReview},
		{"build", "[package] [-os LIST] [-o DIR]", "package a game for Windows, macOS, Linux, the web and handhelds", buildHelp, runBuild},
		{"web", "[package] [-o DIR] [-serve]", "turn a game into a static web site", webHelp, runWeb},
		{"trace", "FILE [package] [-o FILE] [-- game flags]", "turn a recording or a script into a page to step through", traceHelp, runTrace},
		{"doctor", "", "say what is missing for a window, sound, a pad or a video", doctorHelp, runDoctor},
		{"version", "", "print the tool's version", versionHelp, runVersion},
	}
}

func main() {
	const hangUp = syscall.Signal(1) // the terminal was closed; not every system names it
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, hangUp)
	// A second signal kills the tool. A second hang-up does not, because closing a terminal
	// sends two: one from the shell, and one from the system.
	context.AfterFunc(ctx, stop)
	signal.Notify(make(chan os.Signal, 1), hangUp)
	os.Exit(execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// execute runs a command line, and returns the exit status.
func execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		listCommands(stderr)
		return 2
	}
	name, args := args[0], args[1:]
	switch name {
	case "help", "-h", "-help", "--help":
		if len(args) == 0 || args[0] == "help" {
			listCommands(stdout)
			return 0
		}
		name, args = args[0], []string{"-h"}
	case "-version", "--version":
		name = "version"
	}
	cmd, err := findCommand(name)
	if err != nil {
		fmt.Fprintf(stderr, "gopsp: %v\nRun 'gopsp help' for the commands.\n", err)
		return 2
	}

	c := newCall(cmd, args, stdout, stderr)
	err = cmd.run(ctx, c)
	_, wrongCall := errors.AsType[usageError](err)
	status, hasStatus := errors.AsType[exitStatus](err)
	switch {
	case err == nil:
		return 0
	case hasStatus:
		return int(status)
	case errors.Is(err, flag.ErrHelp):
		c.printHelp()
		return 0
	case wrongCall:
		fmt.Fprintf(stderr, "gopsp %s: %v\n%s\nRun 'gopsp help %[1]s' for more.\n", name, err, c.usage())
		return 2
	case ctx.Err() != nil:
		err = errors.New("interrupted")
	}
	fmt.Fprintf(stderr, "gopsp %s: %v\n", name, err)
	return 1
}

func findCommand(name string) (command, error) {
	var names []string
	for _, cmd := range commands() {
		if cmd.name == name {
			return cmd, nil
		}
		names = append(names, cmd.name)
	}
	return command{}, suggest.Unknown("command", name, append(names, "help"))
}

func listCommands(w io.Writer) {
	fmt.Fprint(w, "Gopsp is the tool of the gopsp handheld.\n\nusage: gopsp command [arguments]\n\n")
	for _, cmd := range commands() {
		fmt.Fprintf(w, "  %-8s %s\n", cmd.name, cmd.summary)
	}
	fmt.Fprint(w, "\nRun 'gopsp help COMMAND' for more. To begin: gopsp new mygame\n")
}
