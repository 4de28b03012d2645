package panels

import "hearthgrid/sim/protocol"

// screens is the state of the manager's screens.
type screens struct{ request protocol.ScreenRequest }

// ScreenRequest returns what the open screen needs, if one is open.
func (h *HUD) ScreenRequest() protocol.ScreenRequest { return h.screens.request }

// ToggleScreens opens or closes the manager's screens.
func (h *HUD) ToggleScreens() {}

func (h *HUD) screenSheets() {}
