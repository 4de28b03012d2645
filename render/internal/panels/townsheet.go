package panels

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// townTab is one of the sheets about the town that has controls of its own. They share a place and a row
// of tabs with the screens that the catalog lists.
type townTab struct {
	sheet       sheet
	label, icon string
	screen      string // whose table is a part of it, if any
	key         keys.Action
	offered     func(*HUD) bool
	rows        func(*HUD, *ui.Column)
}

var townTabs = [...]townTab{
	{townSheet, "Town", "icon_rank", "", keys.Town, func(*HUD) bool { return true }, (*HUD).townRows},
	{happinessSheet, "Happiness", "icon_happiness", "happiness", keys.Happiness, (*HUD).hasHappiness, (*HUD).happinessRows},
	{budgetSheet, "Budget", "icon_money", "budget", keys.Budget, (*HUD).hasMoney, (*HUD).budgetRows},
	{tradeSheet, "Trade", "icon_trade", "", keys.Trade, (*HUD).hasTrade, (*HUD).tradeRows},
}

// screenKeys has the keys of those screens that have one.
var screenKeys = map[string]keys.Action{needsScreen: keys.Happiness, logScreen: keys.News}

// ToggleTownSheet opens or closes the sheet about the town that an action stands for, if the game has it.
// Needs take the place of happiness in a game that has none.
func (h *HUD) ToggleTownSheet(action keys.Action) {
	for _, tab := range townTabs {
		if tab.key == action && tab.offered(h) {
			h.toggleSheet(tab.sheet)
		}
	}
	if action == keys.Happiness && !h.hasHappiness() {
		h.toggleScreen(needsScreen)
	}
}

// townSheetWidth is all the room that the smallest window has between its side columns.
const townSheetWidth = 546

// tabbedWidth is that of the sheets about the town, which take more room where there is more.
func (h *HUD) tabbedWidth() int {
	const widest = 760
	return min(max(h.ui.Size.X-ui.Smallest.X, 0)+townSheetWidth, widest)
}

// townSheets lays out whichever of them is open. The tabs and a screen's controls stay put while the rest scrolls.
func (h *HUD) townSheets() {
	const headHeight = ui.ButtonHeight + 2*margin
	if !h.sheet.isAboutTheTown() {
		return
	}
	h.openGood = nil // Its stock target would open beneath the sheet.
	at, width := h.sheetCorner(), h.tabbedWidth()
	head := ui.Box(at.X, at.Y, width, headHeight)
	h.followSheet()
	h.ui.Panel(head)
	h.tabs(image.Rect(head.Min.X+ui.Padding, at.Y+margin, head.Max.X-26, head.Max.Y-margin))
	closed := h.ui.Button(ui.Box(head.Max.X-24, at.Y+margin+2, 18, 18), ui.Line{Text: "×"}, false)
	h.followSheet()
	h.takeScreen()
	at.Y = h.screenControls(image.Pt(at.X, head.Max.Y-1), width)
	rows := (*HUD).screenTable
	if h.sheet != screenSheet {
		rows = townTabs[h.sheet-townSheet].rows
	}
	h.ui.Pane(&h.screens.pane, at, width, h.rightColumnEnd(), func(column *ui.Column) { rows(h, column) })
	if closed {
		h.sheet = noSheet
	}
}

// followSheet starts afresh if a key, a tab or another panel has opened one of the townTabs.
func (h *HUD) followSheet() {
	if h.sheet != h.screens.sheet {
		h.screens = screens{stop: stop{sheet: h.sheet, request: protocol.ScreenRequest{Name: townTabs[h.sheet-townSheet].screen}}}
	}
}

// tab is one button of the row of tabs.
type tab struct {
	label, icon string
	key         keys.Action
	hasKey      bool
	sheet       sheet
	screen      string
}

func (h *HUD) offeredTabs() (all []tab) {
	for _, t := range townTabs {
		if t.offered(h) {
			all = append(all, tab{t.label, t.icon, t.key, true, t.sheet, t.screen})
		}
	}
	for _, s := range h.catalog.Screens {
		if !slices.ContainsFunc(all, func(t tab) bool { return t.screen == s.Name }) {
			key, hasKey := screenKeys[s.Name]
			all = append(all, tab{s.Title, s.Icon, key, hasKey, screenSheet, s.Name})
		}
	}
	return all
}

// tabs lays them out in a row, with their icons if there is room.
func (h *HUD) tabs(row image.Rectangle) {
	const gap, withIcon, mostPadding = 2, 32, 36
	all, spare, open := h.offeredTabs(), row.Dx(), h.screens.tab()
	for _, t := range all {
		spare -= ui.Width(t.label) + gap
	}
	padding := min(spare/len(all), mostPadding)
	for _, t := range all {
		label, button := ui.Line{Text: t.label}, ui.Box(row.Min.X, row.Min.Y, ui.Width(t.label)+padding, row.Dy())
		if padding >= withIcon {
			label.Icon = h.art.Icon(t.icon)
		}
		switch {
		case !h.ui.Button(button, label, t.sheet == open.sheet && t.screen == open.request.Name):
		case t.sheet == screenSheet:
			h.openScreen(protocol.ScreenRequest{Name: t.screen})
		default:
			h.sheet = t.sheet
		}
		if t.hasKey {
			h.keyTip(button, t.key)
		}
		row.Min.X = button.Max.X + gap
	}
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
		about += ", since " + strings.ToLower(DayOf(stats.Standing.Since, h.s, h.catalog))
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
