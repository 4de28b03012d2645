package orders

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// layOutStamp returns the pieces of a Stamp command, allowed or not. Each copy is whole before the next
// begins, starting from where the drag did, so that the first can come to life while the rest wait.
func layOutStamp(w *world.World, c protocol.Command) (pieces []stampPiece, err error) {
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
			pieces = append(pieces, stampPiece{plan: planOfPiece(w, piece, at), limits: piece.Limits})
		}
		if len(pieces) > maxPieces {
			return nil, tooMany
		}
	}
	return pieces, nil
}

// planOfPiece lays out a piece on the map. A bridge that falls on land is its road, as in a drag. Under
// any rules a stamp clears the trees in its way, as a district does.
func planOfPiece(w *world.World, piece blueprint.Piece, at protocol.Tile) footprint.Plan {
	plan := w.Plan(piece.Kind, at, piece.Facing)
	if kind := plan.Kind; kind.Ground == protocol.Bridge && kind.RoadName != "" && w.OnMap(at) && w.Terrain.At(at) != protocol.Water {
		plan = w.Plan(kind.Road, at, piece.Facing)
	}
	plan.Fells = true
	return plan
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
	if err == nil {
		err = checkLimits(r, design)
	}
	if err != nil {
		return nil, fmt.Errorf("blueprint: %w", err)
	}
	slices.SortStableFunc(design.Pieces, func(a, b blueprint.Piece) int {
		return cmp.Compare(buildRank(&r.Kinds[a.Kind]), buildRank(&r.Kinds[b.Kind]))
	})
	return design, nil
}

func checkLimits(r *rules.Rules, design *blueprint.Blueprint) error {
	for _, piece := range design.Pieces {
		kind := &r.Kinds[piece.Kind]
		for _, limit := range piece.Limits {
			good, err := r.GoodNamed(limit.Good)
			if err == nil {
				err = checkLimit(r, kind, "the "+kind.Noun(), world.Limit{Good: good, Least: limit.Least, Most: limit.Most})
			}
			if err != nil {
				return fmt.Errorf("the limit for %s at %v: %w", limit.Good, piece.Area.Min, err)
			}
		}
	}
	return nil
}

// blueprintKinds returns as much of the game's kinds as a blueprint's text needs.
func blueprintKinds(r *rules.Rules) []protocol.Kind {
	kinds := make([]protocol.Kind, len(r.Kinds))
	for id := range kinds {
		kind := &r.Kinds[id]
		kinds[id] = protocol.Kind{Name: kind.Name, Shape: kind.Shape, Size: kind.Size}
		if kind.IsOblong() {
			kinds[id].Depth = kind.Depth
		}
	}
	return kinds
}
