package panels

import (
	"cmp"
	"image"
	"strings"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// townTab is one of the sheets about the town, which share a place and a row of tabs.
type townTab struct {
	sheet       sheet
	label, icon string
	key         keys.Action
	offered     func(*HUD) bool
	rows        func(*HUD, *ui.Column)
}

var townTabs = [...]townTab{
	{townSheet, "Town", "icon_rank", keys.Town, func(*HUD) bool { return true }, (*HUD).townRows},
	{happinessSheet, "Happiness", "icon_happiness", keys.Happiness, (*HUD).hasHappiness, (*HUD).happinessRows},
	{budgetSheet, "Budget", "icon_money", keys.Budget, (*HUD).hasMoney, (*HUD).budgetRows},
	{tradeSheet, "Trade", "icon_trade", keys.Trade, (*HUD).hasTrade, (*HUD).tradeRows},
}

// ToggleTownSheet opens or closes the sheet about the town that an action stands for, if the game has it.
func (h *HUD) ToggleTownSheet(action keys.Action) {
	for _, tab := range townTabs {
		if tab.key == action && tab.offered(h) {
			h.toggleSheet(tab.sheet)
		}
	}
}

// townSheetWidth is all the room that the smallest window has between its side columns.
const townSheetWidth = 546

// townSheets lays out whichever of them is open. The tabs stay put while the rest scrolls.
func (h *HUD) townSheets() {
	const headHeight = ui.ButtonHeight + 2*margin
	if h.sheet != h.townPaneOf {
		h.townPane, h.townPaneOf = ui.Pane{}, h.sheet
	}
	if !h.sheet.isAboutTheTown() {
		return
	}
	h.openGood = nil // Its stock target would open beneath the sheet.
	at := h.sheetCorner()
	head, open := ui.Box(at.X, at.Y, townSheetWidth, headHeight), townTabs[h.sheet-townSheet]
	h.ui.Panel(head)
	button := ui.Box(at.X+ui.Padding-2, at.Y+margin, 0, ui.ButtonHeight)
	for _, tab := range townTabs {
		if !tab.offered(h) {
			continue
		}
		button.Min.X, button.Max.X = button.Max.X+2, button.Max.X+2+ui.Width(tab.label)+36
		if h.ui.Button(button, ui.Line{Text: tab.label, Icon: h.art.Icon(tab.icon)}, tab.sheet == open.sheet) {
			h.sheet = tab.sheet
		}
		h.keyTip(button, tab.key)
	}
	if h.ui.Button(ui.Box(head.Max.X-24, at.Y+margin+2, 18, 18), ui.Line{Text: "×"}, false) {
		h.sheet = noSheet
	}
	h.ui.Pane(&h.townPane, image.Pt(at.X, head.Max.Y-1), townSheetWidth, h.rightColumnEnd(), func(column *ui.Column) { open.rows(h, column) })
}

func (h *HUD) townName() string { return cmp.Or(h.s.Stats.Name, "The town") }

func (h *HUD) townRows(column *ui.Column) {
	const buttonWidth = 60
	stats := &h.s.Stats
	column.Heading(h.townName(), 2)
	row := column.Row(ui.ButtonHeight)
	about := counted(stats.People, "person", "people")
	if h.hasRanks() {
		about = h.catalog.Ranks[stats.Standing.Rank].Title + " of " + about
	}
	if stats.Standing.Since > 0 {
		about += ", since " + strings.ToLower(DayOf(stats.Standing.Since, h.s))
	}
	h.ui.Centred(row, faint(about))
	h.renameButton(ui.Box(row.Max.X-buttonWidth, row.Min.Y, buttonWidth, row.Dy()), 0, stats.Name)
	h.nameField(column, 0)
	if !h.hasRanks() {
		return
	}
	if rank := stats.Standing.Rank; int(rank)+1 < len(h.catalog.Ranks) {
		column.Rule()
		column.Line(title("Next: " + h.catalog.Ranks[rank+1].Title))
		h.targetRows(column, stats.Standing.Next[:])
		if unlocks := unlocksOf(h.catalog, rank, rank+1); len(unlocks) > 0 {
			column.Line(faint("It unlocks:"))
			h.gallery(column, unlocks)
		}
	}
	column.Rule()
	for rank := range h.catalog.Ranks {
		h.ladderRow(column, protocol.Rank(rank))
	}
}

// ladderRow adds one rank of the ladder. Its tip says what the rank brings.
func (h *HUD) ladderRow(column *ui.Column, rank protocol.Rank) {
	const peopleEnd, achievementStart = 186, 200
	info, row := &h.catalog.Ranks[rank], column.Row(ui.LineHeight)
	name := faint(info.Title)
	if held := h.s.Stats.Standing.Rank; rank == held {
		name.Colour = ui.Gold
	} else if rank < held {
		name.Colour = ui.Good
	}
	h.ui.Hotspot(row, rank == h.s.Stats.Standing.Rank)
	h.ui.Text(row.Min, name)
	h.ui.TextBefore(row.Min.Add(image.Pt(peopleEnd, 0)), faint(counted(info.People, "person", "people")))
	h.ui.Text(row.Min.Add(image.Pt(achievementStart, 0)), faint(ui.Fit(info.Achievement, row.Dx()-achievementStart)))
	if !h.ui.Over(row) {
		return
	}
	lines := append([]ui.Line{title(info.Title)}, rankNeeds(info)...)
	var brings []string
	for _, each := range unlocksOf(h.catalog, max(rank, 1)-1, rank) {
		brings = append(brings, strings.ToLower(each.title()))
	}
	if brings != nil {
		lines = append(lines, ui.Line{Text: "Unlocks: " + strings.Join(brings, ", ") + ".", Colour: ui.Good})
	}
	if info.Problem != "" {
		lines = append(lines, faint(info.Problem))
	}
	h.ui.Tip(lines...)
}
