package goals

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// How many people one of each feeds, walks included.
const (
	fedByAFarm    = 6
	fedByFarmland = 40
)

const firstRankWithZones Rank = 2

// grow names whatever most holds the population back. While the remedy is being
// built, it says to wait.
func (c colony) grow(rank Rank) Goal {
	kind, hint := c.bottleneck(rank >= firstRankWithZones)
	if kind != "" && kind != "district" && c.count(kind).Coming > 0 {
		return Goal{Hint: "It is on its way. A click on a site shows what it waits for.", Hasten: true}
	}
	if hint == "" {
		return Goal{Hint: "People come while there are free beds and food to spare. Speed time up as you like.", Hasten: true}
	}
	return Goal{Hint: hint, Order: kind}
}

func (c colony) bottleneck(town bool) (kind, hint string) {
	stats := &c.Stats
	field, store, home := "farm", "storage", "home"
	if town {
		field, store, home = "farmland", "granary", "district"
	}
	hungry := c.troubled(protocol.AlertFoodShort) || c.troubled(protocol.AlertEmptyHome)
	fed := c.count("farm").Standing*fedByAFarm + c.count("farmland").Standing*fedByFarmland
	switch {
	case hungry && stats.Food > stats.FoodCapacity*4/5:
		return store, "There is no room for more food, and newcomers want two days of it. Order a " + store + "."
	case hungry && fed < stats.People*5/4:
		return field, "Food is what holds you back. Order more fields, near people's homes."
	case c.troubled(protocol.AlertNoPower) && stats.Power.Wanted > stats.Power.Capacity:
		return "power_plant", "The network is overloaded. Order another plant beside one of its roads."
	case c.count("power_plant").Coming+c.count("power_station").Coming > 0:
		return "", "The plant is on its way. A click on its site shows what it waits for."
	case c.troubled(protocol.AlertNoPower):
		return "", "Some lots have no power. Join them to a plant with a road or a power line; the warning on the left shows where."
	case c.outOf("wood") && c.count("woodcutter").Standing <= stats.People/10:
		return "woodcutter", "Building takes more wood than you cut. Order another woodcutter."
	case c.outOf("stone") && c.count("quarry").Standing <= stats.People/30:
		return "quarry", "Building takes more stone than you cut. Order another quarry."
	case hungry:
		return "", "Newcomers wait until there are two days of food in stock."
	case !town && stats.Beds-(stats.People-stats.Children) < 2, // in a lot, children take beds too
		town && stats.Beds-stats.People < 2+stats.People/20 && c.count(home).Coming < 3:
		return home, "Beds are short. Order another " + home + "."
	default:
		return "", ""
	}
}

// outOf reports whether less than a load of a good is left.
func (c colony) outOf(good string) bool {
	i := slices.IndexFunc(c.catalog.Goods, func(g protocol.Good) bool { return g.Name == good })
	return i >= 0 && c.Stats.Goods[i].Stock < 6 && c.Stats.Goods[i].Trend < 0
}
