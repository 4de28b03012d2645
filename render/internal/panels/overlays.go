package panels

import (
	"image"
	"image/color"
	"slices"

	"hearthgrid/render/internal/overlay"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// overlays has the name of each, and the meanings of overlay.Served, Strained and Unserved in it.
var overlays = [protocol.OverlayCount]struct {
	name     string
	meanings [3]string
}{
	protocol.PowerOverlay:   {"Power", [...]string{"Has power", "Network overloaded", "No power"}},
	protocol.RoadOverlay:    {"Roads", [...]string{"Road access", "", "No road access"}},
	protocol.JobOverlay:     {"Jobs", [...]string{"Fully staffed", "Jobs open", "Out of work"}},
	protocol.TrafficOverlay: {"Traffic", [...]string{"Few walk here", "Many walk here", "The busiest ways"}},
	protocol.NeedsOverlay:   {"Needs", [...]string{"Content", "In need", "Desperate, or finds none"}},
	protocol.HungerOverlay:  {"Food", [...]string{"Fed", "Hungry", "Starving, or finds none"}},
	protocol.ThirstOverlay:  {"Water", [...]string{"Not thirsty", "Thirsty", "Parched, or finds none"}},
	protocol.SleepOverlay:   {"Sleep", [...]string{"Rested", "Tired", "Exhausted"}},
	protocol.FunOverlay:     {"Fun", [...]string{"Cheerful", "Bored", "Lonely, or finds none"}},
}

// buttonOf returns the overlay whose button stands for another. Single needs are chosen in the key.
func buttonOf(o protocol.Overlay) protocol.Overlay { return min(o, protocol.NeedsOverlay) }

// Overlay returns the overlay that the player has switched on, or else the one
// that goes with the tool in hand.
func (h *HUD) Overlay() protocol.Overlay {
	switch kind := &h.catalog.Kinds[h.Tool.Kind]; {
	case h.overlay != protocol.NoOverlay || h.Tool.Do != protocol.Place:
		return h.overlay
	case kind.Supplies > 0 || kind.Ground == protocol.PowerLine:
		return protocol.PowerOverlay
	case kind.Ground == protocol.Road || kind.Zone == protocol.Residential:
		return protocol.RoadOverlay
	case kind.Zone != protocol.NoZone:
		return protocol.JobOverlay
	default:
		return protocol.NoOverlay
	}
}

// NextOverlay goes round the overlays that have buttons.
func (h *HUD) NextOverlay() { h.overlay = (buttonOf(h.overlay) + 1) % (protocol.NeedsOverlay + 1) }

// overlayButtons ends at a point, with the key to the colours above it.
func (h *HUD) overlayButtons(end image.Point) {
	shown, left := h.Overlay(), end.X
	for each := protocol.NeedsOverlay; each > protocol.NoOverlay; each-- {
		width := ui.Width(overlays[each].name) + 12
		left -= width + 2
		if h.ui.Button(ui.Box(left, end.Y-ui.ButtonHeight, width, ui.ButtonHeight), ui.Line{Text: overlays[each].name}, each == buttonOf(shown)) {
			if buttonOf(h.overlay) == each {
				h.overlay = protocol.NoOverlay
			} else {
				h.overlay = each
			}
		}
	}
	if shown != protocol.NoOverlay && !h.plotting.open {
		h.overlayKey(shown, image.Pt(min(end.X, h.ui.Size.X-inspectorWidth-2*margin), end.Y-ui.ButtonHeight-margin))
	}
}

// overlayKey ends at a point.
func (h *HUD) overlayKey(shown protocol.Overlay, end image.Point) {
	meanings := overlays[shown].meanings
	size := image.Pt(150, len(meanings)*ui.LineHeight+2*ui.Padding)
	if slices.Contains(meanings[:], "") {
		size.Y -= ui.LineHeight
	}
	if shown.OfNeeds() {
		size = image.Pt(214, size.Y+ui.ButtonHeight+4)
	}
	panel := image.Rectangle{end.Sub(size), end}
	h.ui.Panel(panel)
	inside := panel.Inset(ui.Padding)
	at := inside.Min
	for i, colour := range [...]color.NRGBA{overlay.Served, overlay.Strained, overlay.Unserved} {
		if meanings[i] != "" {
			h.swatch(at, colour, meanings[i])
			at.Y += ui.LineHeight
		}
	}
	if shown.OfNeeds() {
		h.needChoice(ui.Box(at.X, at.Y+4, inside.Dx(), ui.ButtonHeight))
	}
}

func (h *HUD) needChoice(row image.Rectangle) {
	step := (row.Dx() + 2) / int(protocol.NeedCount+1)
	for each := protocol.NeedsOverlay; each.OfNeeds(); each++ {
		label := overlays[each].name
		if each == protocol.NeedsOverlay {
			label = "All"
		}
		if h.ui.Button(ui.Box(row.Min.X, row.Min.Y, step-2, row.Dy()), ui.Line{Text: label}, each == h.overlay) {
			h.overlay = each
		}
		row.Min.X += step
	}
}

// swatch draws a colour with its meaning, and returns its right end.
func (h *HUD) swatch(at image.Point, colour color.NRGBA, meaning string) (right int) {
	colour.A = 0xff
	box := ui.Box(at.X, at.Y+2, 12, 12)
	h.ui.Fill(box, ui.Faint) // or a dark colour would be lost on the panel
	h.ui.Fill(box.Inset(1), colour)
	return h.ui.Text(at.Add(image.Pt(18, 0)), ui.Line{Text: meaning})
}

// Figure puts an overlay's figure on a point of the screen.
func (h *HUD) Figure(at image.Point, figure string) {
	width := ui.Width(figure) + 6
	at = h.ui.FromScreen(at)
	area := ui.Box(at.X-width/2, at.Y-ui.LineHeight/2, width, ui.LineHeight)
	h.ui.Fill(area, ui.Well)
	h.ui.Centred(area, ui.Line{Text: figure})
}
