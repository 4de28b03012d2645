package render

// Mods is the player's mods, as the window needs them.
type Mods interface{}

// modding is the window's side of them: live art, and the menu.
type modding struct {
	mods Mods // nil for none
	open bool // the menu shows
}

// refreshArt is called at the start of every frame.
func (w *window) refreshArt() {}

// modMenu lays out the menu while it is open.
func (w *window) modMenu() { w.modding.open = false }
