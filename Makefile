SAMPLE ?= hello
PKGS ?= ./...

# The linter is pinned in a module of its own, so that games do not depend on it.
GOLANGCI_LINT = go tool -modfile=tools/lint/go.mod golangci-lint

.PHONY: run test lint

# Open a sample, with its memory stick in ./ms0.
run:
	@scripts/run-sample.sh "$$SAMPLE"
run: export SAMPLE := $(SAMPLE)

# Run the tests, those in a real window included.
test:
	@scripts/install-packages.sh test
	go test $(PKGS)

# Lint the code of both builds: with the window, and without.
lint:
	@scripts/install-packages.sh window
	$(GOLANGCI_LINT) run $(PKGS)
	$(GOLANGCI_LINT) run --build-tags headless $(PKGS)
