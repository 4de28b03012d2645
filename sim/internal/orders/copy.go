package orders

import (
	"errors"
	"fmt"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Copy returns what stands or is ordered in an area, as a blueprint. It changes nothing.
func Copy(w *world.World, area protocol.Rect) protocol.Copy {
	answer := protocol.Copy{Area: area}
	if area == (protocol.Rect{}) {
		return answer
	}
	pieces, err := piecesIn(w, area.Intersect(w.Terrain.Bounds()))
	if err == nil {
		answer.Corner, answer.Blueprint, err = writeCopy(w, pieces)
	}
	if err != nil {
		answer.Refusal = err.Error()
	}
	return answer
}

// piecesIn returns the pieces that lie wholly in an area, at their places on the map. One tile of a building
// stands for all of it, so that a click copies it.
func piecesIn(w *world.World, area protocol.Rect) (pieces []blueprint.Piece, err error) {
	if area.Empty() {
		return nil, errors.New("the area is off the map")
	}
	if max(area.Max.X-area.Min.X, area.Max.Y-area.Min.Y) > blueprint.MaxSide {
		return nil, errCopyTooWide
	}
	if place := w.Occupant(area.Min); place != 0 && area == protocol.Square(area.Min, 1) {
		area = w.PlanOf(place).Area
	}
	kinds, makers := blueprintKinds(w.Rules), tileKinds(w)
	for t := range area.Tiles() {
		if place := w.Occupant(t); place != 0 {
			if plan := w.PlanOf(place); plan.Area.Min == t && plan.Area.Intersect(area) == plan.Area {
				piece := blueprint.NewPiece(kinds, plan.ID, t, plan.Facing)
				piece.Limits = chosenLimits(w, place)
				pieces = append(pieces, piece)
			}
		} else if maker := makers[w.Terrain.At(t)]; maker.Kind != nil {
			pieces = append(pieces, blueprint.NewPiece(kinds, maker.ID, t, protocol.South))
		}
		if len(pieces) > blueprint.MaxPieces {
			return nil, blueprint.ErrTooManyPieces
		}
	}
	if len(pieces) == 0 {
		return nil, errors.New("there is no whole building or road there to copy")
	}
	return pieces, nil
}

var errCopyTooWide = fmt.Errorf("a blueprint may be at most %d tiles a side", blueprint.MaxSide)

// chosenLimits returns the limits of a store that differ from those of its kind.
func chosenLimits(w *world.World, place world.Place) (limits []blueprint.Limit) {
	kind := w.KindOf(place)
	if !kind.Stores {
		return nil
	}
	for g := range w.Rules.GoodCount() {
		most := kind.Capacity(g)
		if limit := w.LimitOf(place, g); limit.Least != min(kind.Least[g], most) || limit.Most != most {
			limits = append(limits, blueprint.Limit{Good: w.Rules.Goods[g].Name, Least: limit.Least, Most: limit.Most})
		}
	}
	return limits
}

// tileKinds gives each ground a plan of the first kind that makes it, or a zero one.
func tileKinds(w *world.World) (makers [protocol.GroundCount]footprint.Plan) {
	for id := range w.Rules.Kinds {
		if kind := &w.Rules.Kinds[id]; kind.Shape == protocol.ShapeTile && makers[kind.Ground].Kind == nil {
			makers[kind.Ground] = w.Plan(protocol.KindID(id), protocol.Tile{}, protocol.South)
		}
	}
	return makers
}

// writeCopy returns the text of some pieces, and where its top-left tile is on the map. Its size takes in the
// doorsteps, so that dragged copies do not block each other's doors.
func writeCopy(w *world.World, pieces []blueprint.Piece) (corner protocol.Tile, text string, err error) {
	bounds := pieces[0].Area
	for _, piece := range pieces {
		bounds = enclosing(bounds, piece.Area)
		if plan := w.Plan(piece.Kind, piece.Area.Min, piece.Facing); plan.IsRoom() {
			bounds = enclosing(bounds, protocol.Square(plan.Doorstep(), 1))
		}
	}
	shift := protocol.Tile{X: -bounds.Min.X, Y: -bounds.Min.Y}
	design := blueprint.Blueprint{Size: bounds.Max.Add(shift), Pieces: pieces}
	if max(design.Size.X, design.Size.Y) > blueprint.MaxSide {
		return corner, "", errCopyTooWide
	}
	for i, piece := range pieces {
		pieces[i].Area = protocol.Rect{Min: piece.Area.Min.Add(shift), Max: piece.Area.Max.Add(shift)}
	}
	text, err = design.Text(blueprintKinds(w.Rules))
	return bounds.Min, text, err
}

func enclosing(a, b protocol.Rect) protocol.Rect {
	return protocol.Rect{
		Min: protocol.Tile{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y)},
		Max: protocol.Tile{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y)},
	}
}
