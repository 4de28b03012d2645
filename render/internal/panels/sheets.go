package panels

import (
	"image"

	"hearthgrid/render/internal/ui"
)

// A sheet is a large panel between the side columns. One is open at a time.
type sheet uint8

const (
	noSheet sheet = iota
	plotsSheet
	outlookSheet
	forecastSheet
	screenSheet // It shows any of the screens that the simulation words.
	townSheet   // This and the rest are in the order of townTabs.
	happinessSheet
	budgetSheet
	tradeSheet
)

func (s sheet) isAboutTheTown() bool { return s >= screenSheet }

// toggleSheet opens a sheet in place of any other, or closes it if it is open.
func (h *HUD) toggleSheet(wanted sheet) {
	if h.sheet == wanted {
		wanted = noSheet
	}
	h.sheet = wanted
}

// sheetHeading lays out the first line of the outlook or the forecast, with the button that closes it.
func (h *HUD) sheetHeading(column *ui.Column, heading ui.Line) {
	head := column.Head(heading, ui.Line{})
	if h.ui.Button(ui.Box(head.Max.X-16, head.Min.Y-2, 18, 18), ui.Line{Text: "×"}, false) {
		h.sheet = noSheet
	}
}

// belowOneToast is the room that a sheet leaves at the least between itself and the top bar.
const belowOneToast = 48

// sheetWidth is that of the winter outlook.
const sheetWidth = 440

// sheetCorner returns the place of the open sheet, which is clear of the right column and leaves room above for some toasts.
func (h *HUD) sheetCorner() image.Point {
	const belowToasts = 110
	if h.sheet.isAboutTheTown() {
		left := min((h.ui.Size.X-h.tabbedWidth())/2, h.ui.Size.X-inspectorWidth-2*margin-h.tabbedWidth())
		return image.Pt(left, topBarHeight+margin+belowOneToast)
	}
	return image.Pt(h.ui.Size.X-inspectorWidth-2*margin-sheetWidth, topBarHeight+margin+min(max(h.ui.Size.Y-480, 0), belowToasts))
}

// ToastRoom returns how many toasts can be shown without covering a card or the open sheet.
func (h *HUD) ToastRoom() int {
	const twoLineToast = 46
	if h.HasCard() || h.sheet == plotsSheet {
		return 1
	}
	if h.sheet == noSheet {
		return MostToasts
	}
	return max((h.sheetCorner().Y-topBarHeight-margin)/twoLineToast, 1)
}
