package sim

import (
	"cmp"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/chains"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func (g *Game) fillLists(r *Report, wanted fieldSet) {
	w := g.world
	if wanted.has("buildings") || wanted.has("persons") {
		w.Draft()
	}
	if wanted.has("buildings") {
		r.Buildings = listBuildings(w, g.catalogForReports(), buildingDetails{
			why: wanted.has("buildings.why"), stock: wanted.has("buildings.stock"), chain: wanted.has("buildings.chain"), appeal: wanted.has("buildings.appeal"),
		})
	}
	if wanted.has("persons") {
		r.Persons = listPersons(w, personDetails{
			name: wanted.has("persons.name"), status: wanted.has("persons.status"), load: wanted.has("persons.load"),
			needs: wanted.has("persons.needs"), places: wanted.has("persons.home") || wanted.has("persons.job"),
		})
	}
	if wanted.has("needs") {
		r.Needs = listNeeds(w)
	}
	if wanted.has("piles") {
		r.Piles = []PileReport{}
		for place, pile := range ecs.Query(w.Piles) {
			r.Piles = append(r.Piles, PileReport{pile.At.X, pile.At.Y, stockOf(w, place)})
		}
	}
	if wanted.has("ground") {
		r.Ground = groundRows(&w.Terrain, w.Rules.CoverMarks())
	}
}

// catalogForReports spares making a catalog for each report, which costs more than the report of a small colony.
func (g *Game) catalogForReports() *protocol.Catalog {
	if g.reportCatalog == nil {
		g.reportCatalog = g.Catalog()
	}
	return g.reportCatalog
}

func listPersons(w *world.World, details personDetails) []PersonReport {
	people := make([]world.Person, 0, w.Identities.Len())
	for p := range ecs.Query(w.Identities) {
		people = append(people, p)
	}
	slices.SortFunc(people, func(a, b world.Person) int { return cmp.Compare(w.Identities.Get(a).ID, w.Identities.Get(b).ID) })
	list := make([]PersonReport, len(people))
	for i, p := range people {
		list[i] = describePerson(w, p, details)
	}
	return list
}

// personDetails says which of the costly fields of a PersonReport are filled in.
type personDetails struct{ name, status, load, needs, places bool }

var wholePerson = personDetails{name: true, status: true, load: true, needs: true, places: true}

func describePerson(w *world.World, p world.Person, details personDetails) PersonReport {
	who, at := w.Identities.Get(p), w.Positions.Get(p).Tile
	r := PersonReport{ID: who.ID, X: at.X, Y: at.Y, Age: w.Age(who), Activity: w.Activity(w.Tasks.Get(p)).String()}
	if mood := w.Moods.Get(p); mood != nil {
		r.Happiness, r.Skill = mood.Happiness, mood.Skill
	}
	if details.name {
		r.Name = w.NameOf(p).String()
	}
	if details.status {
		r.Status = w.WhyIdle(p).Reason.String()
	}
	if load := w.Loads.Get(p); details.load && load.Amount > 0 {
		r.Load = Stock{w.Rules.Goods[load.Good].Name: load.Amount}
	}
	if details.needs {
		r.Needs = map[string]protocol.Permille{}
		for n := range w.Rules.NeedCount() {
			r.Needs[w.Rules.Need(n).Name] = w.Level(p, n)
		}
	}
	if details.places {
		r.Home, r.Job = buildingID(w, w.Homes.Of(p)), buildingID(w, w.Jobs.Of(p))
	}
	return r
}

// buildingID returns zero for no place.
func buildingID(w *world.World, place world.Place) protocol.BuildingID {
	if b := w.Buildings.Get(place); b != nil {
		return b.ID
	}
	return 0
}

// listBuildings lists them as they were ordered. A piece of wall, door or floor
// is listed while it is a site, so that it can say what it is waiting for.
func listBuildings(w *world.World, catalog *protocol.Catalog, details buildingDetails) []BuildingReport {
	var places []world.Place
	for place := range ecs.Query(w.Buildings) {
		places = append(places, place)
	}
	slices.SortFunc(places, func(a, b world.Place) int { return cmp.Compare(buildingID(w, a), buildingID(w, b)) })
	list := make([]BuildingReport, len(places))
	for i, place := range places {
		list[i] = describeBuilding(w, catalog, place, details)
	}
	if details.chain {
		makers := chains.NewIndex(w)
		for i, place := range places {
			list[i].Chain = makers.Explain(place)
		}
	}
	return list
}

func (g *Game) describeWhole(place world.Place) BuildingReport {
	r := describeBuilding(g.world, g.catalogForReports(), place, wholeBuilding)
	if chains.Waits(g.world, place) {
		r.Chain = chains.NewIndex(g.world).Explain(place)
	}
	return r
}

// buildingDetails says which of the costly fields of a BuildingReport are filled in.
type buildingDetails struct{ why, stock, chain, appeal bool }

var wholeBuilding = buildingDetails{why: true, stock: true, chain: true, appeal: true}

func describeBuilding(w *world.World, catalog *protocol.Catalog, place world.Place, details buildingDetails) BuildingReport {
	b := w.Buildings.Get(place)
	r := BuildingReport{
		ID: b.ID, Kind: w.KindOf(place).Name, X: b.At.X, Y: b.At.Y, State: "under_construction",
		Status: b.Status.Reason.String(), Priority: b.Priority,
		Powered: b.Powered, RoadAccess: b.RoadAccess,
		Residents: int32(len(w.Homes.At(place))), Workers: int32(len(w.Jobs.At(place))),
	}
	if details.why {
		r.Why = b.Status.Text(catalog)
	}
	if details.appeal {
		r.Appeal = appeal.Of(w, place)
	}
	if details.stock {
		r.Stock = stockOf(w, place)
	}
	if lot := w.Lots.Get(place); lot != nil {
		r.State, r.Level = lot.State.String(), lot.Level
	} else if w.Finished(place) {
		r.State, r.Level = "built", 1
	}
	if b.Flames > 0 || b.Ruined {
		r.State = b.Status.Reason.String()
	}
	if w.KindOf(place).Supplies > 0 {
		r.Load = new(b.Load)
	}
	if w.KindOf(place).Stores {
		r.Least, r.Most = limitsOf(w, place)
	}
	return r
}

func limitsOf(w *world.World, store world.Place) (least, most Stock) {
	least, most = Stock{}, Stock{}
	for g := range w.Rules.GoodCount() {
		if name, limit := w.Rules.Goods[g].Name, w.LimitOf(store, g); w.KindOf(store).Keeps[g] {
			least[name], most[name] = limit.Least, limit.Most
		}
	}
	return least, most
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

func groundRows(terrain *protocol.Terrain, legend string) (rows []string) {
	marks := make([]byte, terrain.Width)
	for y := range terrain.Height {
		for x := range terrain.Width {
			marks[x] = legend[terrain.CoverAt(protocol.Tile{X: x, Y: y})]
		}
		rows = append(rows, string(marks))
	}
	return rows
}
