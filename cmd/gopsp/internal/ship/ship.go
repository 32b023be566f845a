// Package ship turns a game's source into an archive for each system.
package ship

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/archive"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/compile"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/describe"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/icon"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/licenses"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/target"
	"github.com/gopsp/gopsp/internal/hostfile"
)

// runLimit is how long a game may take to reach its screenshot. Most take under a second.
const runLimit = time.Minute

// A Config says what to package, and where.
type Config struct {
	Package string // as [compile.Open] takes it
	Dir     string // for the archives; it is created if missing
	Targets []target.Target
	Debug   bool     // keep what a release turns off
	Play    []string // the game's flags that lead to its screenshot

	Progress io.Writer // gets a line as each step begins, and one for each archive
	Warn     func(text string)
}

// A job is one call of [Build].
type job struct {
	Config
	source *compile.Source
	warned []string
}

// Build writes an archive for each target in turn. An older archive is replaced only by a
// whole new one. Build stops at the first failure.
func Build(ctx context.Context, c Config) error {
	if err := checkFolder(c.Dir); err != nil {
		return err
	}
	source, err := compile.Open(ctx, c.Package)
	if err != nil {
		return err
	}
	defer source.Close()
	j := &job{Config: c, source: source}
	game, err := j.describe(ctx)
	if err != nil {
		return err
	}
	for i, t := range c.Targets {
		if err := j.pack(ctx, game, t, fmt.Sprintf("[%d/%d] %s", i+1, len(c.Targets), t.Name)); err != nil {
			return err
		}
	}
	return nil
}

// checkFolder fails if the archives cannot be written to dir, so that the author need not wait
// minutes to learn of it. It creates nothing.
func checkFolder(dir string) error {
	nearest := filepath.Clean(dir)
	info, err := os.Stat(nearest)
	for err != nil && nearest != filepath.Dir(nearest) {
		nearest = filepath.Dir(nearest)
		info, err = os.Stat(nearest)
	}
	if err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a folder for the archives", nearest)
	}
	if refusal, ok := errors.AsType[*fs.PathError](hostfile.Check(filepath.Join(nearest, "gopsp-archive"))); ok {
		return fmt.Errorf("cannot write the archives to %s: %w", dir, refusal.Err)
	}
	return nil
}

func (j *job) compile(ctx context.Context, p compile.Platform) (compile.Program, error) {
	if !j.Debug {
		p.Tags = append([]string{"shipped"}, p.Tags...)
	}
	program, err := j.source.Build(ctx, p)
	j.warn(program.Warnings()...)
	return program, err
}

// warn gives each warning once, though every target may lead to it.
func (j *job) warn(warnings ...string) {
	for _, text := range warnings {
		if !slices.Contains(j.warned, text) {
			j.warned = append(j.warned, text)
			j.Warn(text)
		}
	}
}

// describe builds the game for this machine, and runs it to learn what its packages need.
func (j *job) describe(ctx context.Context) (target.Game, error) {
	fmt.Fprintln(j.Progress, "Building the game and trying it here")
	program, err := j.compile(ctx, j.source.Host("headless"))
	if err != nil {
		return target.Game{}, err
	}
	workDirs := []string{program.Main().Dir}
	if here, err := os.Getwd(); err == nil && here != workDirs[0] {
		workDirs = append(workDirs, here)
	}
	r, err := describe.Game(ctx, describe.Run{Program: program.Data, Play: j.Play, Limit: runLimit, WorkDirs: workDirs})
	if err != nil {
		return target.Game{}, err
	}
	if r.HostAssets {
		j.warn("Game.Res reads this computer's folders, whose files are not in the package: embed them with //go:embed")
	}
	if r.EmptyDirErr != nil {
		j.warn(fmt.Sprint("the game needs files that are not in the package. In an empty folder, as on a player's computer, ", r.EmptyDirErr))
	}

	game := target.Game{Name: r.Name, ID: r.ID, Version: r.Version, Icon: icon.Default(), Screenshot: r.Screenshot, Debug: j.Debug}
	if r.Icon != nil {
		if game.Icon, err = icon.Decode(r.Icon); err != nil {
			return target.Game{}, fmt.Errorf("Game.Icon: %w", err)
		}
	}
	for _, field := range []struct {
		name, standIn string
		isMissing     bool
	}{
		{"ID", game.Slug(), r.ID == ""},
		{"Version", target.NoVersion, r.Version == ""},
		{"Icon", "a picture of a handheld", r.Icon == nil},
	} {
		if field.isMissing {
			fmt.Fprintf(j.Progress, "Game.%s is not set: using %s\n", field.name, field.standIn)
		}
	}
	return game, nil
}

// pack writes the archive of one target. Its lines of progress begin with step.
func (j *job) pack(ctx context.Context, game target.Game, t target.Target, step string) error {
	build := target.Build{GoRoot: j.source.GoRoot()}
	var programs []compile.Program
	for _, p := range t.Platforms {
		fmt.Fprintf(j.Progress, "%s: compiling for %s/%s\n", step, p.OS, p.Arch)
		program, err := j.compile(ctx, p)
		if err != nil {
			return err
		}
		programs, build.Programs = append(programs, program), append(build.Programs, program.Data)
	}
	text, warnings, err := licenses.Gather(build.GoRoot, programs...)
	if err != nil {
		return err
	}
	build.Licenses = text
	j.warn(warnings...)

	files, err := t.Files(game, build)
	if err != nil {
		return err
	}
	data, err := archive.Zip(files)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	path := filepath.Join(j.Dir, game.ArchiveName(t.Name))
	if err := hostfile.Write(path, data); err != nil {
		return err
	}
	fmt.Fprintf(j.Progress, "%s: wrote %s (%.2f MB)\n", step, path, float64(len(data))/1e6)
	return nil
}
