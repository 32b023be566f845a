SAMPLE ?= hello
PKGS ?= ./...
SCENES ?=
BENCH ?= .

# Not empty unless PKGS was given.
WHOLE = $(filter ./...,$(PKGS))

# The linter's path. Unless one is given, it is built from a module of its own, so that
# games do not depend on it.
GOLANGCI_LINT ?= $(shell go tool -n -modfile=tools/lint/go.mod golangci-lint)

.PHONY: run test test-all browser lint lint-kernels lint-js lint-windows lint-toolkits lint-modules \
	api api-update pictures platforms bench bench-release cross wine hosts formats packages

# Open a sample, with its memory stick in ./ms0.
run:
	@scripts/run-sample.sh "$$SAMPLE"
run: export SAMPLE := $(SAMPLE)

# Run the tests, those in a real window included. The few that need a window manager,
# ffmpeg, strace or qemu skip unless it is installed.
test:
	@scripts/install-packages.sh test
	go test $(PKGS)

# Install those programs too, and run the tests and the browser's tests. A test that
# lacks a program fails.
test-all:
	@scripts/install-packages.sh test test-all browser
	GOPSP_REQUIRE_DESKTOP=1 $(MAKE) test browser

# Play games in Chromium. These tests are a module of their own.
browser:
	@scripts/install-packages.sh browser
	go test -C e2e/browser ./...

# Lint the code, and what takes the window's place without one. With no PKGS given,
# lint the kernels, the builds for the browser and Windows, the windows that need no cgo,
# and the other modules too.
lint: $(if $(WHOLE),lint-kernels lint-js lint-windows lint-toolkits lint-modules)
	@scripts/install-packages.sh window
	$(GOLANGCI_LINT) run $(PKGS)
	$(GOLANGCI_LINT) run --build-tags headless,shipped ./handheld/window ./internal/desktoptest ./launcher

# Lint the pixel kernels of other machines.
lint-kernels:
	$(GOLANGCI_LINT) run --build-tags purego ./internal/raster/...
	GOARCH=arm64 $(GOLANGCI_LINT) run ./internal/raster/...

# Lint the packages that have other code in a browser.
lint-js:
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run \
		./handheld/... ./internal/raster/... ./internal/stick/indexeddb ./launcher/...

# Lint what has other code on Windows. With these flags, make platforms compiles the same.
lint-windows:
	GOOS=windows CGO_ENABLED=0 GOFLAGS="-trimpath -gcflags=all=-dwarf=false" \
		$(GOLANGCI_LINT) run ./e2e/windows ./handheld/window/... ./launcher

# Lint the windows that need no cgo.
lint-toolkits:
	CGO_ENABLED=0 $(GOLANGCI_LINT) run --build-tags ebitengine,sdl2 ./handheld/window/...

lint-modules:
	@scripts/install-packages.sh window
	for module in e2e/browser tools/api tools/kernels; do \
		(cd $$module && $(GOLANGCI_LINT) run ./...) || exit; \
	done

# Compare the exported API with the baseline in api/.
api:
	@scripts/install-packages.sh window
	@go run -C tools/api . ../..

# Add new names to the baseline. FORCE=1 accepts a break too.
api-update:
	@scripts/install-packages.sh window
	@go run -C tools/api . -update $(if $(filter 1,$(FORCE)),-force) ../..

# Make the pictures of the README and the manual again, from the scripts beside them.
pictures:
	@scripts/install-packages.sh pictures
	GOPSP_UPDATE=1 go test -count=1 -run Pictures ./docs

# Build for Windows, macOS and the browser.
platforms:
	@scripts/build-platforms.sh

# Check that other processors and WebAssembly compute the same bits.
cross:
	@scripts/cross-test.sh

# Run tests built for Windows under Wine: with no PKGS given, those of what differs
# there. The kill tests would take many minutes.
wine:
	@scripts/wine-test.sh -skip '^TestKilled' \
		$(if $(WHOLE),./e2e/windows ./internal/album ./internal/commandline ./internal/stick/... ./memstick/savedata,$(PKGS))

# Run the tests of the window again on each toolkit that needs no cgo, and play in Firefox.
hosts:
	@scripts/install-packages.sh hosts
	CGO_ENABLED=0 go test -tags ebitengine ./handheld/window/internal/ebitendriver
	for toolkit in ebitengine sdl2; do \
		GOPSP_TOOLKIT=$$toolkit go test ./handheld/window ./e2e || exit; \
	done
	GOPSP_FIREFOX=firefox-esr go test -C e2e/browser -run Firefox .

# Check the loaders against oggenc, oggdec and Tiled, and what a game links of them.
formats:
	@scripts/install-packages.sh formats
	GOPSP_FORMATS=1 go test ./e2e/formats

# Package a new game for every system, and play the packages under Wine, Xvfb, qemu
# and Chromium.
packages:
	@scripts/test-packages.sh

# Time the scenes of bench/scenes.md beside SDL2 and pixman.
bench:
	@scripts/install-packages.sh bench
	@mkdir -p bin
	@$(CC) -O2 -Wall -Wextra -o bin/peers bench/peers/peers.c $$(pkg-config --cflags --libs sdl2 pixman-1) -lm
	@go run ./bench/compare -peers bin/peers $(SCENES)

# Compare with the released commit: the scenes and a busy frame of the shooter in Chromium, and
# a replay on this machine. BENCH=Scenes, Shooter or Replay picks one.
bench-release:
	@scripts/install-packages.sh window browser
	go test -C e2e/browser -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 20m
