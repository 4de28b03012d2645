package panels

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/overlay"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Overlay returns the overlay that the player has switched on, or else the one
// that goes with the tool in hand.
func (h *HUD) Overlay() protocol.Overlay {
	switch kind := &h.catalog.Kinds[h.Tool.Kind]; {
	case h.overlay != protocol.NoOverlay || h.Tool.Do != protocol.Place:
		return h.overlay
	case kind.Overlay != "":
		return protocol.Overlay(max(slices.IndexFunc(h.catalog.Overlays, func(o protocol.OverlayInfo) bool { return o.Name == kind.Overlay }), 0))
	case kind.Supplies > 0 || kind.Ground == protocol.PowerLine:
		return protocol.PowerOverlay
	case kind.Ground.IsRoad() || kind.Zone == protocol.Residential:
		return protocol.RoadOverlay
	case kind.CartLoad > 0:
		return protocol.Overlay(max(slices.IndexFunc(h.catalog.Overlays, func(o protocol.OverlayInfo) bool { return o.Name == "freight" }), 0))
	case kind.Zone != protocol.NoZone:
		return protocol.JobOverlay
	default:
		return protocol.NoOverlay
	}
}

// buttonOf returns the overlay whose button is lit while o is shown. That is o's parent, if it has
// one.
func (h *HUD) buttonOf(o protocol.Overlay) protocol.Overlay {
	if int(o) >= len(h.catalog.Overlays) {
		return protocol.NoOverlay
	}
	return cmp.Or(h.catalog.Overlays[o].Parent, o)
}

// overlaysUnder returns the overlays that are offered in a parent's legend. Those under NoOverlay
// have buttons of their own.
func (h *HUD) overlaysUnder(parent protocol.Overlay) (children []protocol.Overlay) {
	for i, info := range h.catalog.Overlays {
		if o := protocol.Overlay(i); o != protocol.NoOverlay && info.Parent == parent {
			children = append(children, o)
		}
	}
	return children
}

// NextOverlay cycles through the overlays that have buttons.
func (h *HUD) NextOverlay() {
	round := append(h.overlaysUnder(protocol.NoOverlay), protocol.NoOverlay)
	h.overlay = round[(slices.Index(round, h.buttonOf(h.overlay))+1)%len(round)]
}

// overlayAreas is where the overlays' controls were last laid out. The legend's is empty while there is none.
type overlayAreas struct{ buttons, legend image.Rectangle }

// These are the widths at which the overlays' buttons, and the choices in a legend, wrap to another
// row.
const (
	overlayButtonsWidth = 340
	overlayChoicesWidth = 220
)

// flowButtons lays out buttons for some labels in rows of at most a width, from the origin
// to the right and down. It returns their areas, and the size of them all.
func flowButtons(labels []string, width int) (areas []image.Rectangle, size image.Point) {
	const gap, padding = 2, 12
	var at image.Point
	for _, label := range labels {
		wide := ui.Width(label) + padding
		if at.X > 0 && at.X+wide > width {
			at = image.Pt(0, at.Y+ui.ButtonHeight+gap)
		}
		areas = append(areas, ui.Box(at.X, at.Y, wide, ui.ButtonHeight))
		size = image.Pt(max(size.X, at.X+wide), at.Y+ui.ButtonHeight)
		at.X += wide + gap
	}
	return areas, size
}

func (h *HUD) overlayTitles(overlays []protocol.Overlay) (titles []string) {
	for _, o := range overlays {
		titles = append(titles, h.catalog.Overlays[o].Title)
	}
	return titles
}

// rightColumnEnd returns how far down the inspector and the minimap may reach. The bottom bar leaves room for
// one row of the overlays' buttons, and a game may have more.
func (h *HUD) rightColumnEnd() int {
	_, buttons := flowButtons(h.overlayTitles(h.overlaysUnder(protocol.NoOverlay)), overlayButtonsWidth)
	return h.ui.Size.Y - ui.BottomBar - (buttons.Y - ui.ButtonHeight)
}

