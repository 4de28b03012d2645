package panels

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var advice = [protocol.AlertCount]string{
	protocol.AlertStarving:    "They will die within a day unless they eat.",
	protocol.AlertParched:     "Order a well where they can reach it.",
	protocol.AlertNoFood:      "They can reach no food. Order a farm, or resume one.",
	protocol.AlertFoodShort:   "Farms now come before all other jobs. Order more of them.",
	protocol.AlertMiserable:   "They have gone long without a bed, or with a need unmet.",
	protocol.AlertHomeless:    "Order a home, or zone for housing.",
	protocol.AlertNoPower:     "Join it to a power plant by road or power line, or order another plant.",
	protocol.AlertNoRoad:      "Lay a road within three tiles of it.",
	protocol.AlertUnreachable: "There is no way there, or it is too long. Open a shorter one, or cancel it.",
	protocol.AlertSealing:     "It waits until nothing would be shut in. Leave a gap, or order a door.",
	protocol.AlertNoSupplier:  "Order the workplace that makes what it lacks, and see that it has a worker.",
	protocol.AlertNoResource:  "Trees and fish grow back in time. Otherwise build nearer to what it gathers.",
	protocol.AlertStorageFull: "Work has stopped for want of room, with too little in stock. Order a store that keeps it.",
	protocol.AlertNoWorkers:   "Order homes near it, or raise its priority.",
	protocol.AlertEmptyHome:   "Stock more food: farms make it, and storages keep it.",
	protocol.AlertNoFarm:      "Everyone will starve when the stock runs out. Order a farm, or resume one.",
	protocol.AlertNeedLacking: "The inspector names what they lack. Provide it near them.",

	protocol.AlertFire:         guide.AnswerTo(protocol.Fire),
	protocol.AlertFreezing:     "They will die unless they get warm. Homes need wood, and lots need power.",
	protocol.AlertSick:         "They cannot work, and pass it on at home. A clinic with staff nurses those within its reach.",
	protocol.AlertNoFuel:       "It has nothing to burn. Order a woodcutter, and keep a storage near it.",
	protocol.AlertNoHeating:    "Its network is short of power, and heating is cut first. Order another plant, and see that each has staff and fuel.",
	protocol.AlertWinterFood:   "Fields yield nothing in winter. Grow more before then, make room to store it, or order a fishery.",
	protocol.AlertWinterFuel:   "Order more woodcutters, and storages to keep the wood. Building uses up the same wood.",
	protocol.AlertWinterPower:  "Lots draw more power to heat themselves. Order another plant before the cold.",
	protocol.AlertRuins:        "A ruin keeps its plan. Rebuilding takes the same materials as building.",
	protocol.AlertFireRisk:     "Put a well close by, leave gaps or avenues between buildings, and order a fire station.",
	protocol.AlertSicknessRisk: "Give these homes a well or waterworks, keep them warm and away from smoke, and order a clinic.",

	protocol.AlertUnhappy:   "They will leave unless life gets better. Select one to see what they miss, or look at what costs the town most happiness.",
	protocol.AlertMoneyLow:  "Services will close when it is empty. Raise the tax, sell something to the caravans, or pause a building that costs upkeep.",
	protocol.AlertUnfunded:  "It opens again once the treasury can pay its upkeep. Raise the tax, sell something, or pause what you can do without.",
	protocol.AlertDeclining: "Put a park, shops or services near it, and move works, smoke and ruins away. The Appeal overlay shows where.",
	protocol.AlertSoldOut:   "Visitors go away with nothing. Make more of what it sells, buy it from the caravans, or keep a store of it nearby.",
}

// alertIcons has the icons of the alerts that have their own.
var alertIcons = [protocol.AlertCount]string{
	protocol.AlertFire:         "icon_fire",
	protocol.AlertFreezing:     "icon_cold_snap",
	protocol.AlertSick:         "icon_sickness",
	protocol.AlertNoFuel:       "icon_fuel",
	protocol.AlertNoHeating:    "icon_warmth",
	protocol.AlertWinterFood:   "icon_winter",
	protocol.AlertWinterFuel:   "icon_winter",
	protocol.AlertWinterPower:  "icon_winter",
	protocol.AlertRuins:        "icon_hammer",
	protocol.AlertFireRisk:     "icon_fire",
	protocol.AlertSicknessRisk: "icon_sickness",
	protocol.AlertMoneyLow:     "icon_money",
	protocol.AlertUnfunded:     "icon_money",
	protocol.AlertDeclining:    "icon_appeal",
}

// isAboutWinter reports whether an alert is one that the winter outlook explains.
func isAboutWinter(kind protocol.AlertKind) bool {
	return kind == protocol.AlertWinterFood || kind == protocol.AlertWinterFuel || kind == protocol.AlertWinterPower
}

// alerted reports whether an alert is raised, and is more than minor.
func (h *HUD) alerted(kind protocol.AlertKind) bool {
	return slices.ContainsFunc(h.advising.Alerts, func(a protocol.Alert) bool { return a.Kind == kind && !a.Minor })
}

