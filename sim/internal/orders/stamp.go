package orders

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() {
	register(protocol.Stamp, handler{apply: stamp, preview: previewStamp, note: journal.NoteBuilding})
}

func previewStamp(w *world.World, c protocol.Command, preview *protocol.Preview) error {
	pieces, err := judgeStamp(w, c)
	preview.Pieces = make([]protocol.Piece, 0, len(pieces))
	for _, piece := range pieces {
		addToPreview(w, preview, piece.plan, piece.refusal)
	}
	return err
}

func stamp(w *world.World, c protocol.Command) error {
	pieces, err := judgeStamp(w, c)
	if err != nil {
		return err
	}
	for _, piece := range pieces {
		if piece.refusal == nil {
			clearWay(w, piece.plan)
		}
	}
	order := w.Ledger.LastBuilding + 1
	var skipped []stampPiece
	for _, piece := range pieces {
		// The trial cannot tell where people step aside to, so what stands at once is checked again.
		if piece.refusal == nil && (w.Settings.Sandbox || piece.plan.Kind.Zone != protocol.NoZone) {
			piece.refusal = piece.named(placement.Refusal(w, piece.plan))
		}
		if piece.refusal != nil {
			skipped = append(skipped, piece)
			continue
		}
		markOut(w, piece.plan, order)
		for _, limit := range piece.limits {
			good, _ := w.Rules.GoodNamed(limit.Good) // Reading the blueprint has checked it.
			setLimit(w, world.Limit{Store: w.Occupant(piece.plan.Area.Min), Good: good, Least: limit.Least, Most: limit.Most})
		}
	}
	if len(skipped) > 0 {
		news := fmt.Sprintf("Skipped %d of the blueprint's %d pieces, such as %v", len(skipped), len(pieces), skipped[0].refusal)
		w.Announce(news, protocol.Spot{At: clampToMap(w, skipped[0].plan.Area.Min)}, false)
	}
	return nil
}

func clampToMap(w *world.World, t protocol.Tile) protocol.Tile {
	return protocol.Tile{X: min(max(t.X, 0), w.Terrain.Width-1), Y: min(max(t.Y, 0), w.Terrain.Height-1)}
}

// clearWay fells the trees under a plan and before its door.
func clearWay(w *world.World, plan footprint.Plan) {
	for t := range plan.Area.Grow(1).Tiles() {
		if plan.Clears(t) && w.Terrain.At(t) == protocol.Tree {
			w.Fell(t)
		}
	}
}

// stampPiece is one piece of a stamp, with why it is skipped, if it is.
type stampPiece struct {
	plan    footprint.Plan
	limits  []blueprint.Limit
	refusal error
}

// named adds to a refusal which piece it is about, as a stamp has many kinds.
func (p stampPiece) named(refusal error) error {
	if refusal == nil {
		return nil
	}
	return fmt.Errorf("%v: %w", p.plan, refusal)
}

// judgeStamp returns the pieces that are not there yet, in the order of building. If none is allowed,
// it also returns why the first is not.
func judgeStamp(w *world.World, c protocol.Command) ([]stampPiece, error) {
	pieces, err := layOutStamp(w, c)
	if err != nil {
		return nil, err
	}
	pieces = slices.DeleteFunc(pieces, func(p stampPiece) bool { return alreadyThere(w, p.plan) })
	if len(pieces) == 0 {
		return nil, errors.New("all of the blueprint is already there")
	}
	// A way over water or through a wall comes first, as builders may need it to reach the rest.
	slices.SortStableFunc(pieces, func(a, b stampPiece) int { return cmp.Compare(crossingRank(w, a.plan), crossingRank(w, b.plan)) })

	trial := placement.NewTrial(w)
	defer trial.Close()
	for i := range pieces {
		pieces[i].refusal = w.Locked(pieces[i].plan.Kind)
	}
	// Roads and fields are judged first, as the trees that they clear open the way to the rest.
	for _, blocking := range []bool{false, true} {
		for i := range pieces {
			if piece := &pieces[i]; piece.refusal == nil && piece.plan.Blocks(piece.plan.Area.Min) == blocking {
				piece.refusal = piece.named(trial.Admit(piece.plan))
			}
		}
	}
	if slices.ContainsFunc(pieces, func(p stampPiece) bool { return p.refusal == nil }) {
		return pieces, nil
	}
	return pieces, pieces[0].refusal
}

// crossingRank is 0 for a tile that would open blocked ground, and 1 for anything else.
func crossingRank(w *world.World, plan footprint.Plan) int {
	at := plan.Area.Min
	if plan.Kind.Shape == protocol.ShapeTile && w.OnMap(at) && w.Terrain.At(at) != protocol.Tree && w.Terrain.At(at).Blocks() && plan.Suits(w.Terrain.At(at), at) == nil {
		return 0
	}
	return 1
}

// alreadyThere reports whether the same thing, or one that does its job, stands or is ordered there.
func alreadyThere(w *world.World, plan footprint.Plan) bool {
	at := plan.Area.Min
	if !w.OnMap(at) {
		return false
	}
	ground := w.Terrain.At(at)
	if place := w.Occupant(at); place != 0 {
		other := w.PlanOf(place)
		if other.Kind.Shape != protocol.ShapeTile {
			return other.ID == plan.ID && other.Area == plan.Area
		}
		ground = other.Kind.Ground
	}
	if plan.Kind.Shape != protocol.ShapeTile {
		return false
	}
	return plan.IsServedBy(ground) || plan.Kind.Ground == protocol.PowerLine && ground.Conducts()
}
