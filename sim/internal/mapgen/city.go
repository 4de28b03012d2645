package mapgen

import (
	"fmt"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

var (
	cityDice    = dice.PurposeNamed("city")
	outlineDice = dice.PurposeNamed("city outline")
	warpDice    = dice.PurposeNamed("city warp")
)

// AppealAt returns the appeal of a tile.
type AppealAt func(*world.World, protocol.Tile) protocol.Permille

// city is a town that is being fitted to its land. It grows outwards from a square, a quarter at a time, on
// the grid of streets that districts have. People take jobs only near home, so each quarter has its own
// works and fields, and the zoning gathers those into wedges between the avenues.
type city struct {
	*land
	*outfit
	rules  *rules.Rules
	people int32
	dice   dice.Dice

	origin protocol.Tile // where the two main streets would cross, in the square
	square protocol.Rect
	radius int32 // about how far the town reaches from there

	grid     protocol.Rect // the plots' columns and rows, counted from the origin
	plots    []plot
	taken    []bool // by tile: something is to stand there, or it is to be kept open
	sites    []*site
	quarters []*quarter
	halls    []protocol.Tile
	failure  error // the first
}

// site is a building that the city is to have.
type site struct {
	kind   string
	area   protocol.Rect
	facing protocol.Facing
	front  protocol.Tile // on the street that serves it
	level  protocol.Level
	place  world.Place // once it stands
}

// tilesPerPerson is about how much land a city takes, with its fields and the water in it.
const tilesPerPerson = 5

// isSettled reports whether a tile is in the middle of the city, or on or beside anything that it has taken.
func (c *city) isSettled(t protocol.Tile) bool {
	for near := range protocol.Square(t, 1).Grow(1).Intersect(c.Bounds()).Tiles() {
		if c.taken[c.cell(near)] {
			return true
		}
	}
	return apart(t, c.origin) < c.radius
}

// newCity returns a world with the buildings of a city for so many people.
func newCity(r *rules.Rules, settings world.Settings, people int32, o *outfit, appeal AppealAt, progress func(protocol.Permille)) (*world.World, error) {
	c := &city{outfit: o, rules: r, people: people, radius: radiusFor(people)}
	c.survey(settings.Seed)
	c.laySquare()
	c.layAvenues()
	c.zone()
	c.settle()
	if c.failure != nil {
		return nil, c.failure
	}
	c.layStreets()
	c.plant()
	c.addGrounds(r.AddedGrounds, c.isSettled)

	settings.Width, settings.Height = c.Width, c.Height
	w := world.NewOn(r, settings, &c.Terrain)
	for i, s := range c.sites {
		if i%256 == 0 {
			progress(protocol.Permille(int(protocol.Full) * i / len(c.sites)))
		}
		if err := o.found(w, s.kind, s.area.Min, s.facing, s.level); err != nil {
			return nil, err
		}
		s.place = w.Occupant(s.area.Min)
	}
	return w, c.raiseLots(w, appeal)
}

// kind returns one of the game's own buildings.
func (c *city) kind(name string) *rules.Kind {
	id, err := builtInKind(c.rules, name)
	if err != nil {
		c.fail(err)
	}
	return &c.rules.Kinds[id]
}

func (c *city) fail(err error) {
	if c.failure == nil {
		c.failure = err
	}
}

func (c *city) failToPlace(kind string) { c.fail(fmt.Errorf("there is no room for its %s", kind)) }

// apart returns the distance between two tiles, in tiles.
func apart(a, b protocol.Tile) int32 { return int32(nav.Distance(a, b) / nav.Straight) }

// towards returns the tile that lies some way from one tile in the direction of another, or beyond it.
func towards(from, to protocol.Tile, way int32) protocol.Tile {
	whole := max(apart(from, to), 1)
	return from.Add(protocol.Tile{X: (to.X - from.X) * way / whole, Y: (to.Y - from.Y) * way / whole})
}

// radiusFor returns about how far a city of so many people reaches.
func radiusFor(people int32) (radius int32) {
	for radius*radius*22/7 < people*tilesPerPerson {
		radius++
	}
	return radius
}

// middleOf returns the mean position of some sites, of which there must be at least one.
func middleOf(sites []*site) (sum protocol.Tile) {
	for _, s := range sites {
		sum = sum.Add(s.area.Centre())
	}
	return protocol.Tile{X: sum.X / int32(len(sites)), Y: sum.Y / int32(len(sites))}
}
