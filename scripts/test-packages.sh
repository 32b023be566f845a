#!/usr/bin/env bash
# Makes a game with "gopsp new", packages it for every system, and plays the packages under
# Wine, Xvfb, qemu and Chromium. It needs an amd64 Linux with apt. Its arguments go to
# go test; these keep pictures of the windows in /tmp/_artifacts:
#
#	test-packages.sh -v -artifacts -outputdir /tmp
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/install-packages.sh packages
GOPSP_PACKAGES=$(mktemp -d)
trap 'rm -rf "$GOPSP_PACKAGES"' EXIT
export GOPSP_PACKAGES GOPSP_ARM64_ROOT=$GOPSP_PACKAGES/arm64 GOPSP_REQUIRE_DESKTOP=1

scripts/fetch-arm64-sdl2.sh "$GOPSP_ARM64_ROOT"
scripts/with-wine.sh go test -count=1 -timeout 20m ./e2e/packages "$@"
go test -C e2e/browser -count=1 -run '^TestPackage' . "$@"