// alertText names the goods that an alert is about, or the first two of them.
func alertText(alert *protocol.Alert, catalog *protocol.Catalog) string {
	var names []string
	for g, good := range catalog.Goods {
		if alert.ByGood[g] > 0 {
			names = append(names, good.Noun())
		}
	}
	if len(names) > 2 {
		names = append(names[:2], "etc.")
	}
	text, goods := alert.Kind.Text(), strings.Join(names, ", ")
	switch {
	case alert.Kind == protocol.AlertFoodShort, alert.Kind == protocol.AlertNoFarm, alert.Kind == protocol.AlertMoneyLow, isAboutWinter(alert.Kind): // of the whole colony
		return text
	case alert.Kind == protocol.AlertStorageFull && goods != "":
		text = "No room for " + goods
	case alert.Kind == protocol.AlertNoSupplier && goods != "":
		text = "Short of " + goods
	case alert.Kind == protocol.AlertSoldOut && goods != "":
		text = "Sold out of " + goods
	}
	return text + " (" + number(alert.Count) + ")"
}

// lackingText names the need that the most people find no way to meet.
func lackingText(alert *protocol.Alert, stats *protocol.Stats, catalog *protocol.Catalog) string {
	most := slices.Max(stats.Lacking[:])
	if n := slices.Index(stats.Lacking[:], most); most > 0 && n < len(catalog.Needs) {
		return "Unmet: " + strings.ToLower(catalog.Needs[n].Title) + " (" + number(most) + ")"
	}
	return alertText(alert, catalog)
}

// alerts lists as many troubles as fit. Those that any healthy town has are put away behind one button.
func (h *HUD) alerts(at image.Point) {
	var minor int32
	for i := range h.advising.Alerts {
		if alert := &h.advising.Alerts[i]; alert.Minor {
			minor++
		} else {
			at = h.alert(at, alert)
		}
	}
	area := ui.Box(at.X, at.Y, sideWidth, ui.ButtonHeight)
	if minor == 0 || !h.hasRoomForAlert(area) {
		return
	}
	h.leftColumn = h.leftColumn.Union(area)
	if h.ui.Button(area, faint(counted(minor, "minor note", "minor notes")), h.advising.minorShown) {
		h.advising.minorShown = !h.advising.minorShown
	}
	if h.ui.Over(area) {
		h.ui.TipBeyond(area.Max.X-h.ui.Cursor.X, ui.Line{Text: "Small troubles that any healthy town has. One that starts to do harm becomes a warning."}, faint("Click to show or hide them."))
	}
	at.Y += area.Dy() + 2
	for i := range h.advising.Alerts {
		if alert := &h.advising.Alerts[i]; alert.Minor && h.advising.minorShown {
			at = h.alert(at, alert)
		}
	}
}

func (h *HUD) hasRoomForAlert(area image.Rectangle) bool {
	return area.Max.Y <= h.ui.Size.Y-ui.BottomBar-margin
}

func (h *HUD) alertLine(alert *protocol.Alert) ui.Line {
	line := ui.Line{Text: alertText(alert, h.catalog), Colour: ui.Gold, Icon: h.art.Icon("icon_warning")}
	if alert.Kind == protocol.AlertNeedLacking {
		line.Text = lackingText(alert, &h.s.Stats, h.catalog)
	}
	switch {
	case alert.Minor:
		return faint(line.Text)
	case alert.Kind.Grave():
		line.Colour, line.Icon = ui.Bad, h.art.Icon("icon_skull")
	case alert.Kind == protocol.AlertNoFarm:
		line.Colour = ui.Bad
	}
	line.Icon = cmp.Or(h.art.Icon(alertIcons[alert.Kind]), line.Icon)
	return line
}

// answerTo says what to do about an alert.
func (h *HUD) answerTo(alert *protocol.Alert) string {
	switch {
	case alert.Kind == protocol.AlertNoPower && h.s.Stats.Power.Capacity == 0:
		return "No plant runs. Start one that stands still, or order one beside a road that leads here."
	case alert.Kind == protocol.AlertStorageFull && alert.Minor:
		return "There is plenty, so its makers rest until some is used. Order a storage only if you want more in stock."
	default:
		return guide.WithStandIns(advice[alert.Kind], h.catalog)
	}
}

// alert lays one out if it fits, and returns where the next goes. Each click goes to its next place, or opens
// the sheet that explains it.
func (h *HUD) alert(at image.Point, alert *protocol.Alert) (next image.Point) {
	line := h.alertLine(alert)
	area := ui.Box(at.X, at.Y, max(ui.Width(line.Text)+36, sideWidth), ui.ButtonHeight)
	if !h.hasRoomForAlert(area) {
		return at
	}
	clicked, hint := h.ui.Button(area, ui.Line{}, false), "Click to go there."
	switch {
	case isAboutWinter(alert.Kind):
		hint = "Click for the winter outlook."
		if clicked {
			h.ToggleOutlook()
		}
	case alert.Kind == protocol.AlertMoneyLow:
		hint = "Click for the budget."
		if clicked {
			h.toggleSheet(budgetSheet)
		}
	case clicked:
		h.game.Show(alert.Places[h.visits[alert.Kind]%min(int(alert.Count), len(alert.Places))])
		h.visits[alert.Kind]++
	}
	h.ui.Text(area.Min.Add(image.Pt(ui.Padding, 3)), line)
	right := area.Max.X
	if alert.Kind == protocol.AlertRuins && !h.s.Timeline.Past {
		right = h.rebuildAllButton(image.Pt(right+2, area.Min.Y))
	}
	h.leftColumn = h.leftColumn.Union(image.Rect(area.Min.X, area.Min.Y, right, area.Max.Y))
	if h.ui.Over(area) {
		h.ui.TipBeyond(right-h.ui.Cursor.X, ui.Line{Text: h.answerTo(alert)}, faint(hint))
	}
	return at.Add(image.Pt(0, area.Dy()+2))
}
