package protocol

// Tick is a moment in a game, or a span of time, counted in simulation steps.
type Tick int64

// The clock.
const (
	TicksPerSecond Tick = 30
	TicksPerDay    Tick = 7200
)

// Day returns the day in which t falls. Tick 0 is dawn of day 1.
func (t Tick) Day() int { return int(t/TicksPerDay) + 1 }

// Speed is how fast a game runs, as a multiple of real time.
type Speed int32

// The speeds that the window offers.
const (
	Paused  Speed = 0
	Normal  Speed = 1
	Fast    Speed = 3
	Faster  Speed = 10
	FlatOut Speed = -1 // as fast as the machine goes
)
