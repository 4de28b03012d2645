package sim

import (
	"cmp"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func (g *Game) fillLists(r *Report, wanted fieldSet) {
	w := g.world
	if wanted.has("buildings") {
		r.Buildings = listBuildings(w, g.Catalog())
	}
	if wanted.has("persons") {
		r.Persons = listPersons(w)
	}
	if wanted.has("piles") {
		r.Piles = []PileReport{}
		for place, pile := range ecs.Query(w.Piles) {
			r.Piles = append(r.Piles, PileReport{pile.At.X, pile.At.Y, stockOf(w, place)})
		}
	}
	if wanted.has("ground") {
		r.Ground = groundRows(w.Terrain.Ground, int(w.Terrain.Width))
	}
}

func listPersons(w *world.World) []PersonReport {
	list := make([]PersonReport, 0, w.Identities.Len())
	for p, row := range ecs.Query4(w.Identities, w.Positions, w.Tasks, w.Loads) {
		who, at := row.A, row.B.Tile
		person := PersonReport{
			ID: who.ID, Name: who.Name.String(), X: at.X, Y: at.Y, Age: w.Age(who),
			Activity: w.Activity(row.C).String(), Status: w.WhyIdle(p).Reason.String(),
			Needs: map[string]protocol.Permille{}, Home: buildingID(w, w.Homes.Of(p)), Job: buildingID(w, w.Jobs.Of(p)),
		}
		for n := range w.Rules.NeedCount() {
			person.Needs[w.Rules.Need(n).Name] = w.Level(p, n)
		}
		if load := row.D; load.Amount > 0 {
			person.Load = Stock{w.Rules.Goods[load.Good].Name: load.Amount}
		}
		list = append(list, person)
	}
	slices.SortFunc(list, func(a, b PersonReport) int { return cmp.Compare(a.ID, b.ID) })
	return list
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
func listBuildings(w *world.World, catalog *protocol.Catalog) []BuildingReport {
	var places []world.Place
	for place := range ecs.Query(w.Buildings) {
		places = append(places, place)
	}
	slices.SortFunc(places, func(a, b world.Place) int { return cmp.Compare(buildingID(w, a), buildingID(w, b)) })
	list := make([]BuildingReport, len(places))
	for i, place := range places {
		list[i] = describeBuilding(w, catalog, place)
	}
	return list
}

func describeBuilding(w *world.World, catalog *protocol.Catalog, place world.Place) BuildingReport {
	b := w.Buildings.Get(place)
	r := BuildingReport{
		ID: b.ID, Kind: w.KindOf(place).Name, X: b.At.X, Y: b.At.Y, State: "under_construction",
		Status: b.Status.Reason.String(), Why: b.Status.Text(catalog), Priority: b.Priority,
		Powered: b.Powered, RoadAccess: b.RoadAccess,
		Residents: int32(len(w.Homes.At(place))), Workers: int32(len(w.Jobs.At(place))), Stock: stockOf(w, place),
	}
	if lot := w.Lots.Get(place); lot != nil {
		r.State, r.Level = lot.State.String(), lot.Level
	} else if w.Finished(place) {
		r.State, r.Level = "built", 1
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

func groundRows(ground []protocol.Ground, width int) (rows []string) {
	marks := make([]byte, width)
	for row := range slices.Chunk(ground, width) {
		for x, g := range row {
			marks[x] = protocol.CoverMarks()[g]
		}
		rows = append(rows, string(marks))
	}
	return rows
}
