package main

import (
	"os"
	"runtime/debug"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// isLarge reports whether a copy of a game's state takes enough memory to be worth sparing.
func isLarge(game *sim.Game) bool { return game.Summary().People >= 20_000 }

// collectSoonerIfLarge keeps the heap of a large game near what is live, unless the user has set GOGC. Its
// ticks allocate next to nothing, so that costs little time. Its garbage is whole copies of the state, made for checkpoints and
// hashes, and at the usual setting several would pile up between collections.
func collectSoonerIfLarge(game *sim.Game) {
	const growthPercent = 10
	if isLarge(game) && os.Getenv("GOGC") == "" {
		debug.SetGCPercent(growthPercent)
	}
}

// wantsCheckpoint reports whether a run that has taken so many steps offers its game a checkpoint. Nobody rewinds a run, and
// the save of a large game holds no checkpoints. There they only shorten the replay after a crash, for which one a day is enough.
func wantsCheckpoint(large bool, done protocol.Tick) bool {
	const usualInterval = 64
	if large {
		return done > 0 && done%protocol.TicksPerDay == 0
	}
	return done%usualInterval == 0
}
