#!/usr/bin/env bash
# Shows that every machine gets the same bits: runs the tests that pin them on
# each target, and looks for fused multiply-adds in an arm64 build. It needs an
# amd64 Linux with AVX2. Arguments replace the list of packages.
set -euo pipefail
cd "$(dirname "$0")/.."

# What has assembly, or promises exact arithmetic to everything else.
kernels=(./geom ./internal/raster ./screen480x272)
# That, and what has arithmetic or code of its own for some machine.
packages=("${kernels[@]}" ./engine/camera ./engine/font ./engine/scene3d ./engine/tween ./internal/snapshot ./samples/shooter ./speaker)
if (($#)); then
	kernels=("$@")
	packages=("$@")
fi

scripts/install-packages.sh cross
export CGO_ENABLED=0
failed=()

# check NAME COMMAND...
check() {
	local start=$SECONDS
	"${@:2}" || failed+=("$1")
	echo "-- $1: $((SECONDS - start)) s"
}

# The compiler's listing, unlike a linked program, also holds the functions
# that nothing calls. It names the line of each instruction.
unfused() {
	local product listing
	mapfile -t product < <(go list -f '{{if .GoFiles}}{{.ImportPath}}{{end}}' ./... | grep -Ev '^[^/]+/[^/]+/[^/]+/((bench|e2e)(/|$)|cmd/gopsp$)')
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

test=(go test -short -vet=off)
check purego "${test[@]}" -tags purego "${kernels[@]}"
GOAMD64=v3 check GOAMD64=v3 "${test[@]}" "${kernels[@]}"
check "AVX-512 off" "${test[@]}" -exec "env GODEBUG=cpu.avx512f=off" "${kernels[@]}"
check "AVX2 off" "${test[@]}" -exec "env GODEBUG=cpu.avx2=off" "${kernels[@]}"
GOARCH=arm64 check arm64 "${test[@]}" -exec qemu-aarch64 "${packages[@]}"
GOOS=js GOARCH=wasm check wasm "${test[@]}" -exec "$node" "${packages[@]}" ./handheld/browser ./internal/giffile
check "no fused multiply-add" unfused

if ((${#failed[@]})); then
	printf 'Failed: %s\n' "${failed[@]}" >&2
	exit 1
fi
