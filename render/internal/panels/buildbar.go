package panels

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	widestButton = 86
	barHeight    = 78
	pageLength   = 12 // a longer category goes on over another page
)

// page is one category of the build bar.
type page struct {
	name  string
	part  int // how many pages of the same category come before it
	kinds []protocol.KindID
}

func (p page) label() string {
	if p.part == 0 {
		return p.name
	}
	return p.name + " " + number(p.part+1)
}

func pagesOf(catalog *protocol.Catalog) (pages []page) {
	parts := map[string]int{}
	for id, kind := range catalog.Kinds {
		if kind.Hidden {
			continue
		}
		i := slices.IndexFunc(pages, func(p page) bool { return p.name == kind.Category && len(p.kinds) < pageLength })
		if i < 0 {
			i, pages = len(pages), append(pages, page{name: kind.Category, part: parts[kind.Category]})
			parts[kind.Category]++
		}
		pages[i].kinds = append(pages[i].kinds, protocol.KindID(id))
	}
	if len(pages) == 0 { // Mods can hide every building, and Demolish still needs a page.
		return []page{{name: "Colony"}}
	}
	return pages
}

// NextPage goes round the pages of the build bar.
func (h *HUD) NextPage() { h.page = (h.page + 1) % len(h.pages) }

// Pick selects the building in a slot of the open page, or deselects it if it is already selected.
func (h *HUD) Pick(slot int) {
	if kinds := h.pages[h.page].kinds; slot < len(kinds) {
		h.toggleKind(kinds[slot])
	}
}

// toggleKind selects or deselects a building. For a locked one it shows the ranks instead.
func (h *HUD) toggleKind(id protocol.KindID) {
	if h.locked(&h.catalog.Kinds[id]) {
		h.sheet = townSheet
		return
	}
	h.toggle(Tool{protocol.Place, id, h.Tool.Facing})
}

// pickKind selects a building, and opens its page. A hidden one has none.
func (h *HUD) pickKind(id protocol.KindID) {
	if i := slices.IndexFunc(h.pages, func(p page) bool { return slices.Contains(p.kinds, id) }); i >= 0 {
		h.page, h.Tool = i, Tool{protocol.Place, id, h.Tool.Facing}
	}
}

// PickDemolish selects or deselects the Demolish tool.
func (h *HUD) PickDemolish() { h.toggle(Tool{Do: protocol.Bulldoze, Facing: h.Tool.Facing}) }

func (h *HUD) toggle(tool Tool) {
	if h.Tool == tool {
		tool.Do = ""
	}
	h.Tool = tool
}

func (h *HUD) pageHasZones() bool {
	return slices.ContainsFunc(h.pages[h.page].kinds, func(id protocol.KindID) bool { return h.catalog.Kinds[id].Zone != protocol.NoZone })
}

