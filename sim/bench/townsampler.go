package bench

import (
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// sampler looks at everyone once a second. A meal lasts longer than that, so none is missed.
type sampler struct {
	fed           []bool // by person ID, for those who were there at the start
	seen, walking int64
}

func newSampler(game *sim.Game) *sampler {
	var last protocol.PersonID
	for p := range game.People() {
		last = max(last, p.ID)
	}
	return &sampler{fed: make([]bool, last+1)}
}

func (w *sampler) sample(game *sim.Game) {
	for p := range game.People() {
		w.seen++
		if p.Walking {
			w.walking++
		}
		if p.Activity == protocol.Eating && int(p.ID) < len(w.fed) {
			w.fed[p.ID] = true
		}
	}
}

func (w *sampler) walkingShare() float64 { return float64(w.walking) / float64(max(w.seen, 1)) }

// unfed counts those who have been there all along and were never seen to eat.
func (w *sampler) unfed(game *sim.Game) (n int32) {
	for p := range game.People() {
		if int(p.ID) < len(w.fed) && !w.fed[p.ID] {
			n++
		}
	}
	return n
}
