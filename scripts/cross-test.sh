#!/usr/bin/env bash
# Shows that every machine gets the same bits: runs the tests that pin them on
# each target, and looks for fused multiply-adds in an arm64 build. It needs an
# amd64 Linux with AVX2. Arguments replace the list of packages.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(
	./engine/...
	./geom
	./internal/raster
	./launcher/internal/capture
	./replay
	./samples/blocks
	./samples/shooter
	./screen480x272
	./speaker/...
)
if (($#)); then
	packages=("$@")
fi

scripts/install-packages.sh cross
export CGO_ENABLED=0
failed=()

# check NAME COMMAND...
check() {
	echo "-- $1"
	"${@:2}" || failed+=("$1")
}

# target NAME [FLAG...] runs the tests with flags for go test.
target() {
	check "$1" go test -short "${@:2}" "${packages[@]}"
}

# The compiler's listing, unlike a linked program, also holds the functions
# that nothing calls. It names the line of each instruction.
unfused() {
	local product listing
	mapfile -t product < <(go list ./... | grep -Ev '^[^/]+/[^/]+/[^/]+/(bench|e2e)(/|$)')
	if ! listing=$(GOARCH=arm64 go build -gcflags=-S "${product[@]}" 2>&1); then
		GOARCH=arm64 go build "${product[@]}"
		return 1
	fi
	if ! grep -qw FMULD <<<"$listing"; then
		echo "The compiler's listing has no multiplications: has its format changed?" >&2
		return 1
	fi
	if grep -E $'\tFN?M(ADD|SUB)[SD]\t' <<<"$listing" | grep -oE '\([^)]*\.go:[0-9]+' | cut -c2- | sort -u | grep . >&2; then
		echo "These lines fuse a multiply and an add. Write float64(a*b) + c, and float64(a/2) + c." >&2
		return 1
	fi
}

# Node's loader has room for only a few kilobytes of environment.
node="env -i 'PATH=$PATH' 'GOPSP_REFERENCE_DIR=${GOPSP_REFERENCE_DIR:-}' '$(go env GOROOT)/lib/wasm/go_js_wasm_exec'"

target purego -tags purego
GOAMD64=v3 target GOAMD64=v3
target "AVX2 off" -exec "env GODEBUG=cpu.avx2=off"
GOARCH=arm64 target arm64 -exec qemu-aarch64
GOOS=js GOARCH=wasm target wasm -exec "$node"
check "no fused multiply-add" unfused

if ((${#failed[@]})); then
	printf 'Failed: %s\n' "${failed[@]}" >&2
	exit 1
fi
