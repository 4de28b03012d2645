// Package chains tells the player why a building waits, link by link, down to something that they can
// change. It only reads. It imports world and what world imports.
package chains

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Index has, for each settlement and good, the building that is nearest to making it. It is valid until
// the world changes.
type Index struct {
	w       *world.World
	sources [][]source // by settlement, and then by good
}

// source is what one settlement does about one good.
type source struct {
	maker    world.Place
	planned  world.Place // the first site that will make it
	claimant world.Place // the first in precedence of the sites and workplaces that want it
	sites    int         // that want it
}

// NewIndex goes over all buildings once.
func NewIndex(w *world.World) *Index {
	x := &Index{w: w, sources: make([][]source, len(w.Settlements))}
	for place, b := range ecs.Query(w.Buildings) {
		if kind := w.KindOf(place); kind.Produces() || !w.Finished(place) {
			if sources := x.sourcesFor(place); sources != nil {
				x.add(sources, place, b)
			}
		}
	}
	return x
}

// sourcesFor returns the sources of the most populous settlement that can use a place, or nil.
func (x *Index) sourcesFor(place world.Place) []source {
	for i, s := range x.w.Settlements {
		if !x.w.Reaches(x.w.Grid.Region(s.At), place) {
			continue
		}
		if x.sources[i] == nil {
			x.sources[i] = make([]source, x.w.Rules.GoodCount())
		}
		return x.sources[i]
	}
	return nil
}

func (x *Index) add(sources []source, place world.Place, b *world.Building) {
	w, kind := x.w, x.w.KindOf(place)
	for _, g := range kind.Products {
		s := &sources[g]
		if s.maker == 0 || x.readiness(place) > x.readiness(s.maker) {
			s.maker = place
		}
		if !w.Finished(place) && (s.planned == 0 || w.CompareSites(place, s.planned) < 0) {
			s.planned = place
		}
	}
	if b.Paused || b.Status.Reason == protocol.NoSupplier {
		return
	}
	for g := range w.Rules.GoodCount() {
		s := &sources[g]
		switch {
		case !w.Finished(place) && w.Held(place, g) < kind.Cost[g]:
			s.sites++
		case !w.Finished(place) || kind.Takes[g] == 0 || b.Stopped:
			continue
		}
		if s.claimant == 0 || w.CompareSites(place, s.claimant) < 0 {
			s.claimant = place
		}
	}
}

// readiness is how near a workplace is to making anything.
type readiness uint8

const (
	emptyLot readiness = iota
	stuck
	ordered
	waiting
	sated
	working
)

func (x *Index) readiness(place world.Place) readiness {
	switch reason := x.w.Buildings.Get(place).Status.Reason; {
	case !x.w.Finished(place):
		return ordered
	case x.w.JobsAt(place) == 0:
		return emptyLot
	case reason == protocol.OK:
		return working
	case reason == protocol.EnoughInStock, reason == protocol.StorageFull:
		return sated
	case reason == protocol.NeedsInputs, reason == protocol.NoWorkers:
		return waiting
	default:
		return stuck
	}
}

// Waits reports whether a building or site has a chain to explain.
func Waits(w *world.World, place world.Place) bool {
	_, waits := Awaited(w, place)
	return waits || w.Buildings.Get(place).Status.Reason == protocol.NoFoodToSpare
}

// Awaited returns the good that a building or site lacks.
func Awaited(w *world.World, place world.Place) (g protocol.GoodID, waits bool) {
	lacks := func(s protocol.Status) bool {
		return s.Reason == protocol.NeedsMaterials || s.Reason == protocol.NoSupplier || s.Reason == protocol.NeedsInputs || s.Reason == protocol.SoldOut
	}
	status := w.Buildings.Get(place).Status
	if status.Reason == protocol.NoFuel && w.KindOf(place).HasFurnace() {
		return status.Good, true
	}
	if lot := w.Lots.Get(place); lot != nil && status.Reason == protocol.OK && !lot.Wants {
		status = lot.Growth
	}
	return status.Good, lacks(status)
}

// Link is a sentence about one step of a chain, and the building that it names, if any.
type Link struct {
	Text  string
	Place world.Place
}

// Explain returns the sentences of Links.
func (x *Index) Explain(place world.Place) (sentences []string) {
	for _, link := range x.Links(place) {
		sentences = append(sentences, link.Text)
	}
	return sentences
}

// Links returns each link of what a building or site waits for, or nil.
func (x *Index) Links(place world.Place) (links []Link) {
	w := x.w
	if !Waits(w, place) {
		return nil
	}
	sources := x.sourcesFor(place)
	if sources == nil {
		return nil
	}
	g, waits := Awaited(w, place)
	if !waits {
		g = x.staple(sources)
	}
	var seen world.GoodSet
	for {
		seen[g] = true
		s := &sources[g]
		if s.claimant != 0 && w.PrecedenceOf(s.claimant) > w.PrecedenceOf(place) {
			links = append(links, Link{x.describeClaim(g, s), s.claimant})
		}
		if s.maker == 0 {
			return append(links, Link{Text: NoMaker(w, g)})
		}
		maker := s.maker
		if x.readiness(maker) == working && s.planned != 0 && s.planned != place && Waits(w, s.planned) {
			maker = s.planned // What is made is too little, and this is why there will be no more.
		}
		links = append(links, Link{x.describeMaker(g, maker), maker})
		next, waits := Awaited(w, maker)
		if !waits {
			return links
		}
		if seen[next] && x.readiness(sources[next].maker) >= sated {
			return links
		}
		if seen[next] {
			return append(links, Link{Text: "That is a circle. " + x.wayOut(sources, &seen)})
		}
		place, g = maker, next
	}
}

// staple returns the first food that a settlement makes or plans to, or else the first of all.
func (x *Index) staple(sources []source) (first protocol.GoodID) {
	found := false
	for g := range x.w.Rules.GoodCount() {
		switch {
		case x.w.Rules.Goods[g].Feeds == 0:
		case sources[g].maker != 0:
			return g
		case !found:
			first, found = g, true
		}
	}
	return first
}
