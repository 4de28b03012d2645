package guide_test

import (
	"slices"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// novice does what the goal says and nothing else. They leave the siting of buildings to auto-place,
// and lay out streets in the blocks of a district, the nearest first.
type novice struct {
	*sim.Game
	t       *testing.T
	catalog *protocol.Catalog
	watch   func(protocol.View) *protocol.Snapshot
	adviser guide.Adviser
	spots   []protocol.Tile // for lots along the streets that they have laid
}

func newNovice(t *testing.T, setup sim.Setup) *novice {
	t.Helper()
	game, err := sim.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	game.SetWorkers(1)
	return &novice{Game: game, t: t, catalog: game.Catalog(), watch: game.Snapshots()}
}

func (n *novice) look(order protocol.Command) *protocol.Snapshot {
	return n.watch(protocol.View{Order: order})
}

func (n *novice) now() *protocol.Snapshot { return n.look(protocol.Command{}) }

// goal returns the guide's advice, and fails if that is empty or asks for something locked.
func (n *novice) goal() guide.Goal {
	s := n.now()
	goal := n.adviser.Advise(s, n.catalog).Goal
	locked := slices.ContainsFunc(n.catalog.Kinds, func(k protocol.Kind) bool { return k.Name == goal.Order && k.Rank > s.Stats.Standing.Rank })
	if goal.Title == "" || goal.Hint == "" || locked {
		n.t.Fatalf("on day %d, with %d people, the advice is %+v", s.Tick.Day(), s.Stats.People, goal)
	}
	return goal
}

func (n *novice) pass(ticks protocol.Tick) {
	for range ticks {
		n.Step()
	}
}

// send gives an order that has to be obeyed.
func (n *novice) send(order protocol.Command) {
	n.t.Helper()
	if err := n.Apply(order); err != nil {
		n.t.Fatalf("%+v was refused: %v", order, err)
	}
}

// follow gives the order that a goal asks for, if any, and lets ten seconds pass.
func (n *novice) follow(goal guide.Goal) {
	switch {
	case goal.Rebuild:
		size := n.now().Terrain.Bounds().Max
		n.send(protocol.Command{Do: protocol.Rebuild, Drag: true, To: protocol.Tile{X: size.X - 1, Y: size.Y - 1}})
	case goal.Action.Label != "":
		n.send(goal.Action.Command)
	case goal.Order == "district":
		n.layOutDistrict()
	case slices.Contains(protocol.ZoneNames()[1:], goal.Order):
		n.placeLot(goal.Order)
	case goal.Order != "":
		_ = n.Apply(protocol.Command{Do: protocol.AutoPlace, Kind: goal.Order}) // There may be no room, or nothing to gather.
	}
	n.pass(10 * protocol.TicksPerSecond)
}

// These are the side of a lot, and the steps from one block of a district to the next.
const lotSize, blockWidth, blockHeight = 3, 13, 7

// blocks returns the corners of those around the colony's hub, the nearest first.
func (n *novice) blocks() []protocol.Tile {
	hub := n.now().Stats.Hub
	blocks := slices.SortedStableFunc(protocol.Square(protocol.Tile{}, 1).Grow(6).Tiles(), func(a, b protocol.Tile) int {
		return int(4*a.X*a.X + a.Y*a.Y - 4*b.X*b.X - b.Y*b.Y)
	})
	for i, block := range blocks {
		blocks[i] = hub.Add(protocol.Tile{X: blockWidth * block.X, Y: blockHeight * block.Y})
	}
	return blocks
}

// layOutDistrict takes the nearest block that is mostly clear and touches any before it. It goes further
// for one whose road has no gap.
func (n *novice) layOutDistrict() {
	first := !slices.Contains(n.now().Terrain.Ground, protocol.Road)
	for _, gapAllowed := range [...]bool{false, true} {
		for _, corner := range n.blocks() {
			order := protocol.Command{Do: protocol.Place, Kind: "district", At: corner}
			s := n.look(order)
			joined, lots := first, 0
			for _, piece := range s.Preview.Pieces {
				joined = joined || s.Terrain.At(piece.Area.Min) == protocol.Road
				if piece.Allowed && piece.Area != protocol.Square(piece.Area.Min, 1) {
					lots++
				}
			}
			if joined && (lots == 8 || lots >= 4 && !first) && (gapAllowed || n.isUnbroken(roadsAround(corner))) {
				n.send(order)
				return
			}
		}
	}
	n.t.Fatal("there is no room for another district")
}

// placeLot takes the next free spot along their streets, and lays more when none is left.
func (n *novice) placeLot(kind string) {
	for {
		if len(n.spots) == 0 && !n.layOutStreets() {
			return // The streets that they have ordered may have to be built first.
		}
		order := protocol.Command{Do: protocol.Place, Kind: kind, At: n.spots[0]}
		n.spots = n.spots[1:]
		if n.Apply(order) == nil {
			return
		}
	}
}

// layOutStreets drags roads along the sides of the nearest block that has room for lots, as far as they
// would be unbroken and join any before them. It reports whether there was such a block.
func (n *novice) layOutStreets() bool {
	const top, bottom, fewestLots = 0, 2, 3
	first := !slices.Contains(n.now().Terrain.Ground, protocol.Road)
	for _, corner := range n.blocks() {
		roads := roadsAround(corner)
		var whole, joined [len(roads)]bool
		for i, road := range roads {
			whole[i], joined[i] = n.survey(road)
		}
		joined[top] = joined[top] || first && whole == [...]bool{true, true, true, true}
		for i := range 2 * len(roads) { // A side also joins by way of those beside it.
			for _, side := range [...]int{i % 4, 3 - i%4} {
				joined[side] = whole[side] && (joined[side] || joined[(side+1)%4] || joined[(side+3)%4])
			}
		}
		var spots []protocol.Tile
		if joined[top] {
			spots = n.freeSpots(corner.Add(protocol.Tile{X: 1, Y: 1}))
		}
		if joined[bottom] {
			spots = append(spots, n.freeSpots(corner.Add(protocol.Tile{X: 1, Y: 1 + lotSize}))...)
		}
		if len(spots) < fewestLots {
			continue
		}
		for i, road := range roads {
			if joined[i] {
				_ = n.Apply(road) // It may be there already.
			}
		}
		n.spots = spots
		return true
	}
	return false
}

// roadsAround returns the sides of a block, clockwise from the top.
func roadsAround(corner protocol.Tile) (roads [4]protocol.Command) {
	ends := [...]protocol.Tile{{}, {X: blockWidth}, {X: blockWidth, Y: blockHeight}, {Y: blockHeight}, {}}
	for i := range roads {
		roads[i] = protocol.Command{Do: protocol.Place, Kind: "road", Drag: true, At: corner.Add(ends[i]), To: corner.Add(ends[i+1])}
	}
	return roads
}

func (n *novice) isUnbroken(roads [4]protocol.Command) bool {
	return !slices.ContainsFunc(roads[:], func(road protocol.Command) bool {
		whole, _ := n.survey(road)
		return !whole
	})
}

// survey reports whether the ghost of a road shows no gap, and if so whether it touches a road that is there.
func (n *novice) survey(road protocol.Command) (whole, joined bool) {
	s := n.look(road)
	for _, piece := range s.Preview.Pieces {
		paved := s.Terrain.Bounds().Contains(piece.Area.Min) && s.Terrain.At(piece.Area.Min) == protocol.Road
		if !paved && !piece.Allowed {
			return false, false
		}
		joined = joined || paved
	}
	return len(s.Preview.Pieces) > 0, joined
}

// freeSpots returns where lots fit in one row of a block.
func (n *novice) freeSpots(start protocol.Tile) (spots []protocol.Tile) {
	for x := int32(0); x+lotSize < blockWidth; x += lotSize {
		at := start.Add(protocol.Tile{X: x})
		if n.look(protocol.Command{Do: protocol.Place, Kind: "residential", At: at}).Preview.Refusal == "" {
			spots = append(spots, at)
		}
	}
	return spots
}
