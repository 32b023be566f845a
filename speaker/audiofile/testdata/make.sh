#!/bin/sh
# Makes the files here, with SoX, LAME and vorbis-tools. A tone is 0.4 s at half of full
# scale, of 440 Hz on the left and 660 Hz on the right, or of 440 Hz in mono.
set -eu
cd "$(dirname "$0")"
trap 'rm -f tone.wav' EXIT

# tone RATE CHANNELS
tone() {
	waves='sine 440'
	[ "$2" = 1 ] || waves='sine 440 sine 660'
	sox -D -n -r "$1" -c "$2" -b 16 tone.wav synth 0.4 $waves vol 0.5
}

mp3() {
	name=$1
	shift
	lame --quiet --scale 1 "$@" tone.wav "$name"
}

tone 44100 2
mp3 cbr.mp3 -b 128
tone 48000 2
mp3 vbr48.mp3 -V 4 -p --add-id3v2 --tt Tone
tone 22050 1
mp3 mono22.mp3 -b 56
mp3 untagged.mp3 -b 32 -t
oggenc --quiet --serial 1 -q 4 -o mono22.ogg tone.wav

# Each of these has a twin that another program decoded. Clicks need both sizes of Vorbis's blocks.
sox -R -D -n -r 44100 -c 2 -b 16 tone.wav synth 0.03 whitenoise sine 660 vol 0.5 pad 0 0.09 repeat 2
oggenc --quiet --serial 2 -q 3 -o clicks.ogg tone.wav
oggdec --quiet -o clicks.ogg.wav clicks.ogg
sox -D tone.wav -e ima-adpcm adpcm.wav trim 0 1500s
sox -D adpcm.wav -b 16 -e signed adpcm.wav.wav
