package panels

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const widestButton = 74

func (h *HUD) buildBar() {
	buttons := len(h.catalog.Kinds) + 1
	step := min((h.ui.Size.X-margin)/buttons, widestButton)
	left, top := (h.ui.Size.X-step*buttons)/2, h.ui.Size.Y-ui.BottomBar
	h.ui.Panel(ui.Box(left-3, top, step*buttons+6, ui.BottomBar+1))
	for i := range buttons {
		area := ui.Box(left+i*step+1, top+4, step-2, ui.BottomBar-8)
		if i == len(h.catalog.Kinds) {
			if h.toolButton(area, Tool{Do: protocol.Bulldoze, Facing: h.Tool.Facing}, "Demolish", h.art.Icon("icon_demolish")) {
				h.ui.Tip(title("Demolish"), ui.Line{Text: "Removes buildings and walls, and cancels sites. Their goods are left in piles."}, faint("Key: X"))
			}
			continue
		}
		kind := &h.catalog.Kinds[i]
		picture := h.art.Portrait(kind, protocol.South)
		if icon := h.art.Icon("icon_" + kind.Name); icon != nil {
			picture = icon
		}
		if h.toolButton(area, Tool{protocol.Place, protocol.KindID(i), h.Tool.Facing}, kind.Title, picture) {
			h.ui.Tip(h.describeKind(kind)...)
		}
	}
}

// toolButton reports whether the cursor is on it, and so whether to explain it.
func (h *HUD) toolButton(area image.Rectangle, tool Tool, label string, picture *ebiten.Image) bool {
	on := h.Tool == tool
	if h.ui.Button(area, ui.Line{}, on) {
		if h.Tool = tool; on {
			h.Tool.Do = ""
		}
	}
	side := 48
	if picture != nil && picture.Bounds().Dx() < side {
		side = 32
	}
	h.ui.Picture(ui.Box(area.Min.X+(area.Dx()-side)/2, area.Min.Y+27-side/2, side, side), picture)
	h.ui.Centred(ui.Box(area.Min.X, area.Max.Y-18, area.Dx(), ui.LineHeight), ui.Line{Text: ui.Fit(label, area.Dx()-2)})
	return h.ui.Over(area) && !on
}

func (h *HUD) describeKind(kind *protocol.Kind) []ui.Line {
	lines := []ui.Line{title(fmt.Sprintf("%s (%d×%d)", kind.Title, kind.Size, kind.Size)), {Text: kind.About}}
	if kind.Jobs > 0 {
		lines = append(lines, faint(h.recipe(kind)+"; "+counted(kind.Jobs, "job", "jobs")))
	}
	return append(lines, h.costLines(&kind.Cost)...)
}

func (h *HUD) costLines(cost *protocol.Goods) (lines []ui.Line) {
	for g, good := range h.catalog.Goods {
		if stock := h.s.Stats.Goods[g].Stock; cost[g] > 0 {
			line := h.goodLine(protocol.GoodID(g), fmt.Sprintf("%d %s (%d in stock)", cost[g], good.Name, stock))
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

// AutoPlace orders the building in hand wherever the game finds room.
func (h *HUD) AutoPlace() {
	if h.Tool.Do == protocol.Place && h.catalog.Kinds[h.Tool.Kind].Shape != protocol.ShapeTile {
		h.game.Send(protocol.Command{Do: protocol.AutoPlace, Kind: h.catalog.Kinds[h.Tool.Kind].Name})
	}
}

// toolStrip says how to use the tool in hand.
func (h *HUD) toolStrip() {
	const autoPlace = "Auto-place (Enter)"
	hint, button := "Click or drag", 0
	switch shape := h.catalog.Kinds[h.Tool.Kind].Shape; {
	case h.Tool.Do == "":
		return
	case h.Tool.Do == protocol.Bulldoze || shape == protocol.ShapeTile:
	case shape == protocol.ShapeRoom:
		hint, button = "Click to place  |  R turns the door", ui.Width(autoPlace)+16
	default:
		hint, button = "Click to place", ui.Width(autoPlace)+16
	}
	hint += "  |  Esc cancels"
	width := ui.Width(hint) + 2*ui.Padding + button + min(button, 3)
	area := ui.Box((h.ui.Size.X-width)/2, h.ui.Size.Y-ui.BottomBar-31, width, 28)
	h.ui.Panel(area)
	h.ui.Text(area.Min.Add(image.Pt(ui.Padding, 6)), faint(hint))
	if button > 0 && h.ui.Button(ui.Box(area.Max.X-button-3, area.Min.Y+3, button, ui.ButtonHeight), ui.Line{Text: autoPlace}, false) {
		h.AutoPlace()
	}
}
