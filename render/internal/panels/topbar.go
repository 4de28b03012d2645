package panels

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	topBarHeight  = 34
	topBarButtons = 340 // their width, with the margins on both sides
	rightOfTopBar = 422 // its buttons, and the speed reached
)

// Speeds are those of keys.Speed1 and the next three.
var Speeds = [...]protocol.Speed{protocol.Normal, protocol.Fast, protocol.Faster, protocol.FlatOut}

func (h *HUD) topBar() {
	h.ui.Panel(ui.Box(-1, -1, h.ui.Size.X+2, topBarHeight+1))
	seasons := h.s.Stats.Calendar.HasSeasons()
	if !seasons && !h.hasMoney() && !h.hasHappiness() {
		h.speed(h.plainCells())
		return
	}
	areas := topBarLayout(h.ui.Size.X, [cellCount]bool{
		townCell: true, moneyCell: h.hasMoney(), happinessCell: h.hasHappiness(), dateCell: true, weatherCell: seasons, peopleCell: true, foodCell: true,
	})
	layOut := [cellCount]func(image.Rectangle){h.townCell, h.moneyCell, h.happinessCell, h.date, h.weather, h.peopleCell, h.foodUntilHarvest}
	if !seasons {
		layOut[dateCell], layOut[foodCell] = h.clock, func(area image.Rectangle) { h.foodStock(area) }
	}
	for c, area := range areas.cells {
		if !area.Empty() {
			layOut[c](area)
		}
	}
	h.speed(h.threats(areas.threats))
}

// plainCells lays out all but the buttons in a game with so little to tell that one row holds it, and
// returns where that ends.
func (h *HUD) plainCells() (end int) {
	town := ui.Box(10, 0, cellIndent+min(title(h.townName()).Width(), h.ui.Size.X/14), topBarHeight)
	h.townCell(town)
	h.clock(ui.Box(town.Max.X+12, 0, 130, topBarHeight))
	people := ui.Box(town.Max.X+158, 0, max(150, 60+ui.Width(counted(h.s.Stats.People, "person", "people")+number(h.s.Stats.Beds))), topBarHeight)
	h.population(people)
	return h.foodStock(ui.Box(people.Max.X+8, 0, min(max(h.ui.Size.X-people.Max.X-rightOfTopBar, 100), 280), topBarHeight))
}

func (h *HUD) peopleCell(area image.Rectangle) {
	h.populationHotspot(area)
	stats := &h.s.Stats
	people, beds := fitting(area, counted(stats.People, "person", "people"), number(stats.People)), fitting(area, counted(stats.Beds, "bed", "beds"), abbreviated(stats.Beds)+" beds", "people")
	h.textCell(area, ui.Line{Text: people, Icon: h.art.Icon("icon_people")}, faint(beds))
	h.populationTip(area)
}

// cellIndent is the room for the icon of a cell of the top bar.
const cellIndent = 22

// textCell draws two rows of words beside the icon of the first.
func (h *HUD) textCell(area image.Rectangle, first, second ui.Line) {
	h.ui.Picture(ui.Box(area.Min.X, 9, 16, 16), first.Icon)
	h.ui.Text(image.Pt(area.Min.X+cellIndent, 2), ui.Line{Text: first.Text, Colour: first.Colour})
	h.ui.Text(image.Pt(area.Min.X+cellIndent, 16), second)
}

// gaugeCell draws words over a bar, beside their icon, and returns the bar's area.
func (h *HUD) gaugeCell(area image.Rectangle, words ui.Line, share float64, colour color.NRGBA) image.Rectangle {
	bar := ui.Box(area.Min.X+cellIndent, 22, area.Dx()-cellIndent, 5)
	h.ui.Picture(ui.Box(area.Min.X, 9, 16, 16), words.Icon)
	h.ui.Text(image.Pt(bar.Min.X, 4), ui.Line{Text: words.Text, Colour: words.Colour})
	h.ui.Bar(bar, share, colour)
	return bar
}

// cellHotspot returns what lights up of a cell that can be clicked.
func cellHotspot(cell image.Rectangle) image.Rectangle {
	return image.Rect(cell.Min.X-3, 2, cell.Max.X+1, topBarHeight-3)
}

