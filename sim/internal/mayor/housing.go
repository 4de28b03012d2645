package mayor

import "hearthgrid/sim/protocol"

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
	homesOnly    = streets + "residential 1,1-12,6\n"
	homesAndShop = streets + "commercial 1,1\nresidential 4,1-12,3 1,4-12,6\n"
	mixedBlock   = streets + "commercial 1,1\nresidential 4,1-12,3 1,4-9,6\nindustrial 10,4\n"
)

// weighHousing keeps room for newcomers ahead of them: homes at first, and then blocks of lots.
func weighHousing(t *town) plan {
	if t.zoning() {
		return weighZoning(t)
	}
	if free := t.Beds + bedsInHome*t.coming("home") - (t.People - t.Children); free < 2*bedsInHome {
		return t.build("home", t.central()).because("Newcomers need beds, and %d are free or on the way.", max(free, 0))
	}
	return t.waitForNewcomers()
}

func weighZoning(t *town) plan {
	// Lots that lack power or a road with nothing on the way will not fill, and are not waited for.
	mending := t.tileSites > 0 || t.coming(plants...) > 0
	lots := howMany(t.all("residential"), func(b protocol.Outline) bool { return mending || !b.Reason.Lacking() })
	room := bedsInLot*lots + bedsInHome*t.count("home")
	switch {
	case room >= t.People+t.expected():
		return t.waitForNewcomers()
	case t.streetsBehind():
		return wait("Waiting for %s of street to be laid.", counted(t.tileSites, "tile"))
	case t.sparePower() < t.blockDraw():
		return wait("More lots have to wait for more power.")
	}
	lay := layout{title: "Block of homes", text: homesOnly, least: 3, where: t.offGoodSoil}
	switch {
	case t.count("industrial")*peoplePerFactory < room:
		lay.title, lay.text = "Mixed block", mixedBlock
	case t.count("commercial")*peoplePerShop < room:
		lay.text = homesAndShop
	}
	p := t.stamp(lay)
	if !p.acts() {
		p = t.build("residential", t.central())
	}
	return p.because("The homes and lots have room for %d, and %d people live here already.", room, t.People)
}

// offGoodSoil prefers central blocks, and leaves the rich ones to fields.
func (t *town) offGoodSoil(b block) int32 {
	return apart(b.area().Centre(), t.Hub) + t.richness(b.inside())/2
}

// expected returns how many newcomers the mayor keeps room for. It is more than the free beds that
// the town demands, as lots take time to grow.
func (t *town) expected() int32 { return 2*bedsInLot + t.People/4 + min(t.People/4, 200) }

func (t *town) waitForNewcomers() plan {
	if t.alerted(protocol.AlertEmptyHome) > 0 {
		return wait("There are free beds, and newcomers wait for the food in stock to grow.")
	}
	return wait("There is room enough. Waiting for it to fill.")
}
