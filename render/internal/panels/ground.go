package panels

import (
	"fmt"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// ExplainGround names a bare tile, if it is of a ground that the rules add.
func (h *HUD) ExplainGround(tile protocol.Tile) {
	terrain := &h.s.Terrain
	if !terrain.Bounds().Contains(tile) || terrain.At(tile) != protocol.Grass {
		return
	}
	if ground := h.catalog.AddedGround(terrain.FertilityAt(tile)); ground != nil {
		h.ui.Tip(describeGround(ground)...)
	}
}

func describeGround(ground *protocol.GroundInfo) []ui.Line {
	lines := []ui.Line{title(ground.Title)}
	if ground.SpeedPercent == 0 {
		return append(lines, ui.Line{Text: "Nobody can cross it or build on it."})
	}
	if ground.SpeedPercent != 100 {
		lines = append(lines, ui.Line{Text: fmt.Sprintf("People cross it at %d%% of their usual speed.", ground.SpeedPercent)})
	}
	switch {
	case ground.Builds == protocol.BuildsRoads:
		lines = append(lines, ui.Line{Text: "It takes roads, but no building that is not meant for it."})
	case ground.Builds == protocol.BuildsNothing:
		lines = append(lines, ui.Line{Text: "It takes nothing that is not meant for it."})
	case ground.YieldPercent != 100:
		lines = append(lines, ui.Line{Text: fmt.Sprintf("Fields yield %d%% on it.", ground.YieldPercent)})
	}
	return lines
}
