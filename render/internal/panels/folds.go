package panels

import (
	"hearthgrid/render/internal/ui"
)

// fold is a part of the inspector that can be put away. It stays as it is left, whoever is selected next.
type fold uint8

const (
	partsFold fold = iota
	familyFold
	storyFold
	scoresFold
	foldCount
)

// fold adds the heading of a fold, and reports whether it is open.
func (h *HUD) fold(column *ui.Column, which fold, heading ui.Line) (open bool) {
	hint := "Hide"
	if h.folded[which] {
		hint = "Show"
	}
	if column.Link(heading, ui.Line{Text: hint, Colour: ui.Blue}) {
		h.folded[which] = !h.folded[which]
	}
	return !h.folded[which]
}
