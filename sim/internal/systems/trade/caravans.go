package trade

import (
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// leg is the part of its round that a caravan is on. Saves store these numbers.
type leg uint8

const (
	away   leg = iota
	barred     // It is away, and last found no way to its post.
	coming
	dealing
	going
)

// caravan serves one trading post, over and over.
type caravan struct {
	Post     protocol.Tile // its middle
	Leg      leg
	Until    protocol.Tick // when it is next looked at
	Position world.Position
	Gate     protocol.Tile // where it came on to the map
	Path     nav.Path
}

func (c *caravan) onMap() bool { return c.Leg >= coming }

var caravans = world.DeclareList(world.List[caravan]{
	Name: "caravans",
	Check: func(w *world.World, all []caravan) error {
		wrong := func(c caravan) bool {
			return c.Leg > going || !w.InBounds(c.Post) || !w.InBounds(c.Gate) || !w.InBounds(c.Position.Tile) ||
				c.Position.Heading >= nav.Directions || !world.Within(0, world.LongestTime, c.Until)
		}
		return world.Unless(!slices.ContainsFunc(all, wrong), "a caravan is out of range")
	},
})

// System runs the trade of one world.
type System struct {
	w        *world.World
	searcher *nav.Searcher // nil until a caravan needs a route
}

// New returns the system for a world.
func New(w *world.World) *System { return &System{w: w} }

// Step moves every caravan on by a tick.
func (s *System) Step() {
	w := s.w
	if !w.Rules.HasTrade() {
		return
	}
	if w.Tick%marketStep == 0 {
		recoverPrices(w)
		settleContract(w)
		expireContract(w)
		gatherExports(w)
		assignCaravans(w)
	}
	all := *caravans.In(w)
	for i := range all {
		if c := &all[i]; w.Tick >= c.Until {
			s.advance(c)
		}
	}
}

// assignCaravans gives each new post a caravan, and retires those whose post has gone.
func assignCaravans(w *world.World) {
	all := caravans.In(w)
	*all = slices.DeleteFunc(*all, func(c caravan) bool { return !c.onMap() && postAt(w, c.Post) == 0 })
	for post := range w.Offering(world.Market).Around(spatial.Query{}) {
		if caravanOf(w, post) == nil {
			*all = append(*all, caravan{Post: w.Centre(post), Until: w.Tick})
		}
	}
}

func caravanOf(w *world.World, post world.Place) *caravan {
	all := *caravans.In(w)
	if i := slices.IndexFunc(all, func(c caravan) bool { return c.Post == w.Centre(post) }); i >= 0 {
		return &all[i]
	}
	return nil
}

// postAt returns the trading post whose middle is a tile, or zero if that is gone.
func postAt(w *world.World, middle protocol.Tile) world.Place {
	if post := w.Occupant(middle); post != 0 && w.Offers(post, world.Market) && w.Centre(post) == middle {
		return post
	}
	return 0
}

func (s *System) advance(c *caravan) {
	w, post := s.w, postAt(s.w, c.Post)
	open := post != 0 && !w.Buildings.At(post).Paused && !w.OnFire(post)
	c.Position.Stride = 0
	switch {
	case !c.onMap() && open:
		s.setOut(c, post)
	case !c.onMap():
		c.Until = w.Tick + marketStep
	case c.Leg == coming && open:
		stop, found := w.AccessOf(post).Closest(w.Grid, w.Grid.Region(c.Position.Tile), c.Position.Tile)
		if found && stop == c.Position.Tile {
			c.Leg, c.Until, c.Position.Heading = dealing, w.Tick+w.Rules.Trade.Stay, nav.Towards(stop, c.Post)
		} else if !found || !s.stepTowards(c, stop) {
			c.Leg, c.Path = going, nav.Path{}
		}
	case c.Leg != going:
		if open {
			deal(w, post)
		}
		c.Leg, c.Path = going, nav.Path{}
	case c.Position.Tile == c.Gate || !s.stepTowards(c, c.Gate):
		*c = caravan{Post: c.Post, Until: w.Tick + w.Rules.Trade.Interval}
	}
}

// setOut brings a caravan on to the map, at the nearest tile of its edge from which the post can be reached.
func (s *System) setOut(c *caravan, post world.Place) {
	w, found := s.w, false
	w.RefreshCaches()
	var gate protocol.Tile
	consider := func(t protocol.Tile) {
		if w.Grid.Open(t) && (!found || nav.Distance(t, c.Post) < nav.Distance(gate, c.Post)) && w.Adjoins(w.Grid.Region(t), post) {
			gate, found = t, true
		}
	}
	for x := range w.Terrain.Width {
		consider(protocol.Tile{X: x})
		consider(protocol.Tile{X: x, Y: w.Terrain.Height - 1})
	}
	for y := range w.Terrain.Height {
		consider(protocol.Tile{Y: y})
		consider(protocol.Tile{X: w.Terrain.Width - 1, Y: y})
	}
	if !found {
		c.Leg, c.Until = barred, w.Tick+marketStep
		return
	}
	*c = caravan{Post: c.Post, Leg: coming, Until: w.Tick, Position: world.Position{Tile: gate}, Gate: gate}
}

// stepTowards begins a caravan's next step, and reports whether there is still a way. Edits to the map
// do not repair its path, so it looks before each step.
func (s *System) stepTowards(c *caravan, goal protocol.Tile) bool {
	w, at := s.w, c.Position.Tile
	if !w.Grid.Open(at) {
		return false
	}
	if ahead := c.Path; ahead.Empty() || !w.Grid.CanStep(at, ahead.Pop()) {
		w.RefreshCaches()
		if w.Grid.Region(goal) != w.Grid.Region(at) {
			return false
		}
		if s.searcher == nil {
			s.searcher = nav.NewSearcher(w.Grid)
		}
		c.Path = s.searcher.SetOut(at, goal, w.ExpectedPace())
	}
	if c.Path.Empty() {
		return false
	}
	heading := c.Path.Pop()
	next := at.Add(heading.Offset())
	stride := uint8((nav.Cost(w.Grid.Pace(next))*heading.Cost() + nav.Straight/2) / nav.Straight)
	c.Position, c.Until = world.Position{Tile: next, Heading: heading, Stride: stride, Ends: uint8(w.Tick) + stride}, w.Tick+protocol.Tick(stride)
	return true
}
