package mapgen

import (
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// camp is the standard camp, placed from the middle of the map.
var camp = [...]struct {
	kind string
	at   protocol.Tile
}{
	{"storage", protocol.Tile{X: -3, Y: -6}},
	{"home", protocol.Tile{X: -8, Y: -4}},
	{"home", protocol.Tile{X: 4, Y: -4}},
	{"farm", protocol.Tile{X: -7, Y: 2}},
}

// campGround returns the area around the camp that is kept as bare meadow.
func (l *land) campGround() protocol.Rect {
	return protocol.Rect{Min: l.centre.Add(protocol.Tile{X: -10, Y: -8}), Max: l.centre.Add(protocol.Tile{X: 10, Y: 8})}
}

func buildCamp(w *world.World, centre protocol.Tile) error {
	for _, b := range camp {
		kind, err := w.Rules.KindNamed(b.kind)
		if err != nil {
			return err
		}
		plan, stock := w.Plan(kind, centre.Add(b.at), protocol.South), protocol.Amounts{}
		if plan.Kind.Stores {
			stock = w.Rules.Camp.Stock
		}
		if err := Found(w, plan, stock, 0); err != nil {
			return fmt.Errorf("the camp's %s %w", b.kind, err)
		}
	}
	return nil
}
