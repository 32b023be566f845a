SAMPLE ?= hello
PKGS ?= ./...
SCENES ?=

# The linter is pinned in a module of its own, so that games do not depend on it.
GOLANGCI_LINT = go tool -modfile=tools/lint/go.mod golangci-lint

.PHONY: run test lint lint-kernels bench cross

# Open a sample, with its memory stick in ./ms0.
run:
	@scripts/run-sample.sh "$$SAMPLE"
run: export SAMPLE := $(SAMPLE)

# Run the tests, those in a real window included.
test:
	@scripts/install-packages.sh test
	go test $(PKGS)

# Lint the code of both builds: with the window, and without. With no PKGS given,
# lint the kernels too.
lint: $(if $(filter ./...,$(PKGS)),lint-kernels)
	@scripts/install-packages.sh window
	$(GOLANGCI_LINT) run $(PKGS)
	$(GOLANGCI_LINT) run --build-tags headless $(PKGS)

# Lint the pixel kernels of other machines, and the module that generates them.
# The linter is found first, since GOARCH would make go tool cross-compile it.
lint-kernels:
	$(GOLANGCI_LINT) run --build-tags purego ./internal/raster/...
	lint=$$(go tool -n -modfile=tools/lint/go.mod golangci-lint) && \
		GOARCH=arm64 "$$lint" run ./internal/raster/... && \
		cd tools/kernels && go vet ./... && "$$lint" run ./...

# Check that other processors and WebAssembly compute the same bits.
cross:
	@scripts/cross-test.sh

# Time the scenes of bench/scenes.md beside SDL2 and pixman.
bench:
	@scripts/install-packages.sh bench
	@mkdir -p bin
	@$(CC) -O2 -Wall -Wextra -o bin/peers bench/peers/peers.c $$(pkg-config --cflags --libs sdl2 pixman-1) -lm
	@go run ./bench/compare -peers bin/peers $(SCENES)
