package orders

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// spotSearch looks for the spot for a kind that is nearest on foot. It goes outwards chunk by chunk, and
// passes over the tiles that earlier searches have found unfit.
type spotSearch struct {
	w      *world.World
	kind   protocol.KindID
	siting world.Siting
	from   spatial.Query
	anchor protocol.Tile // It is in the region, whose number changes as plans are judged.
	ruler  spatial.Ruler

	best       spot
	tiles      []protocol.Tile // scratch space
	candidates []spot          // likewise
}

// spot is a tile on which a building might be centred.
type spot struct {
	at       protocol.Tile
	distance nav.Cost
	turn     int32 // It breaks ties. See spiralTurn.
}

func compareSpots(a, b spot) int {
	return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.turn, b.turn))
}

// bestSpot looks up to radius tiles each way from start, in the region of anchor.
func bestSpot(w *world.World, kind protocol.KindID, siting world.Siting, start, anchor protocol.Tile, radius int32) (best world.Plan, found bool) {
	const side = protocol.ChunkSize
	from := spatial.Query{From: start, Region: w.Grid.Region(anchor)}
	s := spotSearch{w: w, kind: kind, siting: siting, from: from, anchor: anchor, ruler: w.Ruler(from), best: spot{distance: nav.AnyDistance}}
	defer s.ruler.Close()
	within := protocol.Square(start, 1).Grow(radius).Intersect(w.Terrain.Bounds())
	visit := func(index protocol.Tile) {
		chunk := protocol.Square(protocol.Tile{X: index.X * side, Y: index.Y * side}, side)
		if area := chunk.Intersect(within); !area.Empty() {
			s.searchChunk(chunk, area)
		}
	}
	home := protocol.Tile{X: start.X / side, Y: start.Y / side}
	visit(home)
	for ring := int32(0); ring*side < radius && nav.Tiles(ring*side) < s.best.distance; ring++ {
		for index := range spatial.Ring(protocol.Square(home, 1).Grow(ring)) {
			visit(index)
		}
	}
	return s.planAt(s.best.at), s.best.distance < nav.AnyDistance
}

func (s *spotSearch) planAt(centre protocol.Tile) world.Plan {
	half := s.w.Rules.Kinds[s.kind].Size / 2
	plan := s.w.Plan(s.kind, centre.Add(protocol.Tile{X: -half, Y: -half}), protocol.South)
	plan.Fells = true // Only the spots beside a road are not clear already.
	return plan
}

// searchChunk tries the spots in an area of one chunk, the nearest in a straight line first.
func (s *spotSearch) searchChunk(chunk, area protocol.Rect) {
	w, from := s.w, s.from.From
	nearest := protocol.Tile{X: min(max(from.X, area.Min.X), area.Max.X-1), Y: min(max(from.Y, area.Min.Y), area.Max.Y-1)}
	if nav.Distance(from, nearest) > s.best.distance || s.siting == world.BesideRoad && !w.MayHaveRoadway(area.Grow(w.Rules.Kinds[s.kind].Size)) {
		return
	}
	unfit := w.UnfitSpots(s.kind, s.siting).Failed(chunk)
	s.tiles, s.candidates = unfit.AppendOthers(s.tiles[:0], area), s.candidates[:0]
	for _, t := range s.tiles {
		switch straight := nav.Distance(from, t); {
		case straight > s.best.distance, t == from:
		case w.Occupant(t) != 0, !w.Grid.Open(t) && s.siting != world.BesideRoad:
			unfit.Add(t)
		case s.siting == world.BesideRoad || w.Grid.Region(t) == s.from.Region:
			s.candidates = append(s.candidates, spot{t, straight, spiralTurn(from, t)})
		}
	}
	slices.SortFunc(s.candidates, compareSpots)
	for _, candidate := range s.candidates {
		if compareSpots(candidate, s.best) > 0 {
			return
		}
		if plan := s.planAt(candidate.at); s.fits(plan) {
			s.try(candidate, plan)
		} else {
			unfit.Add(candidate.at)
		}
	}
}

// fits judges a plan by the tiles on and beside it alone.
func (s *spotSearch) fits(plan world.Plan) bool {
	w := s.w
	switch s.siting {
	case world.BesideRoad:
		return touchesRoad(w, plan, w.Grid.Open) && placement.Fits(w, plan) == nil
	case world.WithLane:
		return isClear(w, plan.Area.Grow(1)) && placement.Fits(w, plan) == nil
	default:
		return isClear(w, plan.Area) && placement.Fits(w, plan) == nil
	}
}

// try makes a plan that fits the best so far, if it is nearer and traps nothing.
func (s *spotSearch) try(candidate spot, plan world.Plan) {
	w := s.w
	inRegion := func(t protocol.Tile) bool { return w.Grid.Region(t) == s.from.Region }
	if s.siting == world.BesideRoad && !touchesRoad(w, plan, inRegion) || s.siting == world.WithLane && crowdsSquare(w, plan, s.from.From) {
		return
	}
	candidate.distance = s.ruler.To(candidate.at, spatial.Around(plan.Area), s.best.distance)
	if compareSpots(candidate, s.best) > 0 {
		return
	}
	// Judging a plan edits the grid for a moment, which ends the ruler's search and may renumber the regions.
	s.ruler.Close()
	if placement.CutOff(w, plan) == (placement.Cut{}) {
		s.best = candidate
	}
	s.from.Region = w.Grid.Region(s.anchor)
	s.ruler = w.Ruler(s.from)
}

// spiralTurn numbers the tiles around a centre ring by ring, and each ring clockwise from its north-west corner.
func spiralTurn(centre, t protocol.Tile) int32 {
	x, y := t.X-centre.X, t.Y-centre.Y
	ring := max(x, -x, y, -y)
	inside := (2*ring - 1) * (2*ring - 1)
	if x >= y { // It is on the north or the east side.
		return inside + 2*ring + x + y
	}
	return inside + 6*ring - x - y
}

// touchesRoad reports whether a plan is beside a road that passes a test, counting a road that is ordered
// but not yet built.
func touchesRoad(w *world.World, plan world.Plan, test func(protocol.Tile) bool) bool {
	for t := range spatial.Around(plan.Area).Tiles() {
		if w.IsRoadway(t) && test(t) {
			return true
		}
	}
	return false
}

func isClear(w *world.World, area protocol.Rect) bool {
	for t := range area.Tiles() {
		if !w.Grid.Open(t) || w.Occupant(t) != 0 {
			return false
		}
	}
	return true
}

// crowdsSquare reports whether a plan would take the ground outside the hub's
// door, where people gather.
func crowdsSquare(w *world.World, plan world.Plan, door protocol.Tile) bool {
	return w.Occupant(door) != 0 && plan.Area.Grow(3).Contains(door)
}