// overlayButtons lays out the overlays' buttons with their bottom-right corner at end, and the
// legend above them.
func (h *HUD) overlayButtons(end image.Point) {
	shown, buttons := h.Overlay(), h.overlaysUnder(protocol.NoOverlay)
	titles := h.overlayTitles(buttons)
	areas, size := flowButtons(titles, overlayButtonsWidth)
	corner := end.Sub(size).Sub(image.Pt(2, 0))
	h.overlayAreas.buttons, h.overlayAreas.legend = image.Rectangle{corner, corner.Add(size)}, image.Rectangle{}
	for i, each := range buttons {
		if h.ui.Button(areas[i].Add(corner), ui.Line{Text: titles[i]}, each == h.buttonOf(shown)) {
			if h.buttonOf(h.overlay) == each {
				h.overlay = protocol.NoOverlay
			} else {
				h.overlay = each
			}
		}
		if h.ui.Over(areas[i].Add(corner)) {
			h.ui.Tip(title(titles[i]+" overlay"), faint("Colours the map. "+h.key(keys.NextOverlay)+" goes to the next."))
		}
	}
	if h.buttonOf(shown) != protocol.NoOverlay && h.sheet == noSheet {
		h.overlayLegend(shown, image.Pt(min(end.X, h.ui.Size.X-inspectorWidth-2*margin), corner.Y-margin))
	}
}

// overlayLegend explains an overlay's colours and offers the overlays that share its button. Its
// bottom-right corner is at end.
func (h *HUD) overlayLegend(shown protocol.Overlay, end image.Point) {
	const leastWidth, swatchWidth, gap = 134, 18, 4
	meanings, choices := h.catalog.Overlays[shown].Meanings, h.overlaysUnder(h.buttonOf(shown))
	var titles []string
	if len(choices) > 0 {
		titles, choices = append([]string{"All"}, h.overlayTitles(choices)...), slices.Insert(choices, 0, h.buttonOf(shown))
	}
	areas, size := flowButtons(titles, overlayChoicesWidth)
	if len(choices) > 0 {
		size.Y += gap
	}
	for _, meaning := range meanings {
		if meaning != "" {
			size.Y += ui.LineHeight
		}
	}
	for _, each := range append(choices, shown) { // It is as wide for each choice, so that no button moves under the cursor.
		for _, meaning := range h.catalog.Overlays[each].Meanings {
			size.X = max(size.X, leastWidth, ui.Width(meaning)+swatchWidth)
		}
	}
	panel := image.Rectangle{end.Sub(size).Sub(image.Pt(2*ui.Padding, 2*ui.Padding)), end}
	h.ui.Panel(panel)
	h.overlayAreas.legend = panel
	at := panel.Inset(ui.Padding).Min
	for i, colour := range [...]color.NRGBA{overlay.Served, overlay.Strained, overlay.Unserved} {
		if meanings[i] != "" {
			h.swatch(at, colour, meanings[i])
			h.swatchPattern(at, protocol.Slight+protocol.Grade(i))
			at.Y += ui.LineHeight
		}
	}
	for i, each := range choices {
		if h.ui.Button(areas[i].Add(at).Add(image.Pt(0, gap)), ui.Line{Text: titles[i]}, each == shown) {
			h.overlay = each
		}
	}
}

// swatch draws a colour with its meaning, and returns its right end.
func (h *HUD) swatch(at image.Point, colour color.NRGBA, meaning string) (right int) {
	colour.A = 0xff
	box := swatchBox(at)
	h.ui.Fill(box, ui.Faint) // or a dark colour would be lost on the panel
	h.ui.Fill(box.Inset(1), colour)
	return h.ui.Text(at.Add(image.Pt(18, 0)), ui.Line{Text: meaning})
}

func swatchBox(at image.Point) image.Rectangle { return ui.Box(at.X, at.Y+2, 12, 12) }

// swatchPattern marks a swatch with the dots or stripes that its grade has on the map.
func (h *HUD) swatchPattern(at image.Point, grade protocol.Grade) {
	box, ink := swatchBox(at).Inset(1), ui.Well
	if grade == protocol.Severe {
		ink = ui.Faint
	}
	for y := range box.Dy() {
		for x := range box.Dx() {
			if overlay.InPattern(grade, x+1, y+3) {
				h.ui.Fill(ui.Box(box.Min.X+x, box.Min.Y+y, 1, 1), ink)
			}
		}
	}
}
