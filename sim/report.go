package sim

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Report is a game summed up for testers. docs/scenarios.md explains each field.
type Report struct {
	FormatVersion int `json:"format_version"` // of saves, which this package leaves to its caller

	Tick     protocol.Tick         `json:"tick"`
	Ruleset  string                `json:"ruleset"`
	Hash     string                `json:"hash"`
	GameOver bool                  `json:"game_over"`
	People   PeopleReport          `json:"people"`
	Goods    map[string]GoodReport `json:"goods"`
	Power    PowerReport           `json:"power"`
	Sites    int32                 `json:"sites"`
	Rejected []Rejection           `json:"rejected"`

	Buildings []BuildingReport `json:"buildings,omitzero"`
	Persons   []PersonReport   `json:"persons,omitzero"`
	Piles     []PileReport     `json:"piles,omitzero"`
}

// PeopleReport counts people.
type PeopleReport struct {
	Alive    int32 `json:"alive"`
	Died     int32 `json:"died"`
	Left     int32 `json:"left"`
	Homeless int32 `json:"homeless"`
	Employed int32 `json:"employed"`
	Hungry   int32 `json:"hungry"`
	Walking  int32 `json:"walking"`
	Meals    int64 `json:"meals"`
}

// GoodReport accounts for one good.
type GoodReport struct {
	Total    int64 `json:"total"`
	Produced int64 `json:"produced"`
	Consumed int64 `json:"consumed"`
}

// PowerReport sums up all power networks.
type PowerReport struct {
	Capacity protocol.Power `json:"capacity"`
	Supplied protocol.Power `json:"supplied"`
}

// Rejection is a command that was refused.
type Rejection struct {
	Tick   protocol.Tick `json:"tick"`
	Do     protocol.Verb `json:"do"`
	Reason string        `json:"reason"`
}

// Stock is goods by name.
type Stock map[string]protocol.Amount

// BuildingReport describes a building or a site.
type BuildingReport struct {
	Kind       string            `json:"kind"`
	X          int32             `json:"x"`
	Y          int32             `json:"y"`
	State      string            `json:"state"`
	Level      protocol.Level    `json:"level"`
	Status     string            `json:"status"`
	Why        string            `json:"why"`
	Powered    bool              `json:"powered"`
	RoadAccess bool              `json:"road_access"`
	Residents  int32             `json:"residents"`
	Workers    int32             `json:"workers"`
	Priority   protocol.Priority `json:"priority"`
	Load       *protocol.Power   `json:"load,omitzero"`
	Stock      Stock             `json:"stock,omitzero"`
}

// PersonReport describes someone.
type PersonReport struct {
	ID       protocol.PersonID `json:"id"`
	Name     string            `json:"name"`
	X        int32             `json:"x"`
	Y        int32             `json:"y"`
	Age      int32             `json:"age"`
	Activity string            `json:"activity"`
	Status   string            `json:"status"`
	Load     Stock             `json:"load,omitzero"`
}

// PileReport describes goods on the ground.
type PileReport struct {
	X     int32 `json:"x"`
	Y     int32 `json:"y"`
	Stock Stock `json:"stock"`
}

