package panels

import (
	"regexp"
	"strings"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) goodLine(g protocol.GoodID, text string) ui.Line {
	return ui.Line{Text: text, Icon: h.art.Good(h.catalog.Goods[g]).Frame(0)}
}

// goodNoun returns what a sentence calls the good of a name.
func goodNoun(name string, catalog *protocol.Catalog) string {
	for _, good := range catalog.Goods {
		if good.Name == name {
			return good.Noun()
		}
	}
	return name
}

// listed returns goods as "2 wood, 1 stone".
func (h *HUD) listed(goods *protocol.Amounts) string {
	var parts []string
	for g, good := range h.catalog.Goods {
		if goods[g] > 0 {
			parts = append(parts, amountOf(goods[g], good.Noun()))
		}
	}
	return strings.Join(parts, ", ")
}

// recipe returns what a workplace does, in a few words.
func (h *HUD) recipe(kind *protocol.Kind) string {
	switch within := " within " + counted(kind.Reach, "tile", "tiles"); {
	case kind.CartLoad > 0:
		return "Carts " + number(kind.CartLoad) + " at a time to stores" + within
	case kind.Douses:
		return "Its crew fights fires" + within
	case kind.Wards > 0:
		return "Nurses " + number(kind.Wards) + " of the sick" + within
	case kind.Supplies > 0 && kind.Outputs == (protocol.Amounts{}):
		return "Supplies " + number(kind.Supplies) + " power"
	case kind.Amenity != "" && kind.Outputs == (protocol.Amounts{}):
		return "Each worker serves " + number(kind.Visitors) + " at once"
	}
	if takes := h.listed(&kind.Inputs); takes != "" {
		return "Turns " + takes + " into " + h.listed(&kind.Outputs)
	}
	return "Makes " + h.listed(&kind.Outputs) + " at a time"
}

func faint(text string) ui.Line { return ui.Line{Text: text, Colour: ui.Faint} }

func title(text string) ui.Line { return ui.Line{Text: text, Colour: ui.Gold, Bold: true} }

// coordinates matches the place in a phrase such as "the farm at 20,4" or "the order for 8 lots at 20, 4".
var coordinates = regexp.MustCompile(`\b([Tt]he [\pL\d ,×]{1,80}?) at -?\d+, ?-?(?:0|[1-9]\d*)\b`)

// withoutCoordinates leaves out what the simulation says for the sake of scripts. The window points on the map instead.
func withoutCoordinates(text string) string {
	if !strings.Contains(text, " at ") { // The inspector asks about every row in every frame.
		return text
	}
	return coordinates.ReplaceAllString(text, "$1")
}
