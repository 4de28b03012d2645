package panels

// undoing is the state of the undo and redo buttons.
type undoing struct{}

func (h *HUD) undoButtons() {}
