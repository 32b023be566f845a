//go:build generate

package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/samples/internal/synth"
	"github.com/gopsp/gopsp/speaker"
)

const sampleRate = speaker.SampleRate / 2

func writeSounds() {
	intros := map[string][]float64{"village": render(villageIntro())}
	for name, song := range music() {
		writeMusic(name, intros[name], render(song))
	}
	writeOgg("sea", sea(), 0.1)
	writeOgg("birds", reverbLoop(render(birds())), 0.06)
	writeOgg("drips", reverbLoop(render(drips())), 0.1)
	for name, e := range effects() {
		writeOgg(name, render(e.song), e.peak)
	}
}

// writeMusic writes an introduction, which may be empty, and a tune that repeats. The loop starts
// two seconds into the tune, where what echoes is the same the first time round as later, and it
// ends short of the file's end, which the encoder blurs.
func writeMusic(name string, intro, tune []float64) {
	const peak, echo, margin = 0.32, 2 * sampleRate, sampleRate / 10
	writeOgg(name, reverb(slices.Concat(intro, tune, tune[:echo+margin])), peak,
		"-c", fmt.Sprint("LOOPSTART=", len(intro)+echo), "-c", fmt.Sprint("LOOPLENGTH=", len(tune)))
}

func rests(n int) string { return " " + strings.Repeat(". ", n) }

// render returns a song in mono at half its rate.
func render(song *synth.Song) []float64 {
	samples := make([]speaker.Sample, song.Len())
	check(song.ReadAt(samples, 0))
	levels := make([]float64, len(samples)/2)
	for i := range levels {
		levels[i] = float64(samples[2*i].Left) + float64(samples[2*i+1].Left)
	}
	return levels
}

// reverb adds a room: four echoes, each duller at every repeat.
func reverb(dry []float64) []float64 {
	out := slices.Clone(dry)
	for _, delay := range []int{1493, 2011, 2803, 3833} {
		echo, level := make([]float64, len(dry)), 0.0
		for i := delay; i < len(dry); i++ {
			level += (dry[i-delay] + 0.55*echo[i-delay] - level) * 0.4
			echo[i] = level
			out[i] += 0.13 * level
		}
	}
	return out
}

// reverbLoop is reverb in which the end echoes into the start.
func reverbLoop(dry []float64) []float64 { return reverb(slices.Concat(dry, dry))[len(dry):] }

// sea returns one wave: noise that grows louder and brighter, and draws back.
func sea() []float64 {
	levels, level := make([]float64, 5*sampleRate), 0.0
	for n := range 2 * len(levels) { // twice, so that the filter ends as it starts
		i := n % len(levels)
		swell := math.Pow(math.Sin(math.Pi*math.Pow(float64(i)/float64(len(levels)), 0.7)), 2)
		level += (hash(i, 0, 0) - 0.5 - level) * (0.04 + 0.12*swell)
		levels[i] = level * (0.5 + 0.5*swell)
	}
	return levels
}

// writeOgg encodes levels, scaled so that the loudest is peak of full scale.
func writeOgg(name string, levels []float64, peak float64, options ...string) {
	gain := peak * math.MaxInt16 / max(slices.Max(levels), -slices.Min(levels))
	var pcm []byte
	for _, v := range levels {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(v*gain)))
	}
	cmd := exec.Command("oggenc", append(options, "--quiet", "--raw", "--raw-chan=1", fmt.Sprint("--raw-rate=", sampleRate),
		"--quality=0", "--serial=1", "-o", filepath.Join(outDir, name+".ogg"), "-")...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(pcm), os.Stderr
	check(cmd.Run())
}
