package overlay

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAnEffectShowsItsDirectionAndItsSize(t *testing.T) {
	for change, want := range map[protocol.Points]int{0: 0, 1: 1, -1: 1, strongEffect / 2: 2, -strongEffect: 3, 10 * strongEffect: 3} {
		if got := EffectSteps(change); got != want {
			t.Errorf("a change of %d has %d steps, want %d", change, got, want)
		}
	}
	slight, rise, fall := EffectTint(1), EffectTint(10*strongEffect), EffectTint(-10*strongEffect)
	if EffectTint(0).A != 0 || slight.A == 0 || slight.A >= rise.A || rise.A != fall.A {
		t.Errorf("the opacity does not follow the size of the change: %v, %v, %v", slight, rise, fall)
	}
	rise.A, fall.A = Served.A, Unserved.A
	if rise != Served || fall != Unserved {
		t.Errorf("a rise is %v and a fall %v, which are not the overlays' colours", rise, fall)
	}
}
