package panels

import "image"

// sheetWidth is that of the winter outlook and of the recent news, which open in the same place.
const sheetWidth = 440

// sheetCorner returns that place, which is beside the right column and leaves room above for some toasts.
func (h *HUD) sheetCorner() image.Point {
	const belowToasts = 110
	return image.Pt(h.ui.Size.X-inspectorWidth-2*margin-sheetWidth, topBarHeight+margin+min(max(h.ui.Size.Y-480, 0), belowToasts))
}

// ToastRoom returns how many toasts can be shown without covering the outlook or the news.
func (h *HUD) ToastRoom() int {
	const twoLineToast = 46
	if !h.outlookOpen && !h.news.open {
		return MostToasts
	}
	return max((h.sheetCorner().Y-topBarHeight-margin)/twoLineToast, 1)
}
