package world

import "hearthgrid/sim/protocol"

// Level returns how pressing a need is. One that the game lacks stays at zero.
func (w *World) Level(needs *Needs, n protocol.Need) protocol.Permille {
	if !w.Settings.Feels[n] {
		return 0
	}
	span := w.Rules.Need(n).Span
	// The rules bound the span so that this fits 32 bits, which divide much faster.
	return protocol.Permille(uint32(min(max(w.Tick-needs.Since[n], 0), span)) * uint32(protocol.Full) / uint32(span))
}

// Risen reports whether a need has reached a level above zero. It is cheaper than Level.
func (w *World) Risen(needs *Needs, n protocol.Need, level protocol.Permille) bool {
	return w.Settings.Feels[n] && (w.Tick-needs.Since[n])*protocol.Tick(protocol.Full) >= protocol.Tick(level)*w.Rules.Need(n).Span
}

// SetLevel sets a need's level. Below zero, it takes that much longer to return.
func (w *World) SetLevel(needs *Needs, n protocol.Need, level protocol.Permille) {
	needs.Since[n] = w.Tick - w.Rules.Need(n).Span*protocol.Tick(level)/protocol.Tick(protocol.Full)
}

// Hungry reports whether someone is hungry enough to look for food.
func (w *World) Hungry(needs *Needs) bool {
	return w.Risen(needs, protocol.Hunger, w.Rules.Needs.Hunger.Seek)
}
