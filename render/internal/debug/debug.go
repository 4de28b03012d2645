// Package debug is the panels that F3 opens. They show what frames and ticks cost, count entities,
// and switch on the pathfinder's maps. They are written against Widgets, and only sheet.go uses
// package ui. It imports ui and sim/protocol.
package debug

import (
	"fmt"
	"time"

	"hearthgrid/sim/protocol"
)

// Widgets is all that the panels are made of. Each call adds a row below the last.
type Widgets interface {
	// List holds the rows that scroll. It must be called at most once, and last.
	List(rows func())
	Heading(text string)
	Value(label, value string)
	// Share is a Value with a bar filled from 0 to 1.
	Share(label, value string, share float64)
	// Button reports whether it was clicked.
	Button(label string) bool
	Checkbox(label string, on *bool)
	// Choice is a row of labels, of which one is chosen.
	Choice(labels []string, chosen *int)
}

// Panels is what the panels remember from frame to frame.
type Panels struct {
	frames frames
	page   int
	routes bool
	layer  int
}

var (
	pages  = []string{"Time", "Entities", "Selection", "Map"}
	layers = []string{protocol.NoLayer: "None", protocol.RegionLayer: "Regions", protocol.WaterFlow: "Water", protocol.FoodFlow: "Food", protocol.MeetingFlow: "Company"}
)

// The indices of pages.
const (
	timePage = iota
	entityPage
	selectionPage
	mapPage
)

// RecordFrame notes when a frame was drawn.
func (p *Panels) RecordFrame(at time.Time) { p.frames.add(at) }

// ResetFrames forgets the frames, so that the wait until the next does not count as one.
func (p *Panels) ResetFrames() { p.frames = frames{} }

// Probe returns what to ask of the game.
func (p *Panels) Probe() protocol.Probe {
	return protocol.Probe{On: true, Routes: p.routes, Layer: protocol.Layer(p.layer)}
}

// Update lays the panels out, and reports whether a single step was asked for.
func (p *Panels) Update(w Widgets, s *protocol.Snapshot) (step bool) {
	mean, worst := p.frames.times()
	w.Value("Frame", fmt.Sprintf("%.1f ms, at worst %.1f", mean.Seconds()*1e3, worst.Seconds()*1e3))
	step = w.Button(fmt.Sprintf("Step from tick %d", s.Tick))
	w.Choice(pages, &p.page)
	if p.page == mapPage {
		w.Checkbox("Routes of people in view", &p.routes)
		w.Choice(layers, &p.layer)
	}
	if s.Diagnosis == nil { // it comes with the next snapshot
		return step
	}
	w.List(func() {
		switch p.page {
		case timePage:
			listCost(w, &s.Diagnosis.Cost)
		case entityPage:
			listEntities(w, s)
		case selectionPage:
			listComponents(w, s.Diagnosis.Components)
		case mapPage:
			listLegend(w, s)
		}
	})
	return step
}
