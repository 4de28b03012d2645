package viewer

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

const (
	// mostRoutes is roughly how many routes can be told apart on a screen.
	mostRoutes = 400
	// layerCells gives a cell to each tile of a near view.
	layerCells = 1 << 16
)

var flowOffers = [...]world.Offer{protocol.WaterFlow: world.Water, protocol.FoodFlow: world.Larder, protocol.MeetingFlow: world.Meeting}

// fillDiagnosis must run after fillDetails, which resolves the selection. The cost of ticks is left
// for the runner to fill in.
func (v *Viewer) fillDiagnosis(s *protocol.Snapshot, reader *ReaderState) {
	view := &reader.View
	if !view.Probe.On {
		s.Diagnosis = nil
		return
	}
	if s.Diagnosis == nil {
		s.Diagnosis = &protocol.Diagnosis{}
	}
	w, d := v.w, s.Diagnosis
	d.Counts, d.Components, d.Legs = w.AppendCounts(d.Counts[:0]), d.Components[:0], d.Legs[:0]
	if s.Person.ID != 0 {
		d.Components = world.AppendComponents(d.Components, w, reader.person.entity)
	}
	if s.Building.ID != 0 {
		d.Components = world.AppendComponents(d.Components, w, reader.place.entity)
	}
	if view.Probe.Routes {
		d.Legs = v.appendRoutes(d.Legs, view.Wide)
	}
	v.fillLayer(d, view.Probe.Layer, view.Wide)
}

// appendRoutes appends the routes of those walking in an area. If there are too many it samples them
// by slot, so that the same people are shown from tick to tick.
func (v *Viewer) appendRoutes(legs []protocol.Leg, area protocol.Rect) []protocol.Leg {
	walkers, every := v.pick(area, 1), world.Person(1)
	for len(walkers) > mostRoutes*int(every) {
		every *= 2
	}
	for _, p := range walkers {
		if p%every != 0 {
			continue
		}
		heading := nav.Directions // none yet
		for from, d := range v.w.Routes.Get(p).Path.Steps(v.w.Positions.Get(p).Tile) {
			if d != heading {
				legs, heading = append(legs, protocol.Leg{From: from}), d
			}
			legs[len(legs)-1].To = from.Add(d.Offset())
		}
	}
	return legs
}

// fillLayer samples a pathfinding layer at the first tile of each cell.
func (v *Viewer) fillLayer(d *protocol.Diagnosis, layer protocol.Layer, area protocol.Rect) {
	w := v.w
	clearRaster(&d.Regions)
	clearRaster(&d.Flow)
	switch layer {
	case protocol.RegionLayer:
		sample(&d.Regions, area, w.Terrain.Bounds(), layerCells, func(t protocol.Tile, _ int32) protocol.Region {
			return protocol.Region(w.Grid.Region(t))
		})
	case protocol.WaterFlow, protocol.FoodFlow, protocol.MeetingFlow:
		w.RefreshCaches() // This changes only caches, exactly as the next step would.
		field := w.Field(flowOffers[layer])
		sample(&d.Flow, area, w.Terrain.Bounds(), layerCells, func(t protocol.Tile, _ int32) protocol.Way {
			step, cost, found := field.Way(t)
			return protocol.Way{Found: found, DX: int8(step.X), DY: int8(step.Y), Far: world.Share(protocol.Tick(cost), protocol.Tick(nav.FieldRange))}
		})
	default:
	}
}
