package panels

import (
	"cmp"
	"fmt"
	"strings"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) describeKind(kind *protocol.Kind) []ui.Line {
	lines := []ui.Line{title(fmt.Sprintf("%s (%d×%d)", kind.Title, kind.Size, cmp.Or(kind.Depth, kind.Size))), {Text: kind.About}}
	if kind.Site != "" {
		lines = append(lines, ui.Line{Text: "Has to stand " + kind.Site, Colour: ui.Blue})
	}
	lines = append(lines, h.guestLines(kind)...)
	if kind.Jobs > 0 {
		lines = append(lines, faint(h.recipe(kind)+"; "+counted(kind.Jobs, "job", "jobs")))
	}
	for _, text := range seasonalNeeds(kind) {
		lines = append(lines, faint(text))
	}
	lines = append(lines, h.townLifeLines(kind)...)
	if kind.Shape == protocol.ShapeDistrict {
		return []ui.Line{title(kind.Title), {Text: kind.About}}
	}
	if kind.Zone == protocol.NoZone {
		return append(lines, h.costLines(&kind.BuildCost)...)
	}
	lines = append(lines, faint("Free to zone."))
	for i := range kind.Levels() {
		if needs := h.levelNeeds(kind, &kind.Levels()[i]); needs != "" {
			lines = append(lines, faint(fmt.Sprintf("Level %d takes %s", i+1, needs)))
		}
	}
	return lines
}

func (h *HUD) levelNeeds(kind *protocol.Kind, level *protocol.LevelInfo) string {
	var needs []string
	if materials := h.listed(&level.Cost); materials != "" {
		needs = append(needs, materials)
	}
	if level.Appeal > 0 {
		needs = append(needs, percent(level.Appeal)+" appeal")
	}
	if level.Rank > max(kind.Rank, h.s.Stats.Standing.Rank) {
		needs = append(needs, "the rank of "+strings.ToLower(h.catalog.Ranks[level.Rank].Title))
	}
	return strings.Join(needs, ", ")
}

// guestLines says which need a kind's seats are for, and what its guests are served.
func (h *HUD) guestLines(kind *protocol.Kind) (lines []ui.Line) {
	for _, need := range h.catalog.Needs {
		if need.Name == kind.Need {
			lines = append(lines, ui.Line{Text: "Meets a need: " + strings.ToLower(need.Title), Icon: h.art.Icon("icon_" + need.Name)})
		}
	}
	if kind.Serving != "" {
		lines = append(lines, ui.Line{Text: "Each guest uses up some " + goodNoun(kind.Serving, h.catalog), Icon: h.art.Icon("good_" + kind.Serving)})
	}
	return lines
}

// townLifeLines says what a kind does for the people and the places around it, and what it costs the treasury.
func (h *HUD) townLifeLines(kind *protocol.Kind) (lines []ui.Line) {
	for _, amenity := range h.catalog.Amenities {
		if amenity.Name == kind.Amenity {
			lines = append(lines, ui.Line{Text: amenity.Title + " for those within " + counted(kind.Reach, "tile", "tiles"), Icon: h.art.Icon("icon_happiness")})
		}
	}
	if kind.Appeal != 0 {
		text := pointsText(kind.Appeal) + " appeal, fading over " + counted(kind.AppealReach, "tile", "tiles")
		lines = append(lines, ui.Line{Text: text, Colour: signColour(kind.Appeal), Icon: h.art.Icon("icon_appeal")})
	}
	if kind.Upkeep > 0 {
		lines = append(lines, ui.Line{Text: "Upkeep: " + coins(kind.Upkeep) + " a day", Icon: h.art.Icon("icon_money")})
	}
	if kind.Stages > 0 {
		lines = append(lines, ui.Line{Text: fmt.Sprintf("Each of %d stages takes %s and:", kind.Stages, coins(kind.StageMoney)), Icon: h.art.Icon("icon_money")})
	}
	return lines
}

// seasonalNeeds says what a kind burns, and what winter does to it.
func seasonalNeeds(kind *protocol.Kind) (lines []string) {
	switch burns := "Burns " + kind.Fuel; {
	case kind.Fuel == "":
	case kind.Supplies > 0:
		lines = append(lines, burns+" a day at full load")
	case kind.Outputs != protocol.Amounts{}:
		lines = append(lines, burns+" in a day of work")
	default:
		lines = append(lines, burns+" a day in winter")
	}
	if kind.Heating > 0 {
		lines = append(lines, "Draws "+number(kind.Heating)+" more power for heating in winter")
	}
	if kind.Seasonal {
		lines = append(lines, "Yields nothing in winter")
	}
	return lines
}

func (h *HUD) unaffordable(cost *protocol.Amounts) bool {
	for g := range h.catalog.Goods {
		if h.s.Stats.ByGood[g].Stock < cost[g] {
			return true
		}
	}
	return false
}

func (h *HUD) costLines(cost *protocol.Amounts) (lines []ui.Line) {
	for g, good := range h.catalog.Goods {
		if stock := h.s.Stats.ByGood[g].Stock; cost[g] > 0 {
			line := h.goodLine(protocol.GoodID(g), fmt.Sprintf("%s (%s in stock)", amountOf(cost[g], good.Noun()), number(stock)))
			if stock < cost[g] {
				line.Colour = ui.Bad
			}
			lines = append(lines, line)
		}
	}
	if lines == nil {
		return []ui.Line{faint("Costs no materials")}
	}
	return lines
}
