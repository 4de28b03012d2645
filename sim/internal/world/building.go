package world

import (
	"cmp"
	"errors"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/protocol"
)

// Building is a building from the moment it is ordered, whether finished or not.
type Building struct {
	ID        protocol.BuildingID
	Kind      protocol.KindID
	At        protocol.Tile // its top-left tile
	Facing    protocol.Facing
	Priority  protocol.Priority
	Promotion Precedence // how far it is raised because others wait for what it makes
	Paused    bool
	Status    protocol.Status
	Stopped   bool          // The workplace is not running, so others may take its inputs.
	LastRan   protocol.Tick // when a workplace could last be worked

	Remote     bool // It is too far on foot from every home for anyone to work with it.
	RoadAccess bool
	Powered    bool
	Load       protocol.Power // of a plant

	Embers  int32             // what is left of the last unit of fuel; see EmbersPerHeat
	Flames  protocol.Permille // how fiercely it is on fire
	Heated  bool              // It has fuel for its hearth, or power for its heating.
	Unfired bool              // It is a plant that lacks staff or fuel.
	Ruined  bool              // It burnt down, and is now a paused site, or a paused and empty lot.

	Unfunded bool // It is closed, as the treasury cannot pay its upkeep.
}

var buildingComponent = Component[Place, Building]{
	Name: "building",
	Check: func(w *World, place Place, b *Building) error {
		if int(b.Kind) >= len(w.Rules.Kinds) || b.Facing > protocol.East || !w.ValidStatus(b.Status) {
			return errors.New("has an unknown kind, facing or status")
		}
		plan, isSite, lot := w.PlanOf(place), w.Sites.Get(place) != nil, w.Lots.Get(place)
		return cmp.Or(
			Unless(w.InBounds(b.At) && w.InBounds(plan.Area.Max.Add(protocol.Tile{X: -1, Y: -1})), "is off the map"),
			Unless(Within(1, w.Ledger.LastBuilding, b.ID) && Within(protocol.MinPriority, protocol.MaxPriority, b.Priority), "has an impossible number or priority"),
			Unless(Within(0, highestPrecedence-LowestPrecedence, b.Promotion), "has an impossible promotion"),
			Unless(Within(0, mostEmbers, b.Embers) && Within(0, protocol.Full, b.Flames) && (b.Flames == 0 || !isSite && plan.Kind.FireRisk > 0), "has an impossible fire"),
			Unless(!b.Ruined || b.Paused && (isSite || lot != nil && *lot == Lot{}), "is an impossible ruin"),
			Unless((isSite || plan.Kind.Shape != protocol.ShapeTile) && plan.Kind.Shape != protocol.ShapeDistrict, "is a finished tile, or a district"),
			Unless((lot != nil) == (plan.Kind.Zone != protocol.NoZone), "is an impossible lot"),
		)
	},
	Rows: func(w *World, place Place, b *Building, rows []protocol.Row) []protocol.Row {
		if b.Remote {
			rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: "Shorten the way, or build homes along it", Tone: protocol.BadTone})
		}
		if b.Promotion > 0 {
			label := "Gets materials first, as " + w.Rules.ProductsText(w.KindOf(place)) + " cannot wait"
			rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: label, Tone: protocol.NotableTone})
		}
		return rows
	},
}

// IsRemote reports whether a place is a building or site that is too far from every home.
func (w *World) IsRemote(place Place) bool { return w.placeCache(place).remote }

// SetRemote records whether a building or site is too far from every home.
func (w *World) SetRemote(place Place, remote bool) {
	w.Buildings.Get(place).Remote, w.placeCache(place).remote = remote, remote
}

// SetPaused pauses or resumes a building. Resuming a ruin orders it rebuilt.
func (w *World) SetPaused(place Place, paused bool) {
	b := w.Buildings.Get(place)
	b.Paused, b.Ruined = paused, b.Ruined && paused
	w.notePowerEdit(w.PlanOf(place))
	w.updateOffers(place)
	w.markPlaceDirty(place)
}

// SetStopped records whether a workplace has stopped running.
func (w *World) SetStopped(place Place, stopped bool) {
	if b := w.Buildings.Get(place); b.Stopped != stopped {
		b.Stopped = stopped
		w.updateOffers(place)
	}
}

// SetUnfunded closes a building for want of money, or opens it again.
func (w *World) SetUnfunded(place Place, unfunded bool) {
	if b := w.Buildings.Get(place); b.Unfunded != unfunded {
		b.Unfunded = unfunded
		w.updateOffers(place)
	}
}

// SetPowered switches a building's power on or off.
func (w *World) SetPowered(place Place, powered bool) {
	if b := w.Buildings.Get(place); b.Powered != powered {
		b.Powered = powered
		w.updateOffers(place)
	}
}

// BedsAt returns how many a finished building houses.
func (w *World) BedsAt(place Place) int32 {
	return w.KindOf(place).Beds + w.occupancy(place, protocol.Residential, protocol.Residential)
}

// FreeBeds returns how many more it could house. Children need no bed in a
// home, but count among the people that a lot holds.
func (w *World) FreeBeds(place Place) int32 {
	if w.Lots.Get(place) != nil {
		return w.BedsAt(place) - int32(len(w.Homes.At(place)))
	}
	grown, _ := w.household(place)
	return w.BedsAt(place) - grown
}

// household counts a home's residents: those who take a bed, and children.
func (w *World) household(home Place) (grown, children int32) {
	for _, p := range w.Homes.At(home) {
		if w.Identities.At(p).Stage == protocol.Child {
			children++
		} else {
			grown++
		}
	}
	return grown, children
}

