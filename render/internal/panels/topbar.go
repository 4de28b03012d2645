package panels

import (
	"fmt"
	"image"
	"slices"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	topBarHeight  = 34
	rightOfTopBar = 422 // its buttons, and the speed reached
)

// Speeds are those of keys.Speed1 and the next three.
var Speeds = [...]protocol.Speed{protocol.Normal, protocol.Fast, protocol.Faster, protocol.FlatOut}

func (h *HUD) topBar() {
	h.ui.Panel(ui.Box(-1, -1, h.ui.Size.X+2, topBarHeight+1))
	h.clock(ui.Box(10, 0, 130, topBarHeight))
	people := ui.Box(156, 0, max(160, 60+ui.Width(counted(h.s.Stats.People, "person", "people")+number(h.s.Stats.Beds))), topBarHeight)
	h.population(people)
	taken := h.foodStock(ui.Box(people.Max.X+8, 0, min(h.ui.Size.X-people.Max.X-rightOfTopBar, 280), topBarHeight))
	h.speed(taken)
}

func (h *HUD) clock(area image.Rectangle) {
	time, icon, colour := h.s.Tick%protocol.TicksPerDay, "icon_moon", ui.Blue
	if time < protocol.TicksPerDay-h.catalog.Night {
		icon, colour = "icon_sun", ui.Gold
	}
	h.ui.Picture(ui.Box(area.Min.X, 9, 16, 16), h.art.Icon(icon))
	h.ui.Text(image.Pt(area.Min.X+22, 4), ui.Line{Text: h.when(h.s.Tick)})
	h.ui.Bar(ui.Box(area.Min.X+22, 22, area.Dx()-22, 5), float64(time)/float64(protocol.TicksPerDay), colour)
}

// when returns a tick as "Day 3, morning".
func (h *HUD) when(tick protocol.Tick) string {
	time, daylight, part := tick%protocol.TicksPerDay, protocol.TicksPerDay-h.catalog.Night, "night"
	if time < daylight {
		part = [...]string{"morning", "afternoon", "evening"}[time*3/daylight]
	}
	return fmt.Sprintf("Day %d, %s", tick.Day(), part)
}

func (h *HUD) population(area image.Rectangle) {
	stats := &h.s.Stats
	right := h.ui.Text(image.Pt(area.Min.X, 9), ui.Line{Text: counted(stats.People, "person", "people"), Icon: h.art.Icon("icon_people")})
	h.ui.Text(image.Pt(right+12, 9), ui.Line{Text: number(stats.Beds), Icon: h.art.Icon("icon_bed")})
	if h.ui.Over(area) {
		h.ui.Tip(
			title(counted(stats.People, "person", "people")+", "+counted(stats.Beds, "bed", "beds")),
			ui.Line{Text: fmt.Sprintf("%s with a job, %s without", number(stats.Employed), number(max(stats.People-stats.Employed-stats.Children-stats.Retired, 0)))},
			ui.Line{Text: fmt.Sprintf("%s, %s retired", counted(stats.Children, "child", "children"), number(stats.Retired))},
			ui.Line{Text: fmt.Sprintf("%s hungry, %s homeless", number(stats.Hungry), number(stats.Homeless))},
			faint("Some always stay without a job, to build and haul. Children need no bed."),
		)
	}
}

// fullFoodDays is the days of food that fill its bar.
const fullFoodDays = 6

// foodGauge returns how full the larder's bar is, and the words beside it.
func foodGauge(stats *protocol.Stats, growing bool) (share float64, words ui.Line) {
	days := stats.DaysOfFood
	words = ui.Line{Text: fmt.Sprintf("%.1f days", days), Colour: ui.Good}
	switch {
	case days < 0:
		return 0, faint("Nobody eats")
	case days < 1 || !growing:
		words.Colour = ui.Bad
	case days < 2:
		words.Colour = ui.Gold
	}
	return min(days/fullFoodDays, 1), words
}

// foodStock returns where its words end. In a narrow window the icon stands for the label.
func (h *HUD) foodStock(area image.Rectangle) (end int) {
	const roomForLabel = 130
	stats := &h.s.Stats
	share, words := foodGauge(stats, !h.alerted(protocol.AlertNoFarm))
	label := ui.Line{Icon: h.art.Icon("good_food")}
	if area.Dx() >= roomForLabel {
		label.Text = "Food"
	}
	right := h.ui.Text(image.Pt(area.Min.X, 9), label)
	bar := ui.Box(right+6, 11, max(area.Dx()-190, 20), 12)
	h.ui.Bar(bar, share, words.Colour)
	end = h.ui.Text(image.Pt(bar.Max.X+6, 9), words)
	if h.ui.Over(area) {
		h.ui.Tip(title("Food"), ui.Line{Text: "How long all food would last if no more were made."},
			ui.Line{Text: fmt.Sprintf("Storages and shops hold %s, with room for %s. Any more is on farms, in piles or being carried.", number(stats.Food), number(stats.FoodCapacity))},
			faint("Newcomers arrive only while there is food to spare. Farms make more; storages keep more."))
	}
	return end
}

// speed lays out the buttons, and a note on the speed if that fits between them and taken.
func (h *HUD) speed(taken int) {
	pace := h.s.Pace
	button := ui.Box(h.ui.Size.X-margin-48, 6, 48, ui.ButtonHeight)
	if h.ui.Button(button, ui.Line{Text: "Menu"}, false) {
		h.game.OpenMenu()
	}
	button = button.Sub(image.Pt(button.Dx()+2, 0))
	if h.ui.Button(button, ui.Line{Text: "Plots"}, h.plotting.open) {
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
