package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "housing", urgency: growing, weigh: weighHousing}) }

const (
	// bedsInLot is what a residential lot houses once it has grown, and bedsInHome what a home does.
	bedsInLot  = 8
	bedsInHome = 2
	// These are how many people the mayor zones one shop and one industrial lot for.
	peoplePerShop    = 60
	peoplePerFactory = 400
)

const (
	homesOnly    = planning.Streets + "residential 1,1-12,6\n"
	homesAndShop = planning.Streets + "commercial 1,1\nresidential 4,1-12,3 1,4-12,6\n"
	homesAndPark = planning.Streets + "commercial 1,1\npark 7,4\nresidential 4,1-12,3 1,4-6,6 10,4\n"
	mixedBlock   = planning.Streets + "commercial 1,1\nresidential 4,1-12,3 1,4-9,6\nindustrial 10,4\n"
)

// weighHousing keeps room for newcomers ahead of them: homes at first, and then blocks of lots.
func weighHousing(t *town) planning.Plan {
	if t.foodWillRunOut() {
		return planning.Wait("The food will hardly last the winter, so more homes have to wait.")
	}
	if t.inBulk() {
		return weighQuarters(t)
	}
	if t.zoning() {
		return weighZoning(t)
	}
	if free := t.Beds + bedsInHome*t.Coming("home") - (t.People - t.Children); free < 2*bedsInHome {
		return t.Build("home", t.Central()).Because("Newcomers need beds, and %d are free or on the way.", max(free, 0))
	}
	return t.waitForNewcomers()
}

func weighZoning(t *town) planning.Plan {
	// Lots that lack power or a road with nothing on the way will not fill, and are not waited for.
	mending := t.TileSites > 0 || t.Coming(plants...) > 0
	room := bedsInHome * t.Count("home")
	for _, lot := range t.All("residential") {
		if mending || !lot.Reason.Lacking() {
			room += 1 << t.LevelInReach(lot)
		}
	}
	switch {
	case room >= t.People+t.expected():
		return t.waitForNewcomers()
	case t.streetsBehind():
		return planning.Wait("Waiting for %s of street to be laid.", counted(t.TileSites, "tile"))
	case t.sparePower() < t.blockDraw():
		return planning.Wait("More lots have to wait for more power.")
	}
	lay := planning.Layout{Title: "Block of homes", Text: homesOnly, Least: 3, Where: t.offGoodSoil}
	switch {
	case t.choosy():
		lay = t.pleasantBlock(room)
	case t.Count("industrial")*peoplePerFactory < room:
		lay.Title, lay.Text = "Mixed block", mixedBlock
	case t.Count("commercial")*peoplePerShop < room:
		lay.Text = homesAndShop
	}
	p := t.Stamp(lay)
	if !p.Acts() {
		p = t.Build("residential", t.Central())
	}
	return p.Because("The homes and lots have room for %d, and %d people live here already.", room, t.People)
}

// parkToHome is how far a park does much for the appeal of a home, in tiles.
const parkToHome = 14

// ampleAppeal is what takes a lot to its third level. To seek more would only crowd the homes together, far from work.
const ampleAppeal = 80

// pleasantBlock lays out homes away from the works, with a park unless there is one near.
func (t *town) pleasantBlock(room int32) planning.Layout {
	lay := planning.Layout{Title: "Block of homes", Text: homesOnly, Least: 3, Where: func(inside protocol.Rect) int32 {
		return t.offGoodSoil(inside) - int32(min(t.AppealOfNeighbours(inside.Centre()), ampleAppeal)/appealPerTile)
	}}
	if t.Count("commercial")*peoplePerShop < room {
		lay.Text = homesAndShop
	}
	if p := t.Stamp(lay); p.Acts() && planning.Within(t.Placed("park"), parkToHome, p.At) == 0 && t.canKeep("park") {
		lay.Title, lay.Text = "Block of homes with a park", homesAndPark
	}
	return lay
}

// offGoodSoil prefers central blocks, and leaves the rich ones to fields.
func (t *town) offGoodSoil(inside protocol.Rect) int32 {
	return planning.Apart(inside.Centre(), t.Hub) + t.richness(inside)/2
}

// expected returns how many newcomers the mayor keeps room for. It is more than the free beds that
// the town demands, as lots take time to grow.
func (t *town) expected() int32 { return 2*bedsInLot + t.People/4 + min(t.People/4, 200) }

func (t *town) waitForNewcomers() planning.Plan {
	if t.Alerted(protocol.AlertEmptyHome) > 0 {
		return planning.Wait("There are free beds, and newcomers wait for the food in stock to grow.")
	}
	return planning.Wait("There is room enough. Waiting for it to fill.")
}
