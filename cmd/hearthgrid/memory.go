package main

import (
	"os"
	"runtime/debug"

	"hearthgrid/sim"
)

// collectSoonerIfLarge keeps the heap of a large game near what is live, unless the user has set GOGC. Its
// ticks allocate next to nothing, so that costs little time. Its garbage is whole copies of the state, made for checkpoints and
// hashes, and at the usual setting several would pile up between collections.
func collectSoonerIfLarge(game *sim.Game) {
	const largeTown, growthPercent = 20_000, 10
	if game.Summary().People >= largeTown && os.Getenv("GOGC") == "" {
		debug.SetGCPercent(growthPercent)
	}
}
