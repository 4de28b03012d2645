package guide_test

import (
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim/protocol"
)

func TestThePlaceNearABuildingLeavesALaneAndHasARoadIfItDrawsPower(t *testing.T) {
	const side = 24
	s := &protocol.Snapshot{Terrain: protocol.Terrain{Width: side, Height: side, Ground: make([]protocol.Ground, side*side)}}
	s.View.Area = s.Terrain.Bounds()
	bakery := protocol.Square(protocol.Tile{X: 10, Y: 10}, 3)
	s.Buildings = []protocol.Building{{Area: bakery}}
	for t := range (protocol.Rect{Max: protocol.Tile{X: side, Y: 9}}).Tiles() {
		s.Terrain.Ground[t.Y*side+t.X] = protocol.Water
	}
	well, waterworks := &protocol.Kind{Name: "well", Size: 1}, &protocol.Kind{Name: "waterworks", Size: 2, Draws: 10}
	if order, _ := guide.PlaceNear(s, well, bakery.Centre()); order.At != (protocol.Tile{X: 8, Y: 11}) {
		t.Errorf("the well is ordered as %+v", order)
	}
	if order, found := guide.PlaceNear(s, waterworks, bakery.Centre()); found {
		t.Errorf("with no road, the waterworks is ordered as %+v", order)
	}
	for x := range side {
		s.Terrain.Ground[20*side+x] = protocol.Road
	}
	if order, _ := guide.PlaceNear(s, waterworks, bakery.Centre()); order.At.Y != 18 {
		t.Errorf("with a road in row 20, the waterworks is ordered as %+v", order)
	}
	s.View.Area = protocol.Square(protocol.Tile{X: 21, Y: 21}, 3)
	clinic := &protocol.Kind{Name: "clinic", Size: 1, Reach: 60}
	if order, found := guide.PlaceNear(s, well, bakery.Centre()); found {
		t.Errorf("too far for its buckets, the well is ordered as %+v", order)
	}
	if order, _ := guide.PlaceNear(s, clinic, bakery.Centre()); order.At != (protocol.Tile{X: 22, Y: 22}) {
		t.Errorf("well within its reach, the clinic is ordered as %+v", order)
	}
	s.View.Area = bakery
	if order, found := guide.PlaceNear(s, well, bakery.Centre()); found {
		t.Errorf("on ground that the snapshot does not show, the well is ordered as %+v", order)
	}
}

func TestTheSecondWellBelongsByTheBakery(t *testing.T) {
	w := newWatched(t, protocol.Spring)
	w.grownTo("village", 24)
	w.kind("well").Standing = 1
	if goal := w.after(0).Goal; goal.Order != "well" || !goal.Nearby || goal.Located {
		t.Errorf("with no bakery in view the goal is %+v", goal)
	}
	area := protocol.Square(protocol.Tile{X: 10, Y: 10}, 3)
	for id := range w.catalog.Kinds {
		if w.catalog.Kinds[id].Name == "bakery" {
			w.Buildings = []protocol.Building{{}, {Kind: protocol.KindID(id), Area: area}}
		}
	}
	if goal := w.after(0).Goal; !goal.Nearby || !goal.Located || goal.Spot.At != area.Centre() {
		t.Errorf("with a bakery at %v the goal is %+v", area, goal)
	}
}
