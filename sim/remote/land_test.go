package remote

import (
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestAClientSeesTheSoilAndHowWellAFieldWouldDo(t *testing.T) {
	s := serve(t, must(sim.New(sim.Setup{Seed: 1, Size: 96, Ruleset: "full"})), ServerOptions{})
	client := s.join()
	soil := slices.IndexFunc(client.Catalog().Overlays, func(o protocol.OverlayInfo) bool { return o.Name == "soil" })
	farm := protocol.Command{Do: protocol.Place, Kind: "farm", At: protocol.Tile{X: 50, Y: 50}}
	seen := s.awaitEqual(client, protocol.View{Wide: protocol.Square(protocol.Tile{}, 96), Overlay: protocol.Overlay(soil), Order: farm, Minimap: true})
	if !slices.Contains(seen.Terrain.Fertility, protocol.Rich) || !slices.Contains(seen.Grades.Cells, protocol.Marked) || !slices.Contains(seen.Minimap.Covers, protocol.CoverRichSoil) {
		t.Error("rich soil is missing from the terrain, the overlay or the minimap")
	}
	if rows := seen.Preview.Rows; len(rows) != 3 || rows[0].Text != "100% on ordinary soil" || rows[1].Label != "Growth in spring" || rows[2].Label != "In a drought" {
		t.Errorf("the ghost says %+v", rows)
	}
}
