package sim

import (
	"slices"
	"strings"

	"hearthgrid/sim/internal/deprecated"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/screens"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/progress"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Catalog describes the game's goods, buildings, needs and overlays.
func (g *Game) Catalog() *protocol.Catalog {
	r := g.world.Rules
	c := &protocol.Catalog{Seed: g.world.Settings.Seed, Night: r.Comfort.Night, RoadReach: r.Town.RoadReach}
	for _, good := range r.Goods {
		c.Goods = append(c.Goods, protocol.Good{Name: good.Name, Heat: good.Heat, Price: good.Price, Title: good.Title, Feeds: good.Feeds})
	}
	for _, k := range r.Kinds {
		kind := protocol.Kind{
			Name: k.Name, Title: k.Title, About: k.About, Shape: k.Shape, Size: k.Size,
			Inputs: k.Takes, Holds: k.Holds, Reach: max(k.Reach, k.Pipes), Jobs: k.Jobs, Pausable: k.Pausable(),
			Category: k.Category, Ground: k.Ground, Zone: k.Zone, Supplies: k.Supplies, Draws: k.Draws, CartLoad: k.CartLoad,
			Burns: k.Burns, Heating: k.Heating, Seasonal: k.Seasonal, Douses: k.Douses > 0, Wards: k.Wards,
			Upkeep: k.Upkeep, Visitors: k.Visitors, Appeal: k.Appeal.Adds, AppealReach: k.Appeal.Reach, Trades: k.Trades, Stages: k.Stages, StageMoney: k.StageMoney,
			Overlay: overlayFor(r, &k), TopLevel: k.TopLevel, ByLevel: levelsOf(g.world, &k),
			Drags: k.Drags || k.Shape == protocol.ShapeTile || k.Shape == protocol.ShapeDistrict,
		}
		for good := range r.GoodCount() { // A set of inputs is shown with all that comes of it.
			kind.Outputs[good] = k.Makes[good]*protocol.Amount(max(k.InputsLast, 1)) + k.Sideline[good]
		}
		if k.Offers != nil {
			kind.Amenity = k.Offers.Name
		}
		if !g.world.Settings.Sandbox {
			kind.BuildCost, kind.Rank = k.Cost, k.Rank
		}
		describeTerms(&kind, r, &k)
		c.Kinds = append(c.Kinds, kind)
	}
	for n := range r.NeedCount() {
		need := r.Need(n)
		info := protocol.NeedInfo{Name: need.Name, Title: need.Title, Death: need.Death}
		if need.MetBy == rules.ByGood {
			info.Good = r.Goods[need.Good].Name
		}
		c.Needs = append(c.Needs, info)
	}
	for _, overlay := range overlays.For(r) {
		c.Overlays = append(c.Overlays, overlay.OverlayInfo)
	}
	unifyCategories(c.Kinds)
	describeTownLife(c, g.world)
	describeAdded(c, r)
	deprecated.FillCatalog(c)
	return c
}

// overlayFor returns the name of the overlay that helps to site a kind, or "".
func overlayFor(r *rules.Rules, k *rules.Kind) string {
	switch ofLand := land.OverlayFor(k); {
	case ofLand != "":
		return ofLand
	case k.Offers != nil && k.Zone == protocol.NoZone && k.Wards == 0 && k.Appeal.Adds < r.Appeal.Most/2 && r.Happiness.InUse():
		return society.OverlayOf(k.Offers)
	case r.Appeal.InUse() && (k.Zone == protocol.Residential || k.Appeal.Adds >= r.Appeal.Most/2):
		return appeal.Overlay
	default:
		return ""
	}
}

func levelsOf(w *world.World, k *rules.Kind) (levels [protocol.LevelLimit]protocol.LevelInfo) {
	for level := range k.TopLevel {
		info := protocol.LevelInfo{Appeal: k.AppealFor(level + 1)}
		if !w.Settings.Sandbox {
			info.Cost, info.Rank = k.Materials[level], w.Rules.RankForLevel(level+1)
		}
		levels[level] = info
	}
	return levels
}

func describeTownLife(c *protocol.Catalog, w *world.World) {
	r := w.Rules
	c.Screens = screens.Offered(r)
	c.Story, c.HappinessParts, c.ClosingOrder = progress.Story(w), society.PartTitles(r), slices.Clone(r.Money.ClosingOrder)
	c.HappinessParts = c.HappinessParts[:len(c.HappinessParts)-len(r.AddedParts)]
	for i := range r.Ranks {
		rank := &r.Ranks[i]
		var achievements []string
		for _, aim := range rank.Aims[1:] {
			achievements = append(achievements, r.AimText(aim))
		}
		c.Ranks = append(c.Ranks, protocol.RankInfo{Name: rank.Name, Title: rank.Title, People: rank.People, Achievement: strings.Join(achievements, ". "), Problem: rank.Problem})
	}
	for i := range r.Amenities {
		a := &r.Amenities[i]
		c.Amenities = append(c.Amenities, protocol.AmenityInfo{Name: a.Name, Title: a.Title, Good: a.GoodName, Children: !a.Grown, ExpectedFrom: a.Happy.ExpectedFrom})
	}
}