// Hash sums up all the game's state and nothing else.
func (g *Game) Hash() string {
	sum := sha256.New()
	for _, table := range g.world.Export() {
		for _, column := range table.Columns {
			sum.Write(fmt.Appendf(nil, "%s.%s %d\n", table.Name, column.Name, len(column.Data)))
			sum.Write(column.Data)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// Report sums up the game.
func (g *Game) Report() Report {
	r := g.totals()
	r.Hash = g.Hash()
	return r
}

// FullReport is Report with every building, person and pile.
func (g *Game) FullReport() Report { return g.withLists(g.Report()) }

func (g *Game) totals() Report {
	w := g.world
	r := Report{
		Tick: w.Tick, Ruleset: g.inner.Ruleset, GameOver: w.GameOver(), People: countPeople(w),
		Goods: map[string]GoodReport{}, Sites: int32(w.Sites.Len()), Rejected: []Rejection{},
	}
	for _, b := range ecs.Query(w.Buildings) {
		if b.Powered {
			r.Power.Capacity += w.Rules.Kinds[b.Kind].Supplies
			r.Power.Supplied += b.Load
		}
	}
	free, atSites := w.Stocktake()
	for i, good := range w.Rules.Goods {
		r.Goods[good.Name] = GoodReport{int64(free[i] + atSites[i]), w.Ledger.Produced[i], w.Ledger.Consumed[i]}
	}
	for _, entry := range g.inner.Log() {
		if entry.Refusal != "" {
			r.Rejected = append(r.Rejected, Rejection{entry.Tick, entry.Command.Do, entry.Refusal})
		}
	}
	return r
}

func (g *Game) withLists(r Report) Report {
	w := g.world
	r.Buildings, r.Persons, r.Piles = listBuildings(w, g.Catalog()), []PersonReport{}, []PileReport{}
	for p, row := range ecs.Query4(w.Identities, w.Positions, w.Tasks, w.Loads) {
		who, at := row.A, row.B.Tile
		person := PersonReport{
			ID: who.ID, Name: who.Name.String(), X: at.X, Y: at.Y, Age: w.Age(who),
			Activity: w.Activity(row.C).String(), Status: w.WhyIdle(p).Reason.String(),
		}
		if load := row.D; load.Amount > 0 {
			person.Load = Stock{w.Rules.Goods[load.Good].Name: load.Amount}
		}
		r.Persons = append(r.Persons, person)
	}
	slices.SortFunc(r.Persons, func(a, b PersonReport) int { return cmp.Compare(a.ID, b.ID) })
	for place, pile := range ecs.Query(w.Piles) {
		r.Piles = append(r.Piles, PileReport{pile.At.X, pile.At.Y, stockOf(w, place)})
	}
	return r
}

func countPeople(w *world.World) PeopleReport {
	alive := int32(w.Identities.Len())
	r := PeopleReport{Alive: alive, Homeless: alive - w.Homes.Len(), Employed: w.Jobs.Len(), Meals: w.Ledger.Meals}
	for i, n := range w.Ledger.Gone {
		if world.FirstCause+protocol.Reason(i) == protocol.Miserable {
			r.Left += n
		} else {
			r.Died += n
		}
	}
	for p, position := range ecs.Query(w.Positions) {
		if w.Hungry(p) {
			r.Hungry++
		}
		if position.Stride > 0 {
			r.Walking++
		}
	}
	return r
}

// listBuildings lists them as they were ordered. A piece of wall, door or floor
// is listed while it is a site, so that it can say what it is waiting for.
func listBuildings(w *world.World, catalog *protocol.Catalog) []BuildingReport {
	var places []world.Place
	for place := range ecs.Query(w.Buildings) {
		places = append(places, place)
	}
	slices.SortFunc(places, func(a, b world.Place) int { return cmp.Compare(w.Buildings.Get(a).ID, w.Buildings.Get(b).ID) })
	list := make([]BuildingReport, len(places))
	for i, place := range places {
		b := w.Buildings.Get(place)
		list[i] = BuildingReport{
			Kind: w.KindOf(place).Name, X: b.At.X, Y: b.At.Y, State: "under_construction",
			Status: b.Status.Reason.String(), Why: b.Status.Text(catalog), Priority: b.Priority,
			Powered: b.Powered, RoadAccess: b.RoadAccess,
			Residents: int32(len(w.Homes.At(place))), Workers: int32(len(w.Jobs.At(place))), Stock: stockOf(w, place),
		}
		if lot := w.Lots.Get(place); lot != nil {
			list[i].State, list[i].Level = lot.State.String(), lot.Level
		} else if w.Finished(place) {
			list[i].State, list[i].Level = "built", 1
		}
		if w.KindOf(place).Supplies > 0 {
			list[i].Load = new(b.Load)
		}
	}
	return list
}

// stockOf lists what a place holds, and at zero whatever else it could hold.
func stockOf(w *world.World, place world.Place) (stock Stock) {
	for g := range w.Rules.GoodCount() {
		if held := w.Held(place, g); held > 0 || w.Capacity(place, g) > 0 {
			if stock == nil {
				stock = Stock{}
			}
			stock[w.Rules.Goods[g].Name] = held
		}
	}
	return stock
}
