package mayor

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestALargerTownGetsMoreTurnsWhileItHasMoreToOrder(t *testing.T) {
	for _, c := range []struct{ people, decisions, turns int32 }{
		{people: 999, decisions: 99, turns: 1},
		{people: 3000, decisions: 99, turns: 4},
		{people: 100000, decisions: 99, turns: 12},
		{people: 100000, decisions: 2, turns: 3},
		{people: 100000, decisions: 0, turns: 1},
	} {
		turns, lastOrder := int32(0), protocol.Tick(-1)
		for now := turnEvery; now < 2*turnEvery; now++ {
			if !Due(now, lastOrder, c.people) {
				continue
			}
			if turns < c.decisions {
				lastOrder = now
			}
			turns++
		}
		if turns != c.turns {
			t.Errorf("%+v: %d turns", c, turns)
		}
	}
}
