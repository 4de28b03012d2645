LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# The tag, or else the commit. A source archive has neither, whatever repository it is unpacked in.
VERSION := $(shell test -e .git && git describe --tags --always --dirty --abbrev=12 2>/dev/null)
STAMP := -ldflags '-X main.release=$(VERSION)'

# Much of a check's time goes to compiling and to collecting garbage. So the checks collect less often, and
# leave vetting to lint.
GOTEST := GOGC=400 go test -vet=off

# Checks run two at a time, as each leaves a core idle now and then.
MAKEFLAGS += --jobs=2

.PHONY: run build install web dist api test test-headless test-window browser seeds race same wine fuzz lint bench balance

# ARGS goes to the game: make run ARGS=village
run: build
	bin/hearthgrid $(ARGS)

build:
	CGO_ENABLED=0 go build $(STAMP) -o bin/ ./cmd/hearthgrid

# Not every shell expands the tilde in PREFIX=~/.local.
BINDIR = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(or $(PREFIX),/usr/local)/bin)
install:
ifeq ($(DESTDIR)$(PREFIX),)
	CGO_ENABLED=0 go install $(STAMP) ./cmd/hearthgrid
	@echo "Installed $$(CGO_ENABLED=0 go list -f '{{.Target}}' ./cmd/hearthgrid)"
else
	CGO_ENABLED=0 go build $(STAMP) -o "$(BINDIR)/" ./cmd/hearthgrid
	@echo "Installed $(BINDIR)/hearthgrid$$(go env GOEXE)"
endif

# The browser client, for: hearthgrid serve --web bin/web
web:
	CGO_ENABLED=0 go run ./internal/release --web bin/web

# PLATFORMS picks some of the six: make dist PLATFORMS=linux/amd64
dist:
	CGO_ENABLED=0 go run ./internal/release '$(or $(VERSION),devel)' $(PLATFORMS)

# Adds new names to the records in api/, and never removes one.
api:
	CGO_ENABLED=0 HEARTHGRID_RECORD_API=1 go test -count=1 -run '^TestAPI' \
		$$(go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' ./... | awk '/internal\/apirecord/ {print $$1}')

test: test-headless test-window

test-headless:
	CGO_ENABLED=0 $(GOTEST) -skip '^TestWindow|.*/^further_seed' ./...

# This is verbose so that a skipped test says so.
test-window:
	CGO_ENABLED=0 $(GOTEST) -count=1 -v -run '^TestWindow' ./cmd/hearthgrid

# Vets the packages that have files only for browsers, and plays the client in headless Chromium. Vet is given
# files, as a package's tests do not build for a browser, and -trimpath, to reuse what make web has compiled.
FOR_BROWSER := CGO_ENABLED=0 GOOS=js GOARCH=wasm
browser: web
	$(FOR_BROWSER) go list -deps -f '{{if and .Module .Module.Main}}{{range .GoFiles}} "{{$$.Dir}}/{{.}}"{{end}}{{end}}' ./cmd/hearthgrid/internal/webclient \
		| grep '_js\.go' | $(FOR_BROWSER) xargs -L 1 go vet -trimpath
	CGO_ENABLED=0 $(GOTEST) -count=1 -v -tags chromium -run '^TestChromium' ./cmd/hearthgrid

# The seeds of whole games that test leaves out.
seeds:
	CGO_ENABLED=0 $(GOTEST) -run '^TestTheMayorGrows|^TestTheUntouchedCamp' -skip '.*/^seed' ./sim

# The race detector needs a C compiler, which the game itself does not. The window
# tests here are those in which it saves, loads, previews or reloads beside the draw loop.
race:
	CGO_ENABLED=1 $(GOTEST) -race -run '^TestRunner|Workers|Readers' ./sim ./sim/internal/crew ./sim/internal/nav
	CGO_ENABLED=1 $(GOTEST) -race -skip 'Traffic|RandomCommands/(town|sandbox)' ./sim/remote
	CGO_ENABLED=1 $(GOTEST) -race -count=1 -v -run '^TestWindow(Orders|Rewinds|Browser|Menu|ShowsASheet)' ./cmd/hearthgrid

# One busy town has to come to the same hash on another processor. This is for amd64 Linux, with qemu-user.
SAME := $(GOTEST) -count=1 -v -run SameHashEverywhere
same:
	CGO_ENABLED=0 $(SAME) ./sim/scenario
	CGO_ENABLED=0 GOARCH=arm64 $(SAME) -exec qemu-aarch64 ./sim/scenario

# The Windows build under Wine, on amd64 Linux. It is built for a newer processor than Linux's is, so equal
# hashes show that neither makes a difference. The DLL is one that Go needs and Wine 8 lacks.
WINDOWS := CGO_ENABLED=0 GOOS=windows GOARCH=amd64 GOAMD64=v3
wine:
	$(WINDOWS) go build -ldflags '-s -w' -o bin/windows/ ./cmd/hearthgrid
	$(WINDOWS) go test -c -vet=off -ldflags '-s -w' -o bin/windows/ ./assets/mods ./internal/wholefile
	ld -m i386pep --shared -e 0 -o bin/windows/bcryptprimitives.dll cmd/hearthgrid/testdata/bcryptprimitives.def
	CGO_ENABLED=0 HEARTHGRID_WINDOWS_BUILD='$(CURDIR)/bin/windows' $(GOTEST) -count=1 -v -run '^TestWine' ./cmd/hearthgrid

FUZZTIME := 1m
fuzz:
	CGO_ENABLED=0 go test -run '^$$' -fuzz FuzzFile -fuzzminimizetime 10x -fuzztime $(FUZZTIME) ./saves
	CGO_ENABLED=0 go test -run '^$$' -fuzz FuzzSections -fuzzminimizetime 10x -fuzztime $(FUZZTIME) ./saves
	CGO_ENABLED=0 go test -run '^$$' -fuzz FuzzRestore -fuzzminimizetime 10x -fuzztime $(FUZZTIME) ./sim

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "needs gofmt: $$unformatted"; exit 1; }
	CGO_ENABLED=0 go vet -tags chromium ./...
	CGO_ENABLED=0 go run $(LINTER) run ./...

bench:
	CGO_ENABLED=0 go test -p 1 -run '^$$' -timeout 120m -bench . ./ecs ./sim/... ./cmd/...

# Whole games on several seeds, with no orders, by the mayor and by the guide. ARGS picks rows and seeds:
# make balance ARGS='-only mayor,mayor-harsh -first 11 -seeds 20'
balance:
	CGO_ENABLED=0 go run ./sim/internal/balance/table $(ARGS)
