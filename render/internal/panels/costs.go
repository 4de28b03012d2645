package panels

import (
	"fmt"
	"strings"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) describeKind(kind *protocol.Kind) []ui.Line {
	lines := []ui.Line{title(fmt.Sprintf("%s (%d×%d)", kind.Title, kind.Size, kind.Size)), {Text: kind.About}}
	if kind.Jobs > 0 {
		lines = append(lines, faint(h.recipe(kind)+"; "+counted(kind.Jobs, "job", "jobs")))
	}
	for _, text := range seasonalNeeds(kind, h.catalog) {
		lines = append(lines, faint(text))
	}
	if kind.Shape == protocol.ShapeDistrict {
		return []ui.Line{title(kind.Title), {Text: kind.About}}
	}
	if kind.Zone == protocol.NoZone {
		return append(lines, h.costLines(&kind.BuildCost)...)
	}
	lines = append(lines, faint("Free to zone."))
	for level := range kind.LevelCosts {
		if materials := h.listed(&kind.LevelCosts[level]); materials != "" {
			lines = append(lines, faint(fmt.Sprintf("Level %d takes %s", level+1, materials)))
		}
	}
	return lines
}

// seasonalNeeds says what a kind burns, and what winter does to it.
func seasonalNeeds(kind *protocol.Kind, catalog *protocol.Catalog) (lines []string) {
	var fuels []string
	for _, good := range catalog.Goods {
		if good.Heat > 0 && kind.Burns > 0 {
			fuels = append(fuels, amountOf(protocol.Amount(max((kind.Burns+good.Heat/2)/good.Heat, 1)), good.Name))
		}
	}
	if burns := "Burns " + strings.Join(fuels, " or "); fuels != nil && kind.Supplies > 0 {
		lines = append(lines, burns+" a day at full load")
	} else if fuels != nil {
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
			line := h.goodLine(protocol.GoodID(g), fmt.Sprintf("%s (%s in stock)", amountOf(cost[g], good.Name), number(stock)))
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
