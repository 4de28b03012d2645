package planning

import (
	"hearthgrid/sim/internal/falloff"
	"hearthgrid/sim/protocol"
)

// LevelInReach returns the level to which a lot can rise with its appeal and the town's rank as they are.
func (t *Town) LevelInReach(lot protocol.Outline) protocol.Level {
	level, levels := max(lot.Level, 1), t.Catalog.Kinds[lot.Kind].Levels()
	for _, next := range levels[min(int(level), len(levels)):] {
		if next.Rank > t.Stats.Standing.Rank || next.Appeal > 0 && next.Appeal > t.closeUp(lot).appeal {
			break
		}
		level++
	}
	return level
}

// AppealOfNeighbours returns about what the buildings and sites around a tile add to its appeal.
func (t *Town) AppealOfNeighbours(tile protocol.Tile) protocol.Points {
	l := t.land()
	if l.appeal == nil {
		l.appeal = newLayer[protocol.Points](l.area, 0)
		for id, buildings := range t.byKind {
			if k := &t.Catalog.Kinds[id]; k.Appeal != 0 {
				for _, b := range buildings {
					l.radiate(k, b.Area.Centre())
				}
			}
		}
	}
	return l.appeal.At(tile)
}

func (l *land) radiate(k *protocol.Kind, centre protocol.Tile) {
	for tile := range protocol.Square(centre, 1).Grow(k.AppealReach).Intersect(l.area).Tiles() {
		l.appeal.set(tile, l.appeal.At(tile)+Felt(k, Apart(tile, centre)))
	}
}

// Felt returns what a kind of building adds to the appeal of a place so many tiles away.
func Felt(k *protocol.Kind, distance int32) protocol.Points {
	return falloff.At(k.Appeal, k.AppealReach, distance, 1)
}
