package panels

import (
	"fmt"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) describeKind(kind *protocol.Kind) []ui.Line {
	lines := []ui.Line{title(fmt.Sprintf("%s (%d×%d)", kind.Title, kind.Size, kind.Size)), {Text: kind.About}}
	if kind.Jobs > 0 {
		lines = append(lines, faint(h.recipe(kind)+"; "+counted(kind.Jobs, "job", "jobs")))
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
