package mapgen

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// The map is divided into squares of side ruinSpacing, and each gets ruinTries attempts at a ruin.
const (
	ruinSpacing = 32
	ruinTries   = 2
)

// scatterRuins builds one ruined house near the camp and more on reachable meadow, and returns their
// rooms. Each has open ground all round it, so it cuts nothing off. If the rules make ruins a deposit,
// the further ones are left to enrich.
func (l *land) scatterRuins(nearCamp protocol.Tile, deposit *rules.Deposit) (rooms []protocol.Rect) {
	roll := l.roll(0, dice.Ruins)
	first := protocol.Rect{Min: nearCamp.Add(protocol.Tile{X: -4, Y: -2}), Max: nearCamp.Add(protocol.Tile{X: 5, Y: 3})}
	for t := range first.Grow(2).Tiles() {
		l.set(t, protocol.Grass)
	}
	rooms = l.buildRuin(first, &roll, rooms)
	if deposit.Spacing > 0 {
		l.crumble(first)
		return rooms
	}

	reached := l.flood()
	squares := protocol.Rect{Max: protocol.Tile{X: l.Width / ruinSpacing, Y: l.Height / ruinSpacing}}
	for square := range squares.Tiles() {
		area := protocol.Square(protocol.Tile{X: square.X * ruinSpacing, Y: square.Y * ruinSpacing}, ruinSpacing)
		for range ruinTries {
			corner := roll.In(area)
			house := protocol.Rect{Min: corner, Max: corner.Add(protocol.Tile{X: roll.Between(5, 12), Y: roll.Between(5, 8)})}
			if l.isFreeMeadow(house.Grow(1), reached) {
				rooms = l.buildRuin(house, &roll, rooms)
				break
			}
		}
	}
	return rooms
}

// crumble turns the walls of a house into ruins that can be salvaged.
func (l *land) crumble(house protocol.Rect) {
	for t := range house.Tiles() {
		if l.At(t) == protocol.Wall {
			l.set(t, protocol.Ruin)
		} else if l.At(t) == protocol.Door {
			l.set(t, protocol.Floor)
		}
	}
}

// hamletTries is how many attempts at a house a ruined hamlet gets for each tile of its radius.
const hamletTries = 2

// ruinHamlet builds ruined houses on the meadow around a tile, and reports whether there was room for any.
func (l *land) ruinHamlet(centre protocol.Tile, radius int32, roll *dice.Dice) (built bool) {
	for range hamletTries * radius {
		corner := roll.Near(centre, radius)
		house := protocol.Rect{Min: corner, Max: corner.Add(protocol.Tile{X: roll.Between(5, 10), Y: roll.Between(5, 7)})}
		if l.isFreeMeadow(house.Grow(1), nil) {
			l.buildRuin(house, roll, nil)
			l.crumble(house)
			built = true
		}
	}
	return built
}

// isFreeMeadow reports whether an area is all grass, away from the camp, and reached unless that is nil.
func (l *land) isFreeMeadow(area protocol.Rect, reached []bool) bool {
	if area.Intersect(l.Bounds()) != area || !area.Intersect(l.campGround().Grow(5)).Empty() {
		return false
	}
	for t := range area.Tiles() {
		if l.At(t) != protocol.Grass || reached != nil && !reached[l.cell(t)] {
			return false
		}
	}
	return true
}

// buildRuin builds one or two rooms with doors, with random gaps in the walls and floor.
func (l *land) buildRuin(house protocol.Rect, roll *dice.Dice, rooms []protocol.Rect) []protocol.Rect {
	inside := house.Grow(-1)
	for t := range house.Tiles() {
		ground := protocol.Floor
		if !inside.Contains(t) {
			ground = protocol.Wall
		}
		if roll.Below(100) < 14 {
			ground = protocol.Grass
		}
		l.set(t, ground)
	}
	if inside.Max.X-inside.Min.X >= 7 {
		x := roll.Between(inside.Min.X+3, inside.Max.X-4)
		for y := inside.Min.Y; y < inside.Max.Y; y++ {
			l.set(protocol.Tile{X: x, Y: y}, protocol.Wall)
		}
		l.set(protocol.Tile{X: x, Y: inside.Centre().Y}, protocol.Door)
		rooms = append(rooms, protocol.Rect{Min: protocol.Tile{X: x + 1, Y: inside.Min.Y}, Max: inside.Max})
		inside.Max.X = x
	}
	door := protocol.Tile{X: inside.Centre().X, Y: [...]int32{house.Min.Y, inside.Max.Y}[roll.Below(2)]}
	l.set(door.Add(protocol.Tile{X: -1}), protocol.Wall)
	l.set(door, protocol.Door)
	l.set(door.Add(protocol.Tile{X: 1}), protocol.Wall)
	return append(rooms, inside)
}
