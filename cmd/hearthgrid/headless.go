package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

// mostWorkers is more than any machine has use for.
const mostWorkers = 1024

// headless is the flags of a game that runs with no window.
type headless struct {
	Save    string `placeholder:"OUT" help:"Save the game here afterwards."`
	Workers *int   `placeholder:"N" help:"Goroutines that a step may use (default: the number of cores). It changes no outcome."`
}

func (h headless) workers() int {
	if h.Workers != nil {
		return *h.Workers
	}
	return min(runtime.GOMAXPROCS(0), mostWorkers)
}

// check fails before a long run rather than after it.
func (h headless) check() error {
	if n := h.workers(); n < 1 || n > mostWorkers {
		return fmt.Errorf("--workers is %d; it must be from 1 to %d", n, mostWorkers)
	}
	if strings.EqualFold(filepath.Ext(h.Save), ".toml") {
		return fmt.Errorf("cannot save to %s: that is a scenario's name; end it in %s", h.Save, saves.Extension)
	}
	if info, err := os.Stat(h.Save); err == nil && info.IsDir() {
		return fmt.Errorf("cannot save to %s: it is a folder", h.Save)
	}
	if info, err := os.Stat(filepath.Dir(h.Save)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot save to %s: there is no folder %s", h.Save, filepath.Dir(h.Save))
	}
	return nil
}

func (h headless) save(game *sim.Game) error {
	if h.Save == "" {
		return nil
	}
	return saves.Write(h.Save, game.Record())
}
