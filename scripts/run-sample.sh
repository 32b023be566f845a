#!/bin/sh
# Runs a sample in a window or, with no display, headless.
set -eu
cd "$(dirname "$0")/.."

sample=${1:-hello}
if [ ! -f "samples/$sample/main.go" ]; then
	printf 'no sample named "%s"; the samples are:\n' "$sample" >&2
	for main in samples/*/main.go; do
		printf '  %s\n' "$(basename "$(dirname "$main")")" >&2
	done
	exit 2
fi

case $(uname -s) in
Darwin | MINGW* | MSYS* | CYGWIN*) display=native ;;
*) display=${DISPLAY:-} ;;
esac

if [ -n "$display" ]; then
	scripts/install-packages.sh window
	exec go run "./samples/$sample" -memstick ms0
fi

echo "No display: playing Triangle, Cross headless."
set -- -headless -memstick ms0 -do "tap triangle; tap cross"
# Hello World saves a picture on Triangle. Other samples need not.
if [ "$sample" != hello ]; then
	set -- "$@" -screenshot "ms0/$sample.png"
fi
CGO_ENABLED=0 exec go run "./samples/$sample" "$@"