func (h *HUD) population(area image.Rectangle) {
	h.populationHotspot(area)
	stats := &h.s.Stats
	right := h.ui.Text(image.Pt(area.Min.X, 9), ui.Line{Text: counted(stats.People, "person", "people"), Icon: h.art.Icon("icon_people")})
	h.ui.Text(image.Pt(right+12, 9), ui.Line{Text: number(stats.Beds), Icon: h.art.Icon("icon_bed")})
	h.populationTip(area)
}

func (h *HUD) populationHotspot(area image.Rectangle) {
	if h.ui.Hotspot(cellHotspot(area), h.isOpen(populationScreen)) {
		h.toggleScreen(populationScreen)
	}
}

func (h *HUD) populationTip(area image.Rectangle) {
	stats := &h.s.Stats
	if h.ui.Over(area) {
		h.ui.Tip(
			title(counted(stats.People, "person", "people")+", "+counted(stats.Beds, "bed", "beds")),
			ui.Line{Text: fmt.Sprintf("%s with a job, %s without", number(stats.Employed), number(max(stats.People-stats.Employed-stats.Children-stats.Retired, 0)))},
			ui.Line{Text: fmt.Sprintf("%s, %s retired", counted(stats.Children, "child", "children"), number(stats.Retired))},
			ui.Line{Text: fmt.Sprintf("%s hungry, %s homeless, %s free", number(stats.Hungry), number(stats.Homeless), counted(stats.FreeBeds, "bed", "beds"))},
			faint("Some always stay without a job, to build and haul. A child takes a bed in a lot, but not in a home."),
			faint("Click for the population."),
		)
	}
}

// speed lays out the buttons, and a note on the speed if that fits between them and taken.
func (h *HUD) speed(taken int) {
	pace := h.s.Pace
	button := ui.Box(h.ui.Size.X-margin-48, 6, 48, ui.ButtonHeight)
	if h.ui.Button(button, ui.Line{Text: "Menu"}, false) {
		h.game.OpenMenu()
	}
	button = button.Sub(image.Pt(button.Dx()+2, 0))
	if h.ui.Button(button, ui.Line{Text: "Plots"}, h.Plotting()) {
		h.TogglePlots()
	}
	h.keyTip(button, keys.Plots)
	button = button.Sub(image.Pt(button.Dx()+2, 0))
	h.mayorButton(button)
	right := button.Min.X - 10
	for i := len(Speeds) - 1; i >= -1; i-- {
		speed, label, key := protocol.Paused, "Pause", keys.Pause
		if i >= 0 {
			speed, label, key = Speeds[i], fmt.Sprint(Speeds[i], "×"), keys.Speed1+keys.Action(i)
		}
		if speed == protocol.FlatOut {
			label = "Max"
		}
		width := max(ui.Width(label)+12, 30)
		button, right = ui.Box(right-width, 6, width, ui.ButtonHeight), right-width-2
		if h.ui.Button(button, ui.Line{Text: label}, speed == pace.Speed) {
			h.game.SetSpeed(speed)
		}
		h.keyTip(button, key)
		if speed == protocol.Fast && h.goal.WaitOnly && h.guiding() && h.goal.Rank == 0 && (pace.Speed == protocol.Paused || pace.Speed == protocol.Normal) {
			h.ui.Highlight(button)
		}
	}
	note := title(reached(pace))
	if h.s.Stats.GameOver {
		note = ui.Line{Text: "Lost", Colour: ui.Bad}
	}
	if left := right - 6 - ui.Width(note.Text); left > taken+margin {
		h.ui.Text(image.Pt(left, 9), note)
	}
}

// reached returns a note of the speed that the game really runs at, or "" if that is the speed
// asked for.
func reached(pace protocol.Pace) string {
	switch {
	case pace.Speed == protocol.Paused:
		return "Paused"
	case pace.Speed == protocol.FlatOut && pace.Reached >= 10:
		return fmt.Sprintf("at %.0f×", pace.Reached)
	case pace.Speed == protocol.FlatOut && pace.Reached > 0, pace.Reached < 0.9*float64(pace.Speed):
		return fmt.Sprintf("only %.1f×", pace.Reached)
	case !slices.Contains(Speeds[:], pace.Speed): // someone else has set it
		return fmt.Sprint("at ", pace.Speed, "×")
	default:
		return ""
	}
}
