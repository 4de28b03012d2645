package panels

// plotting is the state of the plots.
type plotting struct{ open bool }

// TogglePlots opens or closes the plots.
func (h *HUD) TogglePlots() { h.plotting.open = !h.plotting.open }

func (h *HUD) plots() {}
