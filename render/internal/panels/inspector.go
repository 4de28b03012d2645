package panels

import (
	"image"

	"hearthgrid/render/internal/ui"
)

const inspectorWidth = 240

func (h *HUD) inspector(at image.Point) {
	if h.s.Building.ID != h.condemned {
		h.condemned = 0
	}
	if h.s.Person.ID == 0 && h.s.Building.ID == 0 {
		return
	}
	column := h.ui.Column(at, inspectorWidth)
	if h.s.Person.ID != 0 {
		h.inspectPerson(column, &h.s.Person)
	} else {
		h.inspectBuilding(column, &h.s.Building)
	}
	area := column.End()
	if h.ui.Button(ui.Box(area.Max.X-22, area.Min.Y+4, 18, 18), ui.Line{Text: "×"}, false) {
		h.game.Deselect()
	}
}
