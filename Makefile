LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: run build test race lint bench

# ARGS goes to the game: make run ARGS=village
run: build
	bin/hearthgrid $(ARGS)

build:
	CGO_ENABLED=0 go build -o bin/ ./cmd/hearthgrid

# The second run is verbose so that a skipped window test says so.
test:
	CGO_ENABLED=0 go test -skip '^TestWindow' ./...
	CGO_ENABLED=0 go test -count=1 -v -run '^TestWindow' ./cmd/hearthgrid

# The race detector needs a C compiler, which the game itself does not.
race:
	CGO_ENABLED=1 go test -race -run '^TestRunner|Workers' ./sim ./sim/internal/crew ./sim/internal/nav
	CGO_ENABLED=1 go test -race -count=1 -v -run '^TestWindow' ./cmd/hearthgrid

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "needs gofmt: $$unformatted"; exit 1; }
	CGO_ENABLED=0 go vet ./...
	CGO_ENABLED=0 go run $(LINTER) run ./...

bench:
	CGO_ENABLED=0 go test -p 1 -run '^$$' -timeout 30m -bench . ./ecs ./sim/...
