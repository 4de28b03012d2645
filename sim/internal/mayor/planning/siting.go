package planning

import (
	"cmp"
	"slices"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// mostPreviews is how many of the best places the mayor tries before it gives up.
const mostPreviews = 24

// candidate is somewhere that an order could go. The lowest cost is the best.
type candidate struct {
	cost     int32
	order    protocol.Command
	area     protocol.Rect
	block    block
	frontage frontage
}

// best returns the cheapest candidate whose preview passes.
func (t *Town) best(candidates []candidate, passes func(candidate, protocol.Preview) bool) (chosen candidate, found bool) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	for _, c := range candidates[:min(len(candidates), mostPreviews)] {
		if preview := t.seat.Preview(c.order); preview.Refusal == "" && passes(c, preview) {
			return c, true
		}
	}
	return candidate{}, false
}

// Judge says how bad a place is for a building, in tiles of walking, or Far if it will not do.
// The doorstep is the tile of street line from which it is used.
type Judge func(area protocol.Rect, doorstep protocol.Tile) int32

// Serving prefers the place from which a service of some reach would cover the most of some buildings.
func (t *Town) Serving(buildings []protocol.Outline, reach int32) Judge {
	return t.NearArea(MiddleOf(buildings, reach), reach*2/3)
}

// NearArea prefers a short walk from an area, and allows nothing further off than reach.
func (t *Town) NearArea(of protocol.Rect, reach int32) Judge {
	steps := t.land().walk(of)
	return func(area protocol.Rect, doorstep protocol.Tile) int32 {
		if walk := steps.At(doorstep); walk < Far && Apart(area.Centre(), of.Centre()) <= reach {
			return walk
		}
		return Far
	}
}

// Central prefers a short walk from the hub.
func (t *Town) Central() Judge { return t.NearArea(protocol.Square(t.Hub, 1), Far) }

// Build plans one building at the edge of a block. If it needs power or a road, the plan lays the
// Streets around that block too. The plan for a kind that is locked is zero.
func (t *Town) Build(name string, where Judge) Plan {
	return t.BuildKind(t.Unlocked(name), where)
}

// BuildKind is Build for a kind that is in hand. The plan for nil is zero.
func (t *Town) BuildKind(k *Kind, where Judge) Plan {
	if k == nil {
		return Plan{}
	}
	return t.site(k, where, k.Supplies > 0 || k.Zone != protocol.NoZone || k.Draws > 0 && k.Jobs == 0)
}

// BuildOnStreet is Build for what the catalog does not show to need a road.
func (t *Town) BuildOnStreet(name string, where Judge) Plan {
	k := t.Unlocked(name)
	if k == nil {
		return Plan{}
	}
	return t.site(k, where, true)
}

func (t *Town) site(k *Kind, where Judge, served bool) Plan {
	l := t.land()
	var candidates []candidate
	for b := range l.grid.blocks(l.area) {
		c := t.bestIn(b, k, where)
		if c.cost >= Far {
			continue
		}
		if served {
			f, joinable := t.frontageOf(b)
			if !joinable {
				continue
			}
			c.cost, c.frontage = c.cost+2*f.cost+f.unpaved/2, f
		}
		candidates = append(candidates, c)
	}
	c, found := t.best(candidates, func(candidate, protocol.Preview) bool { return true })
	if !found {
		return Wait("There is no good place for %s.", words.WithArticle(k.Noun()))
	}
	p := Plan{What: k.Title, At: c.area.Centre(), Orders: append(t.approach(c.frontage), c.order)}
	if c.frontage.unpaved > 0 {
		p.Orders = append(p.Orders, protocol.Command{Do: protocol.Stamp, Blueprint: Streets, At: c.block.corner})
	}
	return p
}

// wholeBlockCost keeps single buildings together, and so leaves whole blocks for lots and fields.
const wholeBlockCost = 6

// bestIn returns the best place in one block, along its northern or southern street.
func (t *Town) bestIn(b block, k *Kind, where Judge) candidate {
	l, inside, best := t.land(), b.inside(), candidate{cost: Far}
	depth := cmp.Or(k.Depth, k.Size)
	var breaking int32
	if l.fits(inside) {
		breaking = wholeBlockCost
	}
	for _, facing := range [...]protocol.Facing{protocol.South, protocol.North} {
		for x := inside.Min.X; x+k.Size <= inside.Max.X; x++ {
			corner, doorstep := protocol.Tile{X: x, Y: inside.Max.Y - depth}, protocol.Tile{X: x + k.Size/2, Y: inside.Max.Y}
			if facing == protocol.North {
				corner.Y, doorstep.Y = inside.Min.Y, inside.Min.Y-1
			}
			area := k.Footprint(corner, facing)
			if area.Intersect(inside) != area || !l.At(doorstep).walkable() || !l.mayHold(k, area) {
				continue
			}
			cost := where(area, doorstep) + breaking + 2*t.Trees(area)
			if (x-inside.Min.X)%k.Size != 0 { // It would leave a gap too small for another.
				cost += 4 * k.Size
			}
			if k.Shape != protocol.ShapeField && area.Grow(3).Contains(t.Hub) { // People gather there.
				cost += 20
			}
			if cost >= best.cost {
				continue
			}
			order := protocol.Command{Do: protocol.Place, Kind: k.Name, At: corner}
			if k.Shape == protocol.ShapeRoom {
				order.Facing = facing
			}
			// Few places suit a kind that asks for certain ground, and only a preview tells which.
			if k.Site == "" || t.seat.Preview(order).Refusal == "" {
				best = candidate{cost: cost, area: area, block: b, order: order}
			}
		}
	}
	return best
}
