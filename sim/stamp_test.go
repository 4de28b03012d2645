package sim_test

import (
	"fmt"
	"testing"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/protocol"
)

func stamp(text string, x, y int32) protocol.Command {
	return protocol.Command{Do: protocol.Stamp, Blueprint: text, At: xy(x, y)}
}

func turned(c protocol.Command, facing protocol.Facing) protocol.Command {
	c.Facing = facing
	return c
}

// stamps gives an order, checks that it placed what its preview allowed, and returns that preview.
func (s *story) stamps(c protocol.Command) protocol.Preview {
	s.t.Helper()
	w, before := s.World(), s.Hash()
	preview := orders.Preview(w, c)
	equal(s.t, "the hash after a preview", s.Hash(), before)
	if err := s.Check(); err != nil {
		s.t.Fatal(err)
	}
	if preview.Refusal != "" {
		s.refuse(c, preview.Refusal)
		return preview
	}
	recorded := len(w.Orders)
	s.order(c)
	var allowed, placed []string
	for _, piece := range preview.Pieces {
		if piece.Allowed {
			allowed = append(allowed, fmt.Sprint(piece.Kind, piece.Area.Min))
		}
	}
	for _, piece := range w.Orders[recorded:] {
		placed = append(placed, fmt.Sprint(piece.Kind, piece.At))
	}
	equal(s.t, "what was placed", fmt.Sprint(placed), fmt.Sprint(allowed))
	return preview
}

func TestEveryShippedBlueprintStampsWholeInEveryFacing(t *testing.T) {
	for _, shipped := range blueprint.AllShipped() {
		for facing := range protocol.East + 1 {
			for _, sandbox := range []bool{false, true} {
				stage := meadow(64, 64)
				stage.Sandbox = sandbox
				s := stage.begin(t)
				design, err := blueprint.Parse(shipped.Text(), s.Catalog().Kinds)
				if err != nil {
					t.Fatal(shipped, err)
				}
				what := fmt.Sprintf("%s facing %d", shipped, facing)
				preview := s.stamps(turned(stamp(shipped.Text(), 3, 3), facing))
				equal(t, what+": skipped", preview.Skipped, "")
				equal(t, what+": pieces", len(preview.Pieces), len(design.Pieces))
				equal(t, what+": cost", preview.BuildCost, design.Cost(s.Catalog().Kinds))
			}
		}
	}
}