// buildBar lays out the build bar. It has the same width on every page, so that Demolish and the
// tabs do not move.
func (h *HUD) buildBar() (chosen Choice) {
	slots := 0
	for _, p := range h.pages {
		slots = max(slots, len(p.kinds)+1)
	}
	step := min((h.ui.Size.X-margin)/slots, widestButton)
	bar := ui.Box((h.ui.Size.X-step*slots)/2-3, h.ui.Size.Y-timelineHeight-barHeight, step*slots+6, barHeight+1)
	slot := func(i int) image.Rectangle { return ui.Box(bar.Min.X+i*step+4, bar.Min.Y+4, step-2, barHeight-8) }
	h.ui.Panel(bar)
	tab := ui.Box(bar.Min.X-2, bar.Min.Y-ui.ButtonHeight-2, 0, ui.ButtonHeight)
	for i, p := range h.pages {
		name := ui.Fit(p.label(), bar.Dx()/2/len(h.pages))
		tab.Min.X, tab.Max.X = tab.Max.X+2, tab.Max.X+2+max(ui.Width(name)+12, 54)
		if h.ui.Button(tab, ui.Line{Text: name}, i == h.page) {
			h.page = i
		}
		h.keyTip(tab, keys.NextPage)
		if i != h.page && slices.ContainsFunc(p.kinds, h.highlighted) {
			h.ui.Highlight(tab)
		}
	}
	chosen, right := h.blueprintButtons(image.Pt(tab.Max.X+10, tab.Min.Y))
	h.undoing.at = image.Pt(right+10, tab.Min.Y)
	h.overlayButtons(image.Pt(bar.Max.X+2, bar.Min.Y-2))
	for i, id := range h.pages[h.page].kinds {
		kind := &h.catalog.Kinds[id]
		picture := h.kindPicture(kind, portraitLevel)
		if h.locked(kind) {
			h.lockedButton(slot(i), id, picture)
			continue
		}
		if h.toolButton(slot(i), Tool{protocol.Place, id, h.Tool.Facing}, kind.Title, picture) {
			h.ui.Tip(append(h.describeKind(kind), faint("Key: Shift+"+keys.SlotLabel(i)))...)
		}
		h.ui.Text(slot(i).Min.Add(image.Pt(2, 1)), faint("⇧"+keys.SlotLabel(i)))
		if h.highlighted(id) {
			h.ui.Highlight(slot(i))
		}
		if h.unaffordable(&kind.BuildCost) {
			h.ui.Text(image.Pt(slot(i).Max.X-9, slot(i).Min.Y+1), ui.Line{Text: "!", Colour: ui.Bad})
		}
	}
	if h.toolButton(slot(slots-1), Tool{Do: protocol.Bulldoze, Facing: h.Tool.Facing}, "Demolish", h.art.Icon("icon_demolish")) {
		h.ui.Tip(title("Demolish"), ui.Line{Text: "Removes buildings, roads, walls and trees, and cancels sites. Their goods are left in piles. It asks first where much depends on it."}, faint("Key: "+h.key(keys.Demolish)))
	}
	return chosen
}

// toolButton lays out a tool's button, and reports whether to show its tooltip.
func (h *HUD) toolButton(area image.Rectangle, tool Tool, label string, picture *ebiten.Image) bool {
	on := h.Tool == tool
	if h.ui.Button(area, ui.Line{}, on) {
		h.toggle(tool)
	}
	h.ui.Picture(pictureArea(area, picture), picture)
	h.caption(area, ui.Line{Text: label})
	return h.ui.Over(area) && !on
}

// lockedButton stands for a building that the town's rank does not allow yet.
func (h *HUD) lockedButton(area image.Rectangle, id protocol.KindID, picture *ebiten.Image) {
	kind := &h.catalog.Kinds[id]
	rank := &h.catalog.Ranks[kind.Rank]
	h.ui.GreyedButton(area, "")
	h.ui.GreyedPicture(pictureArea(area, picture), picture)
	h.ui.Centred(ui.Box(area.Min.X, area.Min.Y+19, area.Dx(), ui.LineHeight), ui.Line{Text: ui.Fit(rank.Title, area.Dx()), Colour: ui.Blue})
	h.caption(area, faint(kind.Title))
	if h.ui.Clicked(area) {
		h.toggleKind(id)
	}
	if h.ui.Over(area) {
		lock := ui.Line{Text: "Unlocks at the rank of " + strings.ToLower(rank.Title) + ".", Colour: ui.Blue, Icon: h.art.Icon("icon_rank")}
		h.ui.Tip(slices.Concat(h.describeKind(kind), []ui.Line{lock}, rankNeeds(rank))...)
	}
}

// pictureArea returns where a button or a tile of a gallery has its picture, above the caption.
func pictureArea(area image.Rectangle, picture *ebiten.Image) image.Rectangle {
	side := 48
	if picture != nil && picture.Bounds().Dx() < side {
		side = 32
	}
	return ui.Box(area.Min.X+(area.Dx()-side)/2, area.Min.Y+27-side/2, side, side)
}

func (h *HUD) caption(area image.Rectangle, words ui.Line) {
	words.Text = ui.Fit(words.Text, area.Dx()+2)
	h.ui.Centred(ui.Box(area.Min.X, area.Max.Y-18, area.Dx(), ui.LineHeight), words)
}
