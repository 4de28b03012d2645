package mapgen

import (
	"slices"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// addGrounds lays patches of the grounds that the rules add, over meadow and woods that are not settled. It comes
// last, so that the rest of a seed's map is the same with them as without.
func (l *land) addGrounds(grounds []rules.AddedGround, settled func(protocol.Tile) bool) {
	free := func(t protocol.Tile) bool {
		return l.Bounds().Contains(t) && (l.At(t) == protocol.Grass || l.At(t) == protocol.Tree) && l.FertilityAt(t) < protocol.FirstAddedGround && !settled(t)
	}
	for i := range grounds {
		ground := &grounds[i]
		if ground.Spacing > 0 && l.Fertility == nil {
			l.Fertility = make([]protocol.Fertility, len(l.Ground))
		}
		spread := rules.Deposit{Spacing: ground.Spacing, Beyond: ground.Beyond, Radius: ground.Radius}
		l.scatter(&spread, dice.PurposeNamed("ground "+ground.Name), func(centre protocol.Tile, radius int32, roll *dice.Dice) bool {
			return free(centre) && l.isBeside(centre, ground.Beside) && l.layGround(ground, l.patch(centre, radius, roll), free)
		})
	}
}

// isBeside reports whether a tile shares a side with some ground. Any tile counts as being beside grass.
func (l *land) isBeside(t protocol.Tile, ground protocol.Ground) bool {
	return ground == protocol.Grass || slices.ContainsFunc(nav.Sides[:], func(side protocol.Tile) bool {
		return l.Bounds().Contains(t.Add(side)) && l.At(t.Add(side)) == ground
	})
}

// layGround lays a patch on those of its tiles that are free. One that blocks is laid whole or not at all, with
// meadow all round it, so that it cuts nothing off.
func (l *land) layGround(ground *rules.AddedGround, patch []protocol.Tile, free func(protocol.Tile) bool) bool {
	if ground.Blocks {
		var around []protocol.Tile
		for _, t := range patch {
			around = slices.AppendSeq(around, protocol.Square(t, 1).Grow(1).Tiles())
		}
		if slices.ContainsFunc(around, func(t protocol.Tile) bool { return !free(t) }) {
			return false
		}
		for _, t := range around {
			l.set(t, protocol.Grass)
		}
	}
	for _, t := range patch {
		if free(t) {
			l.set(t, protocol.Grass)
			l.setFertility(t, ground.Fertility)
		}
	}
	return true
}
