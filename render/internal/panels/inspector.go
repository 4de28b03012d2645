package panels

import (
	"image"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const inspectorWidth = 240

// inspector lays out the inspector and returns its area, which is empty if nothing is selected.
func (h *HUD) inspector(at image.Point) image.Rectangle {
	if selected := (protocol.Spot{Person: h.s.Person.ID, Building: h.s.Building.ID}); selected != h.inspected {
		h.inspection, h.inspected = ui.Pane{}, selected
	}
	if !h.inspecting() {
		return image.Rectangle{}
	}
	return h.ui.Pane(&h.inspection, at, inspectorWidth, h.rightColumnEnd(), func(column *ui.Column) {
		top := column.Row(0).Min.Y
		if h.s.Person.ID != 0 {
			h.inspectPerson(column, &h.s.Person)
		} else {
			h.inspectBuilding(column, &h.s.Building)
		}
		if h.ui.Button(ui.Box(at.X+inspectorWidth-24, top-2, 18, 18), ui.Line{Text: "×"}, false) {
			h.game.Deselect()
		}
	})
}

func (h *HUD) inspecting() bool { return h.s.Person.ID != 0 || h.s.Building.ID != 0 }
