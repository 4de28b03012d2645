package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

// mostWorkers is more than any machine has use for.
const mostWorkers = 1024

// parallel is the flag of whatever steps a game.
type parallel struct {
	Workers *int `placeholder:"N" help:"Goroutines that a step may use (default: the number of cores). It changes no outcome."`
}

func (p parallel) workers() int {
	if p.Workers != nil {
		return *p.Workers
	}
	return min(runtime.GOMAXPROCS(0), mostWorkers)
}

func (p parallel) check() error {
	if n := p.workers(); n < 1 || n > mostWorkers {
		return fmt.Errorf("--workers is %d; it must be from 1 to %d", n, mostWorkers)
	}
	return nil
}

// headless is the flags of a game that runs with no window.
type headless struct {
	Save string `placeholder:"OUT" help:"Save the game here afterwards."`
	parallel
}

// claim checks the flags, and claims the file to save to. That is nil if there is none.
func (h headless) claim() (*saves.File, error) {
	if err := h.check(); err != nil || h.Save == "" {
		return nil, err
	}
	return claimOutput(h.Save)
}

// saveTo does nothing if there is no file.
func saveTo(out *saves.File, game *sim.Game) error {
	if out == nil {
		return nil
	}
	return out.Write(game.Record())
}

// claimOutput fails before a long run rather than after it. It comes before the input is read,
// which may be the same file.
func claimOutput(path string) (*saves.File, error) {
	if err := checkOutput(path); err != nil {
		return nil, err
	}
	return saves.Claim(path)
}

// checkOutput explains the likeliest mistakes better than the system would.
func checkOutput(path string) error {
	if strings.EqualFold(filepath.Ext(path), ".toml") {
		return fmt.Errorf("cannot save to %s: that is a scenario's name; end it in %s", path, saves.Extension)
	}
	if info, err := os.Stat(filepath.Clean(path)); err == nil && info.IsDir() {
		return fmt.Errorf("cannot save to %s: it is a folder", filepath.Clean(path))
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot save to %s: there is no folder %s", path, filepath.Dir(path))
	}
	return nil
}

func checkAutosave(every time.Duration) error {
	if every < 0 {
		return fmt.Errorf("--autosave is %v; it must be 0 or more", every)
	}
	return nil
}
