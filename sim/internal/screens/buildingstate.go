package screens

import (
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// buildingState is how things stand with a building, in a form that is quick to compare.
type buildingState struct {
	protocol.Status
	lot protocol.LotState // A site counts as under construction, and any other building as developed.
	_   uint8             // This makes it a word of memory, which a map looks up fastest.
}

func stateOf(w *world.World, place world.Place) buildingState {
	b := w.Buildings.At(place)
	s := buildingState{Status: b.Status, lot: protocol.Developed}
	// The status follows pausing only at the next town step.
	if b.Paused && !b.Ruined && b.Flames == 0 {
		s.Reason = protocol.SwitchedOff
	} else if s.Reason == protocol.SwitchedOff {
		s.Reason = protocol.OK
	}
	if !s.Reason.AboutAGood() {
		s.Good = 0
	}
	if lot := w.Lots.Get(place); lot != nil {
		s.lot = lot.State
	} else if !w.Finished(place) {
		s.lot = protocol.UnderConstruction
	}
	return s
}

// tone is bad for what the player has to put right, and notable for what will pass or was chosen.
func (s buildingState) tone() protocol.Tone {
	if s.lot == protocol.Abandoned {
		return protocol.BadTone
	}
	switch s.Reason {
	case protocol.OK, protocol.EnoughInStock, protocol.NothingToCart:
		return protocol.PlainTone
	case protocol.StorageFull, protocol.Dormant, protocol.SwitchedOff, protocol.NeedsMaterials, protocol.NeedsBuilders, protocol.BuildersAsleep,
		protocol.NeedsSpan, protocol.NoDemand, protocol.NoNewcomers, protocol.NobodyComing, protocol.Epidemic, protocol.NeedsRank, protocol.NeedsMoney, protocol.LowAppeal:
		return protocol.NotableTone
	default:
		return protocol.BadTone
	}
}

func (s buildingState) cell(r *rules.Rules) protocol.Cell {
	text := s.Reason.Text()
	if s.Reason.AboutAGood() {
		text += " (" + r.Goods[s.Good].Noun() + ")"
	}
	switch {
	case s.lot == protocol.Abandoned && s.Reason == protocol.OK:
		text = "Abandoned"
	case s.lot == protocol.Abandoned:
		text = "Abandoned: " + uncapitalised(text)
	case s.lot != protocol.Developed && s.Reason == protocol.OK:
		text = "Being built"
	}
	return protocol.Cell{Text: text, Tone: s.tone()}
}

// stateCounts groups some buildings by their state, in the order in which the states were met.
type stateCounts []stateCount

type stateCount struct {
	buildingState
	group
	kind  *rules.Kind
	first world.Place
}

// of returns the count of a building's kind and state.
func (all *stateCounts) of(w *world.World, place world.Place, state buildingState) *stateCount {
	kind := w.KindOf(place)
	for i := range *all {
		if c := &(*all)[i]; c.buildingState == state && c.kind == kind {
			return c
		}
	}
	*all = append(*all, stateCount{buildingState: state, kind: kind, first: place})
	return &(*all)[len(*all)-1]
}

// list returns a request for the buildings that it counts.
func (c *stateCount) list(r *rules.Rules) protocol.ScreenRequest {
	request := buildingsBy("kind", c.kind.Name)
	if words := c.cell(r).Text; len(words) <= protocol.LongestSearch {
		request.Search = words
	}
	return request
}
