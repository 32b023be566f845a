#!/usr/bin/env bash
# Builds for the systems that the tests do not run on: the window and a game for
# Windows, with MinGW, and all that needs no cgo, tests included, for Windows, macOS
# and the browser. It runs nothing that it builds.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/install-packages.sh platforms
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

# without_cgo GOOS GOARCH PACKAGE... vets the packages, and links a game.
without_cgo() (
	echo "-- $1/$2"
	export GOOS=$1 GOARCH=$2 CGO_ENABLED=0
	go vet "${@:3}"
	go build -ldflags=-w -o "$out/hello-$1" ./samples/hello
)

without_cgo windows amd64 ./...
without_cgo darwin arm64 ./...
js=$(scripts/list-packages.sh js)
# shellcheck disable=SC2086 # one word for each package
without_cgo js wasm $js

echo "-- windows/amd64, with the window"
export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc
go vet ./handheld/window
go build -ldflags=-w -o "$out/hello.exe" ./samples/hello
if ! grep -q glfwCreateWindow "$out/hello.exe"; then
	echo "The game for Windows was built without the window." >&2
	exit 1
fi
