package debug

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"hearthgrid/sim/protocol"
)

// listCost lists the systems, the slowest first.
func listCost(w Widgets, cost *protocol.TickCost) {
	if cost.Ticks == 0 {
		w.Heading("Run or step the game to time it")
		return
	}
	var total time.Duration
	for _, system := range cost.Systems {
		total += system.Took
	}
	perTick := func(took time.Duration) string {
		return fmt.Sprintf("%.1f µs", took.Seconds()*1e6/float64(cost.Ticks))
	}
	w.Value(fmt.Sprintf("Tick, mean of %d", cost.Ticks), perTick(total))
	w.Value("Routes planned in one", fmt.Sprintf("%.1f", float64(cost.Trips)/float64(cost.Ticks)))
	w.Heading("By system")
	for _, system := range slices.SortedStableFunc(slices.Values(cost.Systems), func(a, b protocol.SystemTime) int { return cmp.Compare(b.Took, a.Took) }) {
		w.Share(system.Name, perTick(system.Took), float64(system.Took)/float64(max(total, 1)))
	}
}

func listEntities(w Widgets, s *protocol.Snapshot) {
	w.Heading("In the game")
	for _, count := range s.Diagnosis.Counts {
		w.Value(count.Name, fmt.Sprint(count.Count))
	}
	w.Heading("In the snapshot")
	w.Value("people in full", fmt.Sprint(len(s.People)))
	w.Value("people in the crowd", fmt.Sprint(len(s.Crowd)))
	w.Value("buildings in full", fmt.Sprint(len(s.Buildings)))
}

func listComponents(w Widgets, components []protocol.Component) {
	if len(components) == 0 {
		w.Heading("Click a person or a building")
	}
	for _, component := range components {
		w.Heading(component.Name)
		for _, field := range component.Fields {
			w.Value(field.Name, field.Value)
		}
	}
}

// listLegend says how to read what is drawn on the map.
func listLegend(w Widgets, s *protocol.Snapshot) {
	d := s.Diagnosis
	if s.View.Probe.Routes {
		w.Heading("Routes")
		w.Value("Straight legs drawn", fmt.Sprint(len(d.Legs)))
	}
	switch s.View.Probe.Layer {
	case protocol.NoLayer:
	case protocol.RegionLayer:
		w.Heading("Regions")
		w.Value("Blue", "the largest in view")
		w.Value("Other colours", "cut off from it")
		w.Value("Dark", "blocked")
		w.Value("Side of a cell, in tiles", fmt.Sprint(d.Regions.Side))
	default:
		w.Heading("Flow field")
		w.Value("Yellow to blue", "near a source to far")
		w.Value("Dark", "blocked or out of range")
		w.Value("Arrows, from near by", "the first step")
		w.Value("Side of a cell, in tiles", fmt.Sprint(d.Flow.Side))
	}
}
