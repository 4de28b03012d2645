package panels

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	widestButton = 86
	barHeight    = 78
)

// page is one category of the build bar.
type page struct {
	name  string
	kinds []protocol.KindID
}

func pagesOf(catalog *protocol.Catalog) (pages []page) {
	for id, kind := range catalog.Kinds {
		i := slices.IndexFunc(pages, func(p page) bool { return p.name == kind.Category })
		if i < 0 {
			i, pages = len(pages), append(pages, page{name: kind.Category})
		}
		pages[i].kinds = append(pages[i].kinds, protocol.KindID(id))
	}
	return pages
}

// NextPage goes round the pages of the build bar.
func (h *HUD) NextPage() { h.page = (h.page + 1) % len(h.pages) }

func (h *HUD) pageHasZones() bool {
	return slices.ContainsFunc(h.pages[h.page].kinds, func(id protocol.KindID) bool { return h.catalog.Kinds[id].Zone != protocol.NoZone })
}

// buildBar is as wide on every page, so that Demolish and the tabs stay put.
func (h *HUD) buildBar() {
	slots := 0
	for _, p := range h.pages {
		slots = max(slots, len(p.kinds)+1)
	}
	step := min((h.ui.Size.X-margin)/slots, widestButton)
	bar := ui.Box((h.ui.Size.X-step*slots)/2-3, h.ui.Size.Y-timelineHeight-barHeight, step*slots+6, barHeight+1)
	slot := func(i int) image.Rectangle { return ui.Box(bar.Min.X+i*step+4, bar.Min.Y+4, step-2, barHeight-8) }
	h.ui.Panel(bar)
	for i, p := range h.pages {
		if h.ui.Button(ui.Box(bar.Min.X+i*56, bar.Min.Y-ui.ButtonHeight-2, 54, ui.ButtonHeight), ui.Line{Text: p.name}, i == h.page) {
			h.page = i
		}
	}
	h.overlayButtons(image.Pt(bar.Max.X+2, bar.Min.Y-2))
	for i, id := range h.pages[h.page].kinds {
		kind := &h.catalog.Kinds[id]
		picture := cmp.Or(h.art.Icon("icon_"+kind.Name), h.art.Portrait(kind, protocol.South))
		if kind.Zone != protocol.NoZone {
			picture = h.art.Named(kind.Name).Frame(int(protocol.TopLevel))
		}
		if h.toolButton(slot(i), Tool{protocol.Place, id, h.Tool.Facing}, kind.Title, picture) {
			h.ui.Tip(h.describeKind(kind)...)
		}
	}
	if h.toolButton(slot(slots-1), Tool{Do: protocol.Bulldoze, Facing: h.Tool.Facing}, "Demolish", h.art.Icon("icon_demolish")) {
		h.ui.Tip(title("Demolish"), ui.Line{Text: "Removes buildings, roads, walls and trees, and cancels sites. Their goods are left in piles."}, faint("Key: X"))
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
	h.ui.Centred(ui.Box(area.Min.X, area.Max.Y-18, area.Dx(), ui.LineHeight), ui.Line{Text: ui.Fit(label, area.Dx()+2)})
	return h.ui.Over(area) && !on
}

func (h *HUD) describeKind(kind *protocol.Kind) []ui.Line {
	lines := []ui.Line{title(fmt.Sprintf("%s (%d×%d)", kind.Title, kind.Size, kind.Size)), {Text: kind.About}}
	if kind.Jobs > 0 {
		lines = append(lines, faint(h.recipe(kind)+"; "+counted(kind.Jobs, "job", "jobs")))
	}
	if kind.Shape == protocol.ShapeDistrict {
		return []ui.Line{title(kind.Title), {Text: kind.About}}
	}
	if kind.Zone == protocol.NoZone {
		return append(lines, h.costLines(&kind.Cost)...)
	}
	lines = append(lines, faint("Free to zone."))
	for level := range kind.Materials {
		if materials := h.listed(&kind.Materials[level]); materials != "" {
			lines = append(lines, faint(fmt.Sprintf("Level %d takes %s", level+1, materials)))
		}
	}
	return lines
}

func (h *HUD) costLines(cost *protocol.Goods) (lines []ui.Line) {
	for g, good := range h.catalog.Goods {
		if stock := h.s.Stats.Goods[g].Stock; cost[g] > 0 {
			line := h.goodLine(protocol.GoodID(g), fmt.Sprintf("%s %s (%s in stock)", number(cost[g]), good.Name, number(stock)))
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
	if h.canAutoPlace() {
		h.game.Send(protocol.Command{Do: protocol.AutoPlace, Kind: h.catalog.Kinds[h.Tool.Kind].Name})
	}
}

func (h *HUD) canAutoPlace() bool {
	shape := h.catalog.Kinds[h.Tool.Kind].Shape
	return h.Tool.Do == protocol.Place && shape != protocol.ShapeTile && shape != protocol.ShapeDistrict
}

// toolStrip says how to use the tool in hand.
func (h *HUD) toolStrip() {
	const autoPlace = "Auto-place (Enter)"
	hint, button := "Click to place", 0
	switch kind := &h.catalog.Kinds[h.Tool.Kind]; {
	case h.Tool.Do == "":
		return
	case h.Tool.Do == protocol.Bulldoze || kind.Drags:
		hint = "Click or drag"
	case kind.Shape == protocol.ShapeRoom:
		hint += "  |  R turns the door"
	}
	if h.canAutoPlace() {
		button = ui.Width(autoPlace) + 16
	}
	hint += "  |  Esc cancels"
	width := ui.Width(hint) + 2*ui.Padding + button + min(button, 3)
	area := ui.Box((h.ui.Size.X-width)/2, h.ui.Size.Y-timelineHeight-barHeight-30, width, 28)
	h.ui.Panel(area)
	h.ui.Text(area.Min.Add(image.Pt(ui.Padding, 6)), faint(hint))
	if button > 0 && h.ui.Button(ui.Box(area.Max.X-button-3, area.Min.Y+3, button, ui.ButtonHeight), ui.Line{Text: autoPlace}, false) {
		h.AutoPlace()
	}
}
