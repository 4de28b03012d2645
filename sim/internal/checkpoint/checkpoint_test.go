package checkpoint

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// noise does not compress.
func noise(tick protocol.Tick) state.Moment {
	data := make([]byte, 1000)
	must(rand.NewChaCha8([32]byte{byte(tick), byte(tick >> 8)}).Read(data))
	return state.Moment{Tick: tick, Commands: int32(tick / 2), State: state.Image{{Name: "t", Rows: 1000, Columns: []state.Column{{Data: data}, {}}}}}
}

func TestAShelfKeepsToItsLimitsAndItsGapsFollowTheirAge(t *testing.T) {
	const last = 3000
	for _, limits := range []Limits{{Bytes: 32_000, Count: 1000}, {Bytes: 1 << 30, Count: 30}} {
		store := NewStore(limits)
		for tick := protocol.Tick(1); tick <= last; tick++ {
			if store.Add(noise(tick)); store.Bytes() > limits.Bytes || len(store.checkpoints) > limits.Count {
				t.Fatalf("%d checkpoints take %d bytes", len(store.checkpoints), store.Bytes())
			}
		}
		for tick := protocol.Tick(last); tick > 0; tick-- {
			reached := protocol.Tick(0)
			if c := store.Latest(tick); c != nil {
				reached = c.Tick
			}
			if gap, age := tick-reached, last-tick; gap < 0 || gap > age*2/3 {
				t.Fatalf("tick %d is %d after its checkpoint", tick, gap)
			}
		}
		if c := store.Latest(last / 2); !cmp.Equal(c.Moment(), noise(c.Tick), cmpopts.EquateEmpty()) {
			t.Errorf("the checkpoint of tick %d came back changed", c.Tick)
		}
	}
}

func TestTheLatestIsKeptThoughItIsTooLarge(t *testing.T) {
	store := NewStore(Limits{Bytes: 10, Count: 5})
	store.Add(noise(1))
	store.Add(noise(2))
	if store.Latest(1) != nil || store.Latest(2) == nil {
		t.Errorf("it has %d", len(store.checkpoints))
	}
}
