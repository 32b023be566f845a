#!/usr/bin/env bash
# Lists the packages for a check that does not need them all. A new package is in
# each list until it is left out here.
set -euo pipefail
cd "$(dirname "$0")/.."

# except PATTERN lists the folders of all other packages.
except() {
	go list ./... | sed "s|^$(go list -m)|.|" | grep -Ev "^\./($1)$"
}

case ${1:-} in
js)
	# The tool starts programs and takes signals, which a browser cannot.
	GOOS=js GOARCH=wasm except 'cmd/gopsp'
	;;
race)
	# The first three drive other programs, which the detector does not see into.
	# The last two are arithmetic, which is slow under it and starts no goroutine.
	except 'e2e(/.*)?|compat|bench(/.*)?|geom|internal/raster'
	;;
*)
	echo "usage: $0 js|race" >&2
	exit 2
	;;
esac
