package mapgen

import (
	"fmt"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// resourceRange is how near the camp water, trees and rock are promised.
const resourceRange = 24

// flood marks every tile that can be walked to from the middle of the camp.
func (l *land) flood() []bool {
	reached := make([]bool, len(l.Ground))
	reached[l.cell(l.centre)] = true
	var next []protocol.Tile
	for front := []protocol.Tile{l.centre}; len(front) > 0; front, next = next, front[:0] {
		for _, from := range front {
			for _, side := range nav.Sides {
				t := from.Add(side)
				if i := l.cell(t); l.Bounds().Contains(t) && !reached[i] && !l.Ground[i].Blocks() {
					reached[i] = true
					next = append(next, t)
				}
			}
		}
	}
	return reached
}

// validate confirms that every room and the camp's resources can be reached.
func (l *land) validate(rooms []protocol.Rect) error {
	reached := l.flood()
	for _, room := range append(rooms, l.campGround()) {
		for t := range room.Tiles() {
			if !l.At(t).Blocks() && !reached[l.cell(t)] {
				return fmt.Errorf("the room at %v cannot be reached", room.Min)
			}
		}
	}
	var usable [protocol.GroundCount]bool
	for t := range protocol.Square(l.centre, 1).Grow(resourceRange).Tiles() {
		for _, side := range nav.Sides {
			usable[l.At(t.Add(side))] = usable[l.At(t.Add(side))] || reached[l.cell(t)]
		}
	}
	for ground := protocol.Water; ground <= protocol.Rock; ground++ {
		if !usable[ground] {
			return fmt.Errorf("no %s can be reached from the camp", protocol.GroundNames()[ground])
		}
	}
	return nil
}
