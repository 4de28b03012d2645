package people

import (
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// job returns the next step for someone who has a job: fetching a tool or an input, or a
// batch of work. If there is none, it says why.
func (c *Systems) job(m *chooser) (world.Task, protocol.Status) {
	w := c.w
	place := w.Jobs.Of(m.p)
	if !w.Reaches(m.region, place) {
		return world.Task{}, protocol.Status{Reason: protocol.Unreachable}
	}
	if w.KindOf(place).IsDepot() {
		return c.carting(m, place)
	}
	task, status := c.production(m, place)
	if task.Purpose != world.Undecided || w.Lots.Get(place) == nil && !w.KindOf(place).IsService() {
		return task, status
	}
	// The staff of a lot or a service fetch the goods that it wants, and otherwise just attend.
	for g := range w.GoodsToSupply().All() {
		if w.Offers(place, world.WantOf(g)) {
			if task := c.fetch(m, g, place, c.sourcesFor(m, place)); task.Purpose != world.Undecided {
				return task, status
			}
		}
	}
	return c.visit(m, place, world.Task{Purpose: world.Attend, Venue: place}), status
}

// statusOf returns the status of a workplace. A large town may not have been counted since it was paused.
func (c *Systems) statusOf(place world.Place) protocol.Status {
	b := c.w.Buildings.At(place)
	if b.Paused && economy.Runs(b.Status) {
		return protocol.Status{Reason: protocol.SwitchedOff}
	}
	return b.Status
}

// carting returns a carter's next trip, or why their depot has none.
func (c *Systems) carting(m *chooser, depot world.Place) (world.Task, protocol.Status) {
	if status := c.statusOf(depot); !economy.Runs(status) {
		return world.Task{}, status
	}
	if task := freight.Next(c.w, m.p, depot); task.Purpose != world.Undecided {
		return task, protocol.Status{}
	}
	return world.Task{}, protocol.Status{Reason: protocol.NothingToCart}
}

func (c *Systems) production(m *chooser, place world.Place) (world.Task, protocol.Status) {
	w, labour := c.w, c.w.Labours.At(m.p)
	if status := c.statusOf(place); !economy.Runs(status) || !w.KindOf(place).Produces() {
		return world.Task{}, status
	}
	if labour.Tool == 0 && c.r.Work.ToolFetch > 0 && w.Allowance(m.region, place, c.r.Work.Tool) > 0 {
		q := m.near()
		q.Within = nav.Tiles(c.r.Work.ToolFetch)
		if shed := w.Nearest(w.Offering(world.SpareOf(c.r.Work.Tool)), q); shed != 0 {
			return c.visit(m, shed, world.Task{Purpose: world.Equip, From: shed, Good: c.r.Work.Tool, Amount: 1}), protocol.Status{}
		}
	}
	kind := w.KindOf(place)
	if g, lacks := c.lacking(place); lacks {
		return c.fetch(m, g, place, c.sourcesFor(m, place)), protocol.Status{Reason: protocol.NeedsInputs, Good: g}
	}
	if kind.HasFurnace() && !w.HasFuel(place) {
		return c.fetchFuel(m, place), fuel.Lack(w, place)
	}
	task := world.Task{Purpose: world.Work, Venue: place}
	if kind.Gathers == protocol.Grass {
		task = c.visit(m, place, task)
		if kind.Shape == protocol.ShapeSolid {
			task.Goal, _ = w.AccessOf(place).Closest(w.Grid, m.region, w.PlanOf(place).Doorstep())
		}
		return task, protocol.Status{}
	}
	source, found := land.Source(w, kind, economy.WorkingArea(w, place, m.region), true)
	if !found {
		return world.Task{}, economy.NothingToGather(kind)
	}
	task.Felling = kind.ClaimsSource()
	return c.beside(m, source, task), protocol.Status{}
}

// sourcesFor returns how far the staff of a workplace look for what it needs. Lots have too many staff
// for all of them to search the whole map.
func (c *Systems) sourcesFor(m *chooser, place world.Place) spatial.Query {
	if c.w.Lots.Get(place) != nil {
		return c.errandRange(m)
	}
	return m.near()
}

// lacking returns the first input of which a workplace has too little for one more batch.
func (c *Systems) lacking(place world.Place) (good protocol.GoodID, lacks bool) {
	kind := c.w.KindOf(place)
	for _, g := range kind.Inputs {
		if c.w.Unclaimed(place, g) < kind.Takes[g] {
			return g, true
		}
	}
	return 0, false
}

func (c *Systems) completeBatch(p world.Person, task *world.Task) {
	w, kind := c.w, c.w.KindOf(task.Venue)
	if climate.Dormant(w, kind) || !land.Gather(w, task.Venue, task.Source) {
		return // Their effort counts towards the next batch.
	}
	// The batches of all such workplaces are counted together, which spares each a counter of its own.
	if batches := w.Ledger.Produced[kind.Product] / int64(kind.Makes[kind.Product]); batches%int64(max(kind.InputsLast, 1)) == 0 {
		c.useInputs(task.Venue)
	}
	w.Labours.At(p).Effort = 0
	if len(kind.Products) > 1 {
		c.shareOutBatch(p, task.Venue)
		return
	}
	w.Produce(p, task.Venue, kind.Product, kind.Makes[kind.Product])
}

// shareOutBatch finds a place for each of the goods of one batch. The worker carries off the first that a store has
// room for. The others stay in the workplace, and what does not fit there is left on the ground. Nothing is made
// of a good whose target is zero, or that would pile up because no store has room for it.
func (c *Systems) shareOutBatch(p world.Person, place world.Place) {
	w, kind := c.w, c.w.KindOf(place)
	for _, g := range kind.Products {
		n, storable := kind.Makes[g], w.Offering(world.ShelfFor(g)).Len() > 0
		switch {
		case w.Policy.Targets[g] == 0:
		case storable && w.Loads.At(p).Amount == 0:
			w.Produce(p, place, g, n)
		default:
			kept := min(n, w.Room(place, g))
			w.ProduceAt(place, annals.Made, g, kept)
			if storable && kept < n {
				w.ProduceBeside(p, place, g, n-kept)
			}
		}
	}
}

// useInputs uses up one set of a workplace's inputs, and leaves there as much of its sideline as is wanted and fits.
func (c *Systems) useInputs(place world.Place) {
	w, kind := c.w, c.w.KindOf(place)
	for g := range c.r.GoodCount() {
		if kind.Takes[g] > 0 {
			w.ConsumeAs(place, annals.Worked, g, kind.Takes[g])
		}
		if kind.Sideline[g] == 0 {
			continue
		}
		if target := w.Policy.Targets[g]; target == protocol.NoTarget || len(w.Recent) > 0 && w.Recent[len(w.Recent)-1][g] < target {
			w.ProduceAt(place, annals.Made, g, min(kind.Sideline[g], w.Room(place, g)))
		}
	}
}

func (c *Systems) mayWork(p world.Person) bool {
	stage := c.w.Identities.At(p).Stage
	return stage == protocol.Adult || stage == protocol.Retired && c.w.Labours.At(p).Unhired != protocol.TooOld
}
