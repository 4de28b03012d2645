package orders

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/land"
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
	siting spatial.Siting
	gap    int32
	from   spatial.Query
	anchor protocol.Tile // It is in the region, whose number changes as plans are judged.
	ruler  spatial.Ruler
	within protocol.Rect
	lists  *spatial.Shortlists

	best   spot
	tooFar []spot // in the chunk in hand, each with no more than its distance on foot
}

// spot is a tile on which a building might be centred.
type spot struct {
	at       protocol.Tile
	distance nav.Cost
	turn     int32 // It breaks ties. See spiralTurn.
}

func compareSpots(a, b spot) int {
	return cmp.Or(int(a.distance-b.distance), int(a.turn-b.turn))
}

// spotTerms is what one search asks of a spot.
type spotTerms struct {
	siting spatial.Siting
	radius int32 // how many tiles each way it looks. Searches for one kind and siting share their lists, so theirs must be the same.
	walk   int32 // the most tiles on foot, or 0 for any
	gap    int32 // how many tiles around the spot must have no home
}

// bestSpot looks around start, in the region of anchor.
func bestSpot(w *world.World, kind protocol.KindID, terms spotTerms, start, anchor protocol.Tile) (best footprint.Plan, found bool) {
	const side = protocol.ChunkSize
	siting, radius, limit := terms.siting, terms.radius, nav.AnyDistance
	if terms.walk > 0 {
		limit = nav.Tiles(terms.walk)
	}
	if walk := soilWalk(siting); walk > 0 {
		radius, limit = min(radius, walk), nav.Tiles(walk)
	}
	from := spatial.Query{From: start, Region: w.Grid.Region(anchor)}
	s := spotSearch{w: w, kind: kind, siting: siting, gap: terms.gap, from: from, anchor: anchor, ruler: w.Ruler(from), best: spot{distance: limit}}
	defer s.ruler.Close()
	s.within, s.lists = protocol.Square(start, 1).Grow(radius).Intersect(w.Terrain.Bounds()), w.Spots.Shortlists(kind, w.Rules.Kinds[kind].LongerSide(), siting, start)
	visit := func(index protocol.Tile) {
		s.searchChunk(protocol.Square(protocol.Tile{X: index.X * side, Y: index.Y * side}, side))
	}
	home := protocol.Tile{X: start.X / side, Y: start.Y / side}
	visit(home)
	for ring := int32(0); ring*side < radius && nav.Tiles(ring*side) < s.best.distance; ring++ {
		for index := range spatial.Ring(protocol.Square(home, 1).Grow(ring)) {
			visit(index)
		}
	}
	return s.planAt(s.best.at), s.best.distance < limit
}

// soilWalk returns how many tiles on foot a siting's soil is worth, or 0 if it asks nothing of the soil.
func soilWalk(siting spatial.Siting) int32 {
	switch siting {
	case spatial.OnRichSoil:
		return 20
	case spatial.OnFairSoil:
		return 32
	default:
		return 0
	}
}

func (s *spotSearch) planAt(centre protocol.Tile) footprint.Plan {
	half := s.w.Rules.Kinds[s.kind].Footprint(protocol.Tile{}, protocol.South).Centre()
	plan := s.w.Plan(s.kind, centre.Add(protocol.Tile{X: -half.X, Y: -half.Y}), protocol.South)
	plan.Fells = true // Only the spots beside a road are not clear already.
	return plan
}

// searchChunk tries the spots of one chunk, the nearest in a straight line first.
func (s *spotSearch) searchChunk(chunk protocol.Rect) {
	w, from, area := s.w, s.from.From, chunk.Intersect(s.within)
	if area.Empty() {
		return
	}
	nearest := protocol.Tile{X: min(max(from.X, area.Min.X), area.Max.X-1), Y: min(max(from.Y, area.Min.Y), area.Max.Y-1)}
	if nav.Distance(from, nearest) > s.best.distance || s.siting == spatial.BesideRoad && !w.Spots.MayHaveRoadway(area.Grow(w.Rules.Kinds[s.kind].LongerSide()).Intersect(w.Terrain.Bounds())) {
		return
	}
	s.tooFar = s.tooFar[:0]
	list := s.lists.Of(chunk, s.listChunk)
	tiles, kept, tried := *list, 0, 0
	for ; tried < len(tiles) && compareSpots(s.spotAt(tiles[tried]), s.best) < 0; tried++ {
		if t := tiles[tried]; s.try(t) {
			tiles[kept] = t
			kept++
		}
	}
	// Those that are kept move up to the untried ones, which may be many more.
	copy(tiles[tried-kept:], tiles[:kept])
	if *list = tiles[tried-kept:]; len(*list) == 0 {
		*list = nil
	}
}

