package town

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Stranded returns the power that cannot reach those who want it. It visits the buildings only if plants run on several networks.
func (n *Networks) Stranded(w *world.World) (stranded protocol.Stranded) {
	if len(n.plants) == 0 {
		return stranded
	}
	peaks, anyShort := n.peaks(w), false
	for r := range n.networks {
		anyShort = anyShort || peaks[r] > n.networks[r].Capacity
	}
	for _, p := range n.plants {
		spare, alone := n.networks[p.region].Capacity-peaks[p.region], peaks[p.region] == 0
		if spare <= 0 || !alone && !anyShort {
			continue
		}
		if stranded.Power == 0 || alone && !stranded.Alone {
			stranded.Plant, stranded.Alone = protocol.Spot{At: w.Centre(p.place), Building: w.Buildings.At(p.place).ID}, alone
		}
		peaks[p.region] += spare // The network's other plants then find nothing to spare.
		stranded.Power += spare
	}
	return stranded
}

// peaks returns what each network wants, by region. Where there are several, that is with the heating of the worst of the winter.
func (n *Networks) peaks(w *world.World) []protocol.Power {
	peaks := n.peakScratch[:0]
	for r := range n.networks {
		peaks = append(peaks, n.networks[r].Wanted)
	}
	n.peakScratch = peaks
	several := slices.ContainsFunc(n.plants, func(p plant) bool { return p.region != n.plants[0].region })
	if !several || !w.Rules.Year.HasSeasons() {
		return peaks
	}
	_, worst := climate.WinterCold(w)
	for place, b := range ecs.Query(w.Buildings) {
		heating := w.Rules.Kinds[b.Kind].Heating
		if heating > 0 && !b.Paused && w.Finished(place) && w.Lots.At(place).State == protocol.Developed && n.at(b.At) != nil {
			peaks[n.wires.Region(b.At)] += max(climate.HeatingOf(heating, worst)-heatingOf(w, place), 0)
		}
	}
	return peaks
}
