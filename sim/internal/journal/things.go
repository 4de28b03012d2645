package journal

import (
	"cmp"
	"errors"
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// thing is a building, a site or a tile that an order added or removed, with all that is remembered of it.
// The tables hold no lists within rows, so it is stored in four of them.
type thing struct {
	piece
	condition *condition // nil unless the journal has taken away a building or site
	stocks    []stock
	members   []member
}

// role is what an order did with a piece. Saves store these numbers.
type role uint8

const (
	added role = iota
	removed
	rebuilt // It was a ruin.
)

// piece says what a thing is, and where.
type piece struct {
	Entry protocol.EntryID
	Role  role
	At    protocol.Tile

	Building protocol.BuildingID // zero for a tile that had no site when it was last seen
	Kind     protocol.KindID     // of that building or site
	Facing   protocol.Facing

	Ground protocol.Ground // that a tile makes; Grass for a building
	Under  protocol.Ground // what the ground is without that tile
	Taken  int32           // batches, from a deposit

	Away     bool          // The journal has removed it, and so can put it back.
	Finished bool          // It was no site then.
	Until    protocol.Tick // the last tick at which it comes back as it stood
}

func (p *piece) isTile() bool { return p.Ground != protocol.Grass }

// isNatural reports whether it is a tile that nobody can build.
func (p *piece) isNatural() bool { return p.Ground == protocol.Tree || p.Ground == protocol.Ruin }

func (p *piece) area(w *world.World) protocol.Rect {
	if p.isTile() {
		return protocol.Square(p.At, 1)
	}
	return w.Rules.Kinds[p.Kind].Footprint(p.At, p.Facing).Intersect(w.Terrain.Bounds())
}

// key ties a row to a piece.
type key struct {
	Entry protocol.EntryID
	Piece int32 // its index among those of the entry
}

// condition is how a building or site stood.
type condition struct {
	Of                     key
	Priority               protocol.Priority
	Paused, Ruined         bool
	Embers                 int32
	Site                   world.Site
	Lot                    world.Lot
	FireRisk, SicknessRisk protocol.Permille
	Declining              world.Rounds
}

// stock is one good of a building or site.
type stock struct {
	Of          key
	Good        protocol.GoodID
	Held        protocol.Amount
	Limited     bool // The player has set its Least and Most.
	Least, Most protocol.Amount
}

// member is a resident or a worker, who may have died since.
type member struct {
	Of    key
	Who   world.Person
	Works bool
}

// Each of these lists is sorted by entry.
var (
	pieces     = declareRows("journal_pieces", (*piece).entry, (*piece).valid)
	conditions = declareRows("journal_conditions", (*condition).entry, (*condition).valid)
	stocks     = declareRows("journal_goods", (*stock).entry, (*stock).valid)
	members    = declareRows("journal_people", (*member).entry, func(*member, *world.World) bool { return true })
)

func (p *piece) entry() protocol.EntryID     { return p.Entry }
func (c *condition) entry() protocol.EntryID { return c.Of.Entry }
func (s *stock) entry() protocol.EntryID     { return s.Of.Entry }
func (m *member) entry() protocol.EntryID    { return m.Of.Entry }

// rows is a list whose rows each belong to an entry.
type rows[T any] struct {
	world.Declared[[]T]
	entryOf func(*T) protocol.EntryID
}

func declareRows[T any](name string, entryOf func(*T) protocol.EntryID, valid func(*T, *world.World) bool) rows[T] {
	check := func(w *world.World, all []T) error {
		for i := range all {
			if !valid(&all[i], w) || !world.Within(1, *lastEntry.In(w), entryOf(&all[i])) || i > 0 && entryOf(&all[i-1]) > entryOf(&all[i]) {
				return errors.New("a row of " + name + " is out of range or out of order")
			}
		}
		return nil
	}
	return rows[T]{world.DeclareList(world.List[T]{Name: name, Check: check}), entryOf}
}

func (r rows[T]) span(w *world.World, id protocol.EntryID) (from, to int) {
	all := *r.In(w)
	from, _ = slices.BinarySearchFunc(all, id, func(row T, id protocol.EntryID) int { return cmp.Compare(r.entryOf(&row), id) })
	for to = from; to < len(all) && r.entryOf(&all[to]) == id; {
		to++
	}
	return from, to
}

func (r rows[T]) of(w *world.World, id protocol.EntryID) []T {
	from, to := r.span(w, id)
	return (*r.In(w))[from:to]
}

func (r rows[T]) replace(w *world.World, id protocol.EntryID, with []T) {
	from, to := r.span(w, id)
	*r.In(w) = slices.Replace(*r.In(w), from, to, with...)
}

func (p *piece) valid(w *world.World) bool {
	if p.Role > rebuilt || !w.InBounds(p.At) || int(p.Kind) >= len(w.Rules.Kinds) || p.Facing > protocol.East || p.Building > w.Ledger.LastBuilding || p.Taken < 0 {
		return false
	}
	switch kind := &w.Rules.Kinds[p.Kind]; p.Ground {
	case protocol.Grass:
		return p.Building != 0 && kind.Shape != protocol.ShapeTile && kind.Shape != protocol.ShapeDistrict
	case protocol.Bridge:
		return p.Under == protocol.Water
	case protocol.Floor, protocol.Wall, protocol.Door, protocol.Tree, protocol.Road, protocol.PowerLine, protocol.Avenue, protocol.Ruin:
		return slices.Contains([]protocol.Ground{protocol.Grass, protocol.Floor, protocol.Wall, protocol.Road, protocol.PowerLine}, p.Under)
	default:
		return false
	}
}

// valid leaves to settle the limits that follow from the rules.
func (c *condition) valid(w *world.World) bool {
	return world.Within(protocol.MinPriority, protocol.MaxPriority, c.Priority) && world.Within(0, protocol.Full, c.FireRisk, c.SicknessRisk) &&
		min(c.Embers, c.Site.Stage, c.Lot.Steps, c.Lot.Unserved) >= 0 && c.Site.Labour >= 0 &&
		c.Lot.State <= protocol.Abandoned && (c.Lot.Level > 0) == (c.Lot.State >= protocol.Developed) && w.ValidStatus(c.Lot.Growth)
}

func (s *stock) valid(w *world.World) bool {
	return s.Good < w.Rules.GoodCount() && world.Within(0, world.LargestAmount, s.Held) && world.Within(0, s.Most, s.Least)
}

// loadThings returns a copy of an entry's things.
func loadThings(w *world.World, id protocol.EntryID) []thing {
	own := pieces.of(w, id)
	things := make([]thing, len(own))
	for i, p := range own {
		things[i].piece = p
	}
	var stray thing // It takes the rows of a damaged file that name no piece.
	owner := func(k key) *thing {
		if k.Piece < 0 || int(k.Piece) >= len(things) {
			return &stray
		}
		return &things[k.Piece]
	}
	for _, c := range conditions.of(w, id) {
		owner(c.Of).condition = &c
	}
	for _, s := range stocks.of(w, id) {
		owner(s.Of).stocks = append(owner(s.Of).stocks, s)
	}
	for _, m := range members.of(w, id) {
		owner(m.Of).members = append(owner(m.Of).members, m)
	}
	return things
}

// storeThings replaces an entry's things.
func storeThings(w *world.World, id protocol.EntryID, things []thing) {
	var (
		ownPieces     []piece
		ownConditions []condition
		ownStocks     []stock
		ownMembers    []member
	)
	for i := range things {
		t, of := &things[i], key{id, int32(i)}
		t.Entry = id
		ownPieces = append(ownPieces, t.piece)
		if t.condition != nil {
			t.condition.Of = of
			ownConditions = append(ownConditions, *t.condition)
		}
		for _, s := range t.stocks {
			s.Of = of
			ownStocks = append(ownStocks, s)
		}
		for _, m := range t.members {
			m.Of = of
			ownMembers = append(ownMembers, m)
		}
	}
	pieces.replace(w, id, ownPieces)
	conditions.replace(w, id, ownConditions)
	stocks.replace(w, id, ownStocks)
	members.replace(w, id, ownMembers)
}
