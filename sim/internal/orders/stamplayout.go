package orders

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// layOutStamp returns the pieces of a Stamp command, allowed or not. Each copy is whole before the next
// begins, starting from where the drag did, so that the first can come to life while the rest wait.
func layOutStamp(w *world.World, c protocol.Command) (plans []world.Plan, err error) {
	if c.Facing > protocol.East {
		return nil, fmt.Errorf("unknown facing %d", c.Facing)
	}
	if _, err := span(c.At, c.End()); err != nil {
		return nil, err
	}
	written, err := readBlueprint(c.Blueprint, w.Rules)
	if err != nil {
		return nil, err
	}
	design := written.Turned(c.Facing)
	tiling := design.Over(c.At, c.End())
	copies := int64(tiling.Count.X) * int64(tiling.Count.Y)
	tooMany := fmt.Errorf("%d copies are too many for one order; the limit is %d pieces", copies, maxPieces)
	if copies > maxPieces {
		return nil, tooMany
	}
	onBorder := map[protocol.Tile]bool{} // the tiles laid so far that two copies may share
	interior := protocol.Rect{Max: design.Size}.Grow(-1)
	for index := range (protocol.Rect{Max: tiling.Count}).Tiles() {
		if c.End().X < c.At.X {
			index.X = tiling.Count.X - 1 - index.X
		}
		if c.End().Y < c.At.Y {
			index.Y = tiling.Count.Y - 1 - index.Y
		}
		corner := tiling.CornerOf(index)
		for _, piece := range design.Pieces {
			at := corner.Add(piece.Area.Min)
			if !interior.Contains(piece.Area.Min) {
				if onBorder[at] {
					continue
				}
				onBorder[at] = true
			}
			plan := w.Plan(piece.Kind, at, piece.Facing)
			plan.Fells = true
			plans = append(plans, plan)
		}
		if len(plans) > maxPieces {
			return nil, tooMany
		}
	}
	return plans, nil
}

// buildRank orders the pieces of one copy. Buildings come before the many tiles of road, which would
// otherwise take all the stone. Lots stand at once, so they follow the sites that they must leave a
// way to. Walls are last, so that builders need not walk round them.
func buildRank(kind *rules.Kind) int {
	switch {
	case kind.Zone != protocol.NoZone:
		return 2
	case kind.Shape != protocol.ShapeTile:
		return 0
	case kind.Ground == protocol.Wall:
		return 3
	default:
		return 1
	}
}

// readBlueprint returns a blueprint with its pieces in the order of building.
func readBlueprint(text string, r *rules.Rules) (*blueprint.Blueprint, error) {
	design, err := blueprint.Parse(text, blueprintKinds(r))
	if err != nil {
		return nil, fmt.Errorf("blueprint: %w", err)
	}
	slices.SortStableFunc(design.Pieces, func(a, b blueprint.Piece) int {
		return cmp.Compare(buildRank(&r.Kinds[a.Kind]), buildRank(&r.Kinds[b.Kind]))
	})
	return design, nil
}

// blueprintKinds returns as much of the game's kinds as a blueprint's text needs.
func blueprintKinds(r *rules.Rules) []protocol.Kind {
	kinds := make([]protocol.Kind, len(r.Kinds))
	for id := range kinds {
		kind := &r.Kinds[id]
		kinds[id] = protocol.Kind{Name: kind.Name, Shape: kind.Shape, Size: kind.Size}
	}
	return kinds
}
