package economy

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// SampleStep is the interval of Chronicle.
const SampleStep = protocol.TicksPerDay / 24

// mostSamples limits the chronicle's length. Each time the game doubles in length, every other sample
// is dropped.
const mostSamples = 256

// Chronicle records the population and the goods, for the trends and the plots. It stops once the
// colony is lost.
func (e *Systems) Chronicle() {
	w := e.w
	if n := len(w.Chronicle); w.Lost() && n > 0 && w.Chronicle[n-1].People == 0 {
		return
	}
	stock, _ := w.Stocktake()
	if len(w.Recent) >= int(protocol.TicksPerDay/SampleStep) {
		w.Recent = slices.Delete(w.Recent, 0, 1)
	}
	w.Recent = append(w.Recent, stock)

	interval := SampleStep
	for w.Tick/interval >= mostSamples {
		interval *= 2
	}
	w.Chronicle = slices.DeleteFunc(w.Chronicle, func(s protocol.Sample) bool { return s.Tick%interval != 0 })
	if w.Tick%interval == 0 || w.Lost() {
		food, _ := w.Food(&stock)
		w.Chronicle = append(w.Chronicle, protocol.Sample{Tick: w.Tick, People: int32(w.Identities.Len()), Food: food})
	}
}
