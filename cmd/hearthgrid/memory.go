package main

import (
	"os"
	"runtime/debug"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// isLarge reports whether a copy of a game's state takes enough memory to be worth sparing.
func isLarge(game *sim.Game) bool { return game.Summary().People >= 20_000 }

// heapGrowth is how far the heap may grow past what is live before garbage is collected, in percent.
type heapGrowth int

const (
	largeRunGrowth heapGrowth = 10
	windowGrowth   heapGrowth = 25 // It is more, as drawing makes a little garbage all the time.
)

// collectSooner keeps the heap near what is live, unless the user has set GOGC. Ticks allocate next to nothing, so that
// costs little time. Most garbage is whole copies of the state, made for checkpoints, hashes and
// forecasts, and at the usual setting several would pile up between collections.
func collectSooner(growth heapGrowth) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(int(growth))
	}
}

func collectSoonerIfLarge(game *sim.Game) {
	if isLarge(game) {
		collectSooner(largeRunGrowth)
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
