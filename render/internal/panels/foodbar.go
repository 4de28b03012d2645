package panels

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// fullFoodDays is the days of food that fill its bar.
const fullFoodDays = 6

var concernColours = [...]color.NRGBA{guide.Calm: ui.Good, guide.Wary: ui.Gold, guide.Alarmed: ui.Bad}

// foodGauge returns how full the larder's bar is, and the words beside it.
func foodGauge(stats *protocol.Stats, larder guide.Larder) (share float64, words ui.Line) {
	days := stats.DaysOfFood
	if days < 0 {
		return 0, faint("Nobody eats")
	}
	words = ui.Line{Text: fmt.Sprintf("%.1f days", days), Colour: concernColours[larder.Concern]}
	if larder.Falling {
		words.Text += ", falling"
	}
	return min(days/fullFoodDays, 1), words
}

// foodTip explains the gauge, beginning with what is wrong.
func (h *HUD) foodTip(more ...ui.Line) {
	lines := []ui.Line{title("Food")}
	if larder := h.advising.Larder; larder.Why != "" {
		lines = append(lines, ui.Line{Text: larder.Why, Colour: concernColours[larder.Concern]})
	}
	h.ui.Tip(slices.Concat(lines, []ui.Line{{Text: "How long all food would last if no more were made."}}, more)...)
}

// foodStock returns where its words end. In a narrow window the icon stands for the label.
func (h *HUD) foodStock(area image.Rectangle) (end int) {
	const roomForLabel = 130
	stats := &h.s.Stats
	share, words := foodGauge(stats, h.advising.Larder)
	label := ui.Line{Icon: h.art.Icon("good_food")}
	if area.Dx() >= roomForLabel {
		label.Text = "Food"
	}
	right := h.ui.Text(image.Pt(area.Min.X, 9), label)
	bar := ui.Box(right+6, 11, max(area.Dx()-190, 20), 12)
	h.ui.Bar(bar, share, words.Colour)
	if bar.Max.X+6+ui.Width(words.Text) > area.Max.X {
		words.Text, _, _ = strings.Cut(words.Text, ",")
	}
	end = h.ui.Text(image.Pt(bar.Max.X+6, 9), words)
	if h.ui.Over(area) {
		h.foodTip(ui.Line{Text: foodInStores(stats)},
			faint("Newcomers arrive only while there is food to spare. Farms make more; storages keep more."))
	}
	return end
}

// harvestGauge is foodGauge for a game with seasons. It also returns where on the bar the food is that
// has to last until the next harvest.
func harvestGauge(stats *protocol.Stats, larder guide.Larder) (share, needed float64, words ui.Line) {
	_, words = foodGauge(stats, larder)
	days, full := stats.DaysOfFood, max(fullFoodDays, stats.DaysToFeed*1.25)
	if days < 0 {
		return 0, 0, words
	}
	if !larder.Falling {
		words.Text += fmt.Sprintf(", need %.1f", stats.DaysToFeed)
	}
	return min(days/full, 1), stats.DaysToFeed / full, words
}

// foodUntilHarvest is the food bar of a game with seasons. A click on it opens the winter outlook.
func (h *HUD) foodUntilHarvest(area image.Rectangle) {
	stats := &h.s.Stats
	if h.ui.Hotspot(cellHotspot(area), false) {
		h.ToggleOutlook()
	}
	share, needed, words := harvestGauge(stats, h.advising.Larder)
	days, _, _ := strings.Cut(words.Text, ",")
	words.Text = fitting(area, words.Text, days)
	words.Icon = h.art.Icon("good_food")
	if bar := h.gaugeCell(area, words, share, words.Colour); needed > 0 {
		h.ui.Fill(ui.Box(bar.Min.X+int(needed*float64(bar.Dx())), bar.Min.Y-2, 2, bar.Dy()+4), ui.Ink)
	}
	if h.ui.Over(area) {
		h.foodTip(ui.Line{Text: "The mark is what it takes to reach the next harvest with some to spare. It rises as winter nears, and newcomers and births wait while there is less."},
			ui.Line{Text: foodInStores(stats)}, faint("Click for the winter outlook."))
	}
}

func foodInStores(stats *protocol.Stats) string {
	return fmt.Sprintf("Storages and shops hold %s, with room for %s. Any more is on farms, in piles or being carried.", number(stats.Food), number(stats.FoodCapacity))
}
