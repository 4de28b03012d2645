package forecast

import (
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

const (
	// MemoryCap is the most memory that all the forecasts of one game keep in use.
	MemoryCap = 512 << 20
	// checkpointBytes is the part of that for the moments from which the future is shown on the map.
	checkpointBytes = 48 << 20
	// mostCopies is how many copies of a small game may be in use at once.
	mostCopies = 12

	// mostWork bounds one forecast, in steps of one person. It is a year of 25,000 people, or a season of 100,000.
	mostWork = 2_160_000_000
	// yearWithoutSeasons is how far ahead a game is forecast that has no year of its own, and longestYear is
	// the furthest for one that has.
	yearWithoutSeasons = 12 * protocol.TicksPerDay
	longestYear        = 48 * protocol.TicksPerDay
	// horizonStep is the unit in which a horizon moves on with the game.
	horizonStep = 3 * sampleStep
)

// allowance is how much forecasting a game has room for.
type allowance struct {
	span   protocol.Tick // how far ahead
	copies int           // of the game, at once
	limit  string        // why the span is short of a year, if it is
}

func allowanceOf(w *world.World) allowance {
	year := yearWithoutSeasons
	if w.Rules.Year.HasSeasons() {
		year = min(max(w.Rules.Year.Length, horizonStep), longestYear)
	}
	a := allowance{
		span:   min(year, mostWork/protocol.Tick(max(w.Identities.Len(), 1))),
		copies: min((MemoryCap-checkpointBytes)/bytesOfCopy(w), mostCopies),
	}
	switch {
	case a.copies == 0:
		a.span, a.limit = 0, fmt.Sprintf("This game is too large to copy within the forecast's %d MiB.", MemoryCap>>20)
	case a.span < year:
		a.limit = "So many people can be forecast only " + world.Days(a.span) + " ahead."
	}
	return a
}

// horizon returns how far a forecast is to go when the game is at a tick.
func (a allowance) horizon(now protocol.Tick) protocol.Tick {
	return (now + a.span + horizonStep - 1) / horizonStep * horizonStep
}

// bytesOfCopy returns a little more than a copy of a world takes once it has been played for a while.
// BenchmarkForecastBesideTheGame measures how close that is.
func bytesOfCopy(w *world.World) int {
	const least, perPerson, perPlace, perTile = 4 << 20, 700, 1000, 30
	return least + perPerson*w.Identities.Len() + perPlace*w.Stocks.Len() + perTile*len(w.Terrain.Ground)
}
