package scene

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestTheLightNeverJumpsHoweverLongTheNight(t *testing.T) {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	for _, night := range []protocol.Tick{300, 1440, 3600} {
		for tick := range protocol.TicksPerDay {
			a, b := daylightAt(tick, night).shade, daylightAt(tick+1, night).shade
			if max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) > 2 {
				t.Fatalf("in a night of %d ticks, the shade goes from %v to %v at tick %d", night, a, b, tick)
			}
		}
	}
}

func TestLampsBurnAtNightAndNotByDay(t *testing.T) {
	const night = 1440
	for tick, want := range map[protocol.Tick]daylight{
		0:                                {},
		protocol.TicksPerDay / 2:         {},
		3*protocol.TicksPerDay - night/2: {moonlit, true},
	} {
		if got := daylightAt(tick, night); got != want {
			t.Errorf("at tick %d the light is %+v, want %+v", tick, got, want)
		}
	}
}

func TestTheNightDeepensWithDistanceAndTheDayDoesNot(t *testing.T) {
	last := moonlit
	for _, tile := range []float64{8, 4, 2} {
		shade := daylight{shade: moonlit}.fromAfar(tile)
		if shade.G <= last.G || (daylight{shade: golden}).fromAfar(tile) != golden {
			t.Errorf("at %v pixels a tile the night is %v, after %v", tile, shade, last)
		}
		last = shade
	}
}
