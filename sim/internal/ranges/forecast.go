package ranges

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Forecast returns why builders would not come to a site on a square area, which is Unreachable or
// TooFar, or else OK. It is OK if there is no home or no open side to judge by.
func (r Ranges) Forecast(w *world.World, area protocol.Rect) protocol.Reason {
	centre, access := area.Centre(), spatial.Around(area)
	if r.tooFar(w, centre, access) {
		return protocol.TooFar
	}
	dwellings, last := w.Offering(world.Dwelling), nav.Nowhere
	for side := range access.Tiles() {
		region := w.Grid.Region(side)
		if region == nav.Nowhere || region == last {
			continue
		}
		last = region
		if w.NearestInLine(dwellings, spatial.Query{From: centre, Region: region}) != 0 {
			return protocol.OK
		}
	}
	if last != nav.Nowhere {
		for range dwellings.Around(spatial.Query{}) {
			return protocol.Unreachable
		}
	}
	return protocol.OK
}