// JobsAt returns how many a finished building employs.
func (w *World) JobsAt(place Place) int32 {
	return w.KindOf(place).Jobs + w.occupancy(place, protocol.Commercial, protocol.Industrial)
}

// SeatsAt returns how many guests or customers a finished building serves at once.
func (w *World) SeatsAt(place Place) int32 {
	if lot := w.Lots.Get(place); lot != nil && lot.Trading {
		return w.Rules.Town.Customers * int32(lot.Level)
	}
	return w.KindOf(place).Seats
}

// occupancy returns how many people a developed lot houses or employs, or zero if its zone is not
// between first and last.
func (w *World) occupancy(place Place, first, last protocol.Zone) int32 {
	if zone := w.KindOf(place).Zone; zone >= first && zone <= last {
		if lot := w.Lots.Get(place); lot != nil && lot.State == protocol.Developed {
			return 1 << lot.Level
		}
	}
	return 0
}

// Lot marks a Building as a zone that develops by itself.
type Lot struct {
	State    protocol.LotState
	Level    protocol.Level
	Steps    int32           // town steps of construction so far
	Unserved int32           // town steps without power or road access that have not been made up for
	Wants    bool            // It has asked for the materials for its next level.
	Trading  bool            // It is open as a shop.
	Growth   protocol.Status // why it does not grow, other than for lack of power or road access
}

// Stalled reports whether an empty lot would stay empty even with power and road access.
func (lot *Lot) Stalled() bool {
	why := lot.Growth.Reason
	return lot.State == protocol.Undeveloped && (why == protocol.NoDemand || why == protocol.NoSupplier || why == protocol.Unreachable)
}

var lotComponent = Component[Place, Lot]{
	Name: "lot",
	Check: func(w *World, place Place, lot *Lot) error {
		return Unless(w.Buildings.Get(place) != nil && w.Sites.Get(place) == nil &&
			lot.State <= protocol.Abandoned && lot.Level <= w.PlanOf(place).Kind.TopLevel && (lot.Level > 0) == (lot.State >= protocol.Developed) &&
			lot.Steps >= 0 && Within(0, w.Rules.Town.Patience()+1, lot.Unserved) && w.ValidStatus(lot.Growth), "is an impossible lot")
	},
	Rows: func(w *World, place Place, lot *Lot, rows []protocol.Row) []protocol.Row {
		b := w.Buildings.Get(place)
		lacking := lot.Unserved > 0 && (!b.Powered || !b.RoadAccess)
		if left := protocol.Tick(w.Rules.Town.Patience()-lot.Unserved) * TownStep; w.Rules.Town.Grace > 0 && lot.State == protocol.Developed && lacking {
			rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: "Will be abandoned in " + Days(max(left, 0)), Tone: protocol.BadTone})
		}
		why := lot.Growth.Reason
		switch {
		case b.Powered:
			return rows
		case !b.RoadAccess:
			why = protocol.NoRoadAccess
		case !lot.Stalled():
			return rows
		}
		return append(rows, protocol.Row{Section: protocol.StatusSection, Label: "Last in line for power. " + why.Text(), Tone: protocol.NotableTone})
	},
}

// NextMaterials returns what a lot's next level takes outside a sandbox.
func (w *World) NextMaterials(place Place) *protocol.Amounts {
	return &w.KindOf(place).Materials[w.Lots.Get(place).Level]
}

// SetLot changes a lot, and whatever follows from its state.
func (w *World) SetLot(place Place, lot Lot) {
	old := w.Lots.Get(place)
	if old.Unserved = lot.Unserved; *old == lot {
		return
	}
	if old.State != lot.State || lot.State == protocol.Undeveloped && (old.Stalled() != lot.Stalled() || old.Wants != lot.Wants) {
		w.PowerEdits++ // Its turn for power has changed.
	}
	if old.State != lot.State && lot.State == protocol.Abandoned {
		w.markPlaceDirty(place)
	}
	*old = lot
	w.updateOffers(place)
}

// LowerLot takes a level off a lot to which no materials are being brought. Those who no longer fit lose their
// beds or their jobs, and the materials for the level that it was heading for are put outside.
func (w *World) LowerLot(place Place) {
	for g := range w.Rules.GoodCount() {
		if n := w.Held(place, g); n > 0 && w.NextMaterials(place)[g] > 0 {
			area := w.PlanOf(place).Area
			w.adjust(place, g, -n)
			w.adjust(w.pileOn(w.stepAside(area.Min, area)), g, n)
		}
	}
	lot := *w.Lots.At(place)
	lot.Level, lot.Wants, lot.Growth = lot.Level-1, false, protocol.Status{}
	w.SetLot(place, lot)
	for w.FreeBeds(place) < 0 {
		residents := w.Homes.At(place)
		w.Remember(residents[len(residents)-1], LostHome)
		w.Homes.Unlink(residents[len(residents)-1])
	}
	for workers := w.Jobs.At(place); len(workers) > int(w.JobsAt(place)); workers = w.Jobs.At(place) {
		w.LayOff(workers[len(workers)-1], protocol.NoVacancy)
	}
	w.markPlaceDirty(place)
}

// Plan lays out a kind with its top-left corner on a tile.
func (w *World) Plan(id protocol.KindID, at protocol.Tile, facing protocol.Facing) footprint.Plan {
	kind := &w.Rules.Kinds[id]
	return footprint.Plan{ID: id, Kind: kind, Area: kind.Footprint(at, facing), Facing: facing, Fells: w.Rules.Work.OrdersFell}
}

// PlanOf returns the plan of a building or site.
func (w *World) PlanOf(place Place) footprint.Plan {
	b := w.Buildings.Get(place)
	return w.Plan(b.Kind, b.At, b.Facing)
}
