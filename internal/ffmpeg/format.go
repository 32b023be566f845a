// Package ffmpeg makes videos with the ffmpeg that is on the PATH.
package ffmpeg

import (
	"slices"
	"strings"
)

// A Format is a kind of video, in the form that browsers and phones play.
type Format struct {
	Name         string   // of ffmpeg's muxer, and also the file's extension
	video, audio []string // the encoder, and its options
	muxing       []string
}

// The formats. The slower presets take two to five times as long for one decibel more.
var (
	MP4 = Format{
		Name:   "mp4",
		video:  strings.Fields("libx264 -preset veryfast -crf 18 -profile:v high"),
		audio:  strings.Fields("aac -b:a 192k"),
		muxing: strings.Fields("-movflags +faststart"), // it plays while it downloads
	}
	WebM = Format{
		Name:  "webm",
		video: strings.Fields("libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 28 -b:v 0"),
		audio: strings.Fields("libopus -b:a 160k -ar 48000"),
	}
)

// ListEncoders is the arguments with which ffmpeg prints what [Format.Lacks] reads.
var ListEncoders = []string{"-hide_banner", "-encoders"}

// Lacks returns an encoder that f needs and that is not in ffmpeg's list, or "".
func (f Format) Lacks(list string) string {
	have := strings.Fields(list)
	for _, encoder := range []string{f.video[0], f.audio[0]} {
		if !slices.Contains(have, encoder) {
			return encoder
		}
	}
	return ""
}

// Install returns the command that installs ffmpeg on a system, named as by runtime.GOOS. For
// Linux it gives Debian's.
func Install(system string) string {
	switch system {
	case "darwin":
		return "brew install ffmpeg"
	case "windows":
		return "winget install Gyan.FFmpeg"
	}
	return "sudo apt-get install ffmpeg"
}