func (s *spotSearch) spotAt(t protocol.Tile) spot {
	return spot{t, nav.Distance(s.from.From, t), spiralTurn(s.from.From, t)}
}

// listChunk returns the tiles of a chunk that are not plainly unfit, the nearest in a straight line first.
func (s *spotSearch) listChunk(chunk protocol.Rect) []protocol.Tile {
	w := s.w
	var spots []spot
	for t := range chunk.Intersect(s.within).Tiles() {
		if t != s.from.From && w.Occupant(t) == 0 && (s.siting == spatial.BesideRoad || w.Grid.Open(t)) {
			spots = append(spots, s.spotAt(t))
		}
	}
	slices.SortFunc(spots, compareSpots)
	tiles := make([]protocol.Tile, len(spots))
	for i := range spots {
		tiles[i] = spots[i].at
	}
	return tiles
}

// try makes a spot the best so far if it is, and reports whether it may still be of use to a later search.
func (s *spotSearch) try(t protocol.Tile) (keep bool) {
	if s.siting != spatial.BesideRoad && s.w.Grid.Open(t) && !s.inRegion(t) {
		return true
	}
	plan := s.planAt(t)
	if !s.fits(plan) {
		return false
	}
	if s.siting == spatial.BesideRoad && !touchesRoad(s.w, plan, s.inRegion) || s.siting.HasLane() && crowdsSquare(s.w, plan, s.from.From) {
		return true
	}
	if s.gap > 0 && hasHome(s.w, plan.Area.Grow(s.gap)) {
		return true
	}
	if candidate, nearer := s.measure(plan); nearer && s.trapsNothing(plan) {
		s.best = candidate
	}
	return true
}

func (s *spotSearch) inRegion(t protocol.Tile) bool { return s.w.Grid.Region(t) == s.from.Region }

// fits judges a plan by the tiles on and beside it alone.
func (s *spotSearch) fits(plan footprint.Plan) bool {
	w := s.w
	switch {
	case s.siting == spatial.BesideRoad:
		return touchesRoad(w, plan, w.Grid.Open) && placement.Fits(w, plan) == nil
	case s.siting.HasLane():
		return isClear(w, plan.Area.Grow(1)) && s.suitsSoil(plan.Area) && placement.Fits(w, plan) == nil
	default:
		return isClear(w, plan.Area) && placement.Fits(w, plan) == nil
	}
}

// suitsSoil reports whether an area, which must be on the map, has the soil that the siting asks for.
func (s *spotSearch) suitsSoil(area protocol.Rect) bool {
	switch s.siting {
	case spatial.OnRichSoil:
		return 2*land.SoilPercent(s.w, area) > 100+max(s.w.Rules.Land.Soil.RichPercent, 100)
	case spatial.OnFairSoil:
		return land.SoilPercent(s.w, area) >= 100
	default:
		return true
	}
}

// overshoot is how far beyond the best so far a way is still measured. A spot that is too far by so much
// rules out the rest of its chunk, as far as that is in sight of it.
const overshoot = protocol.ChunkSize * nav.Diagonal

// measure returns a plan's spot with its distance on foot, if that is nearer than the best so far.
func (s *spotSearch) measure(plan footprint.Plan) (candidate spot, nearer bool) {
	candidate = s.spotAt(plan.Area.Centre())
	for _, far := range s.tooFar {
		if far.distance-nav.Distance(far.at, candidate.at) > s.best.distance && !s.w.Grid.CrossesBarrier(far.at, candidate.at) {
			return candidate, false
		}
	}
	limit := min(s.best.distance+overshoot, nav.AnyDistance)
	candidate.distance = min(s.ruler.To(candidate.at, spatial.Around(plan.Area), limit), limit)
	if compareSpots(candidate, s.best) > 0 {
		s.tooFar = append(s.tooFar, candidate)
		return candidate, false
	}
	return candidate, true
}

// trapsNothing may edit the grid for a moment, which ends the ruler's search and renumbers the regions.
func (s *spotSearch) trapsNothing(plan footprint.Plan) bool {
	s.ruler.Close()
	cut := placement.CutOff(s.w, plan)
	s.from.Region = s.w.Grid.Region(s.anchor)
	s.ruler = s.w.Ruler(s.from)
	return cut == placement.Cut{}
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
func touchesRoad(w *world.World, plan footprint.Plan, test func(protocol.Tile) bool) bool {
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
func crowdsSquare(w *world.World, plan footprint.Plan, door protocol.Tile) bool {
	return w.Occupant(door) != 0 && plan.Area.Grow(3).Contains(door)
}
