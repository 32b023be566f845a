#!/bin/sh
# Makes the MP3 files here, with SoX and LAME: 0.4 s at half of full scale, of
# 440 Hz on the left and 660 Hz on the right, or of 440 Hz in mono.
set -eu
cd "$(dirname "$0")"

tone() {
	sox -D -n -r "$2" -c "$3" -b 16 tone.wav synth 0.4 $waves vol 0.5
	name=$1
	shift 3
	lame --quiet --scale 1 "$@" tone.wav "$name"
	rm tone.wav
}

waves='sine 440 sine 660'
tone cbr.mp3 44100 2 -b 128
tone vbr48.mp3 48000 2 -V 4 -p --add-id3v2 --tt Tone
waves='sine 440'
tone mono22.mp3 22050 1 -b 56
tone untagged.mp3 22050 1 -b 32 -t
