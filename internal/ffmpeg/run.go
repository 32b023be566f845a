package ffmpeg

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// Rate is a video's frames a second.
const Rate = 60

// Check reports, in one line, why a video of this format cannot be made here.
func (f Format) Check() error {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return fmt.Errorf("a video needs ffmpeg on the PATH: install it, as with %q (.gif and .wav need nothing)", Install(runtime.GOOS))
	}
	var list strings.Builder
	p := newProcess(ListEncoders)
	p.Stdout = &list
	if err := p.explain(p.Run()); err != nil {
		return err
	}
	if encoder := f.Lacks(list.String()); encoder != "" {
		return fmt.Errorf("%s has no %s encoder, which .%s needs: install a full build of ffmpeg", p.Path, encoder, f.Name)
	}
	return nil
}

// A process is one call of ffmpeg.
type process struct {
	*exec.Cmd
	stderr bytes.Buffer
}

func newProcess(arguments ...[]string) *process {
	p := &process{Cmd: exec.Command("ffmpeg", slices.Concat(arguments...)...)} //nolint:noctx // it ends when its input does
	p.Stderr, p.SysProcAttr = &p.stderr, apartFromTerminal()
	return p
}

// explain adds what ffmpeg has said to the error with which it ended.
func (p *process) explain(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(strings.TrimSpace(fmt.Sprintf("ffmpeg failed: %v\n%.1000s", err, &p.stderr)))
}

var quietArguments = strings.Fields("-nostdin -loglevel error -y")

// outputArguments returns the arguments that end a call. They keep dates and random numbers out of
// the file, and "file:" keeps the path from being read as an option or a URL.
func (f Format) outputArguments(path string) []string {
	return []string{"-fflags", "+bitexact", "-flags", "+bitexact", "-f", f.Name, "file:" + path}
}

// Pictures is a silent video in the making.
type Pictures struct {
	process *process
	input   io.WriteCloser
	ended   bool
	err     error // why ffmpeg failed, once it has ended
}

// Begin starts a silent video in the file at path. Its pictures have this size, and are enlarged
// zoom times.
func (f Format) Begin(path string, size image.Point, zoom int) (*Pictures, error) {
	// Players guess the colours of an untagged video by its size. The resolution of colour is halved
	// last, so that at an even zoom each of the game's pixels keeps its own colour.
	filters := strings.Join([]string{
		"scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp", "format=yuv444p",
		fmt.Sprintf("scale=%d:%d:flags=neighbor", size.X*zoom, size.Y*zoom),
		"scale=flags=area", "format=yuv420p",
		"setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1",
	}, ",")
	source := fmt.Sprintf("-f rawvideo -pixel_format rgb0 -video_size %dx%d -framerate %d -i pipe:0", size.X, size.Y, Rate)
	p := newProcess(quietArguments, strings.Fields(source), []string{"-vf", filters, "-c:v"}, f.video, f.outputArguments(path))
	input, err := p.StdinPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		return nil, p.explain(err)
	}
	return &Pictures{process: p, input: input}, nil
}

// Add adds an opaque picture as the next frame.
func (p *Pictures) Add(picture *image.RGBA) error {
	if _, err := p.input.Write(picture.Pix); err != nil {
		return cmp.Or(p.Close(), p.process.explain(err))
	}
	return nil
}

// Close waits until the file is whole.
func (p *Pictures) Close() error {
	if !p.ended {
		_ = p.input.Close() // Wait tells what went wrong
		p.ended, p.err = true, p.process.explain(p.process.Wait())
	}
	return p.err
}

// Abandon ends ffmpeg at once, unless it has ended.
func (p *Pictures) Abandon() {
	_ = p.process.Process.Kill() // it fails only if there is nothing to end
	_ = p.Close()
}

// Join makes the video at path from a silent one and a WAV file. The two are kept apart until
// then, since Windows gives a program only one pipe to read.
func (f Format) Join(path, pictures, sound string) error {
	sources := []string{"-f", f.Name, "-i", "file:" + pictures, "-f", "wav", "-i", "file:" + sound}
	p := newProcess(quietArguments, sources, []string{"-c:v", "copy", "-c:a"}, f.audio, f.muxing, f.outputArguments(path))
	if err := p.Run(); err != nil {
		return p.explain(err)
	}
	info, err := os.Stat(path)
	if err == nil && info.Size() == 0 {
		err = errors.New("it wrote nothing")
	}
	return p.explain(err)
}
