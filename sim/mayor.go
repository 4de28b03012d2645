package sim

import "hearthgrid/sim/internal/autoplay"

// SetMayor switches the built-in player on or off. While it is on, Step lets it give orders, which
// are logged like anyone's. The switch is not saved. A Runner that takes the game over keeps it.
func (g *Game) SetMayor(on bool) { g.player().Switch(on) }

func (g *Game) player() *autoplay.Player {
	if g.mayor == nil {
		g.mayor = autoplay.New(g.Catalog())
	}
	return g.mayor
}

// SetMayor switches the built-in player on or off. Snapshots say what it is doing.
func (r *Runner) SetMayor(on bool) { r.inner.SetMayor(on) }
