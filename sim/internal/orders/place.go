package orders

import (
	"cmp"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() {
	register(protocol.Place, handler{apply: place, preview: previewPlace, note: journal.NoteBuilding})
}

func previewPlace(w *world.World, c protocol.Command, preview *protocol.Preview) error {
	return eachPiece(w, c, func(plan footprint.Plan, refusal error) { addToPreview(w, preview, plan, refusal) })
}

func addToPreview(w *world.World, preview *protocol.Preview, plan footprint.Plan, refusal error) {
	allowed := refusal == nil
	if !allowed && preview.Skipped == "" {
		preview.Skipped = refusal.Error()
	}
	preview.Pieces = append(preview.Pieces, protocol.Piece{Kind: plan.ID, Area: plan.Area, Allowed: allowed, HasDoor: plan.IsRoom(), Door: plan.Door()})
	for g, n := range plan.Kind.Cost[:w.Rules.GoodCount()] {
		if allowed && !w.Settings.Sandbox {
			preview.BuildCost[g] += n
		}
	}
}

func place(w *world.World, c protocol.Command) error {
	order := w.Ledger.LastBuilding + 1
	return eachPiece(w, c, func(plan footprint.Plan, refusal error) {
		if refusal == nil {
			markOut(w, plan, order)
		}
	})
}

// markOut turns a plan into a building site. A lot, and anything in a sandbox, is finished at once
// without builders.
func markOut(w *world.World, plan footprint.Plan, order protocol.BuildingID) {
	for t := range plan.Area.Grow(1).Tiles() {
		if plan.Clears(t) && w.Terrain.At(t) == protocol.Tree {
			w.Fell(t)
		}
	}
	was := w.Terrain.At(plan.Area.Min)
	site := w.NewSite(plan)
	recordForUndo(w, world.Placed{Order: order, Building: w.Ledger.LastBuilding, Kind: plan.ID, At: plan.Area.Min, Was: was})
	if w.Settings.Sandbox || plan.Kind.Zone != protocol.NoZone {
		w.Finish(site)
	}
}

// eachPiece judges the pieces of an order in turn. If none is allowed, it
// returns why the first is not.
func eachPiece(w *world.World, c protocol.Command, visit func(plan footprint.Plan, refusal error)) error {
	plans, err := LayOut(w, c)
	if err != nil {
		return err
	}
	id, _ := w.Rules.KindNamed(c.Kind) // LayOut has checked it.
	locked := w.Locked(&w.Rules.Kinds[id])

	var first error
	anyAllowed := false
	for _, plan := range plans {
		refusal := cmp.Or(locked, w.Locked(plan.Kind))
		if refusal == nil {
			refusal = placement.Refusal(w, plan)
		}
		first, anyAllowed = cmp.Or(first, refusal), anyAllowed || refusal == nil
		visit(plan, refusal)
	}
	if anyAllowed {
		return nil
	}
	return first
}
