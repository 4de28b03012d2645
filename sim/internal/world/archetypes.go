package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/names"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// NewSettler brings an adult into a home.
func (w *World) NewSettler(home Place) Person {
	roll := w.nextPersonRoll()
	return w.newcomer(home, roll.In(w.PlanOf(home).Inside()), protocol.Adult, &roll)
}

// NewTownsperson brings someone of any age to the side of a lot that is in a
// region. The first to come is an adult.
func (w *World) NewTownsperson(lot Place, region nav.Region) Person {
	roll, town, stage := w.nextPersonRoll(), &w.Rules.Town, protocol.Adult
	switch luck := roll.Below(100); {
	case len(w.Homes.At(lot)) == 0:
	case luck < town.ChildrenPercent:
		stage = protocol.Child
	case luck < town.ChildrenPercent+town.RetiredPercent:
		stage = protocol.Retired
	}
	at, _ := w.AccessOf(lot).Closest(w.Grid, region, roll.In(w.PlanOf(lot).Area))
	return w.newcomer(lot, at, stage, &roll)
}

// NewChild adds a newborn on a parent's tile, who lives in that parent's home.
func (w *World) NewChild(parent Person) Person {
	roll := w.nextPersonRoll()
	name := names.Random(&roll)
	name.Family = w.Identities.Get(parent).Name.Family
	child := w.newPerson(w.Homes.Of(parent), w.Positions.Get(parent).Tile, protocol.Child, 0, name, &roll)
	w.accountFor(child, annals.Born, protocol.OK, 0)
	if life := w.Lives.Get(parent); life != nil {
		w.Remember(life.Partner, BecameParent)
		w.Remember(parent, BecameParent)
		w.adopt(child, parent)
	}
	return child
}

func (w *World) nextPersonRoll() dice.Dice {
	return w.Roll(uint64(w.Ledger.LastPerson+1), dice.Identity)
}

func (w *World) newcomer(home Place, at protocol.Tile, stage protocol.Stage, roll *dice.Dice) Person {
	life := &w.Rules.Life
	ages := [...][2]int32{
		protocol.Child:   {0, life.Adult - 1},
		protocol.Adult:   {life.YoungestSettler, life.OldestSettler},
		protocol.Retired: {life.Retire, life.Retire},
	}[stage]
	age := protocol.Tick(roll.Between(ages[0], ages[1]))*life.Year + protocol.Tick(roll.Below(int32(life.Year)))
	p := w.newPerson(home, at, stage, age, names.Random(roll), roll)
	for n := range w.Rules.NeedCount() {
		w.SetLevel(p, n, protocol.Permille(roll.Below(int32(w.Rules.Comfort.FirstNeeds))))
	}
	w.joinFamily(p, home)
	w.accountFor(p, annals.Arrived, protocol.OK, 0)
	return p
}

func (w *World) newPerson(home Place, at protocol.Tile, stage protocol.Stage, age protocol.Tick, name names.Name, roll *dice.Dice) Person {
	life := &w.Rules.Life
	lifespan := protocol.Tick(roll.Between(life.FirstDeath, life.LastDeath)) * life.Year
	now := w.Tick
	w.Ledger.LastPerson++

	p := w.people.spawn()
	w.Identities.Set(p, Identity{
		ID: w.Ledger.LastPerson, Name: name, Stage: stage,
		Born: now - age, Arrived: now, Dies: now - age + lifespan,
	})
	w.Positions.Set(p, Position{Tile: at})
	w.occupiedTiles.tiles.Add(at)
	w.growNeeds()
	for n := range w.Rules.NeedCount() {
		w.SetLevel(p, n, 0)
	}
	w.Choices.Set(p, Choice{Idle: protocol.Status{Reason: protocol.JustArrived}})
	w.Labours.Set(p, Labour{Unhired: protocol.JustArrived})
	if w.Rules.Happiness.InUse() {
		w.Moods.Set(p, Mood{Happiness: protocol.Permille(w.Rules.Happiness.Base)})
	}
	if life.Families {
		w.Lives.Set(p, Life{})
	}
	w.Homes.Link(p, home)
	w.growWakeBytes()
	w.purposes[ecs.Index(p)] = Undecided
	w.Wake(p)
	return p
}

// NewSite adds a building site. Package placement must have allowed the plan.
func (w *World) NewSite(plan footprint.Plan) Place {
	w.Ledger.LastBuilding++
	site := w.newPlace()
	w.Buildings.Set(site, Building{ID: w.Ledger.LastBuilding, Kind: plan.ID, At: plan.Area.Min, Facing: plan.Facing})
	w.Sites.Set(site, Site{})
	w.fillPlaceCache(site)
	w.occupy(plan.Area, site)
	w.requeue(site, true)
	w.RoadChecks = append(w.RoadChecks, site)
	return site
}

func (w *World) newPile(at protocol.Tile) Place {
	pile := w.newPlace()
	w.Piles.Set(pile, Pile{At: at})
	w.fillPlaceCache(pile)
	w.piles[at] = pile
	return pile
}

func (w *World) newPlace() Place {
	place := w.places.spawn()
	w.growHoldings()
	clear(w.holdingsOf(place))
	w.clearCaches(place)
	return place
}

// Dismiss takes someone out of the game at the next Flush of People, and tells the player.
// What they carried stays where they stood. The need counts only if the cause is DiedOfNeed.
func (w *World) Dismiss(p Person, cause protocol.Reason, need protocol.Need, origin protocol.Origin) {
	w.Ledger.Gone[cause-FirstCause]++
	w.Ledger.Last = Farewell{Tick: w.Tick, Name: w.Identities.Get(p).Name, Typed: w.forgetName(p), Cause: cause}
	w.leavePartner(p, cause)
	if cause == protocol.DiedOfNeed {
		w.Ledger.DiedOfNeeds[need]++
		w.Ledger.Last.Need = need
	}
	w.accountFor(p, annals.Gone, cause, need)
	w.announceGone(p, origin)
	w.Assign(p, &Task{})
	w.DropLoad(p)
	w.Homes.Unlink(p)
	w.Jobs.Unlink(p)
	w.People.DespawnLater(p)
}

// removePlace takes a place out of the game, with whatever it still holds.
func (w *World) removePlace(place Place) {
	w.Homes.unlinkAll(place)
	w.Jobs.unlinkAll(place)
	w.removeOffers(place)
	w.forgetLimits(place)
	*w.placeCache(place) = placeCache{}
	w.Places.Despawn(place)
}
