package world

// ChosenName returns what the player has called someone, or the town if p is zero. It is all zero if they have not.
func (w *World) ChosenName(p Person) (name TypedName) {
	if p == 0 {
		return *townName.In(w)
	}
	if typed := w.typedNameOf(p); typed != nil {
		name = *typed
	}
	return name
}

// SetChosenName sets what ChosenName returns.
func (w *World) SetChosenName(p Person, name TypedName) {
	switch {
	case p == 0:
		w.RenameTown(name)
	case name == TypedName{}:
		w.forgetName(p)
	default:
		w.Rename(p, name)
	}
}
