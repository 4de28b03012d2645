package remote

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAClientSeesAModsTitlesNeedsAndBuildings(t *testing.T) {
	game := parse(strings.Replace(meadow(32), "needs = []", "needs = ['bathing']", 1) + `
[[building]]
kind = "home"
x = 4
y = 4

[rules]
needs.bathing = { title = "Dirt", met_by = "service", span = 300, seek = 500, weight = 800, takes = 60 }
good = [{ name = "planks", title = "Sawn timber" }]
building = [
	{ name = "well", hidden = true, stand_in = "waterworks" },
	{ name = "tavern", serves = "bathing", depth = 3, stands_on = ["grass"], serves_good = "wood", holds = 4 },
]`)
	want := game.Catalog()
	s := serve(t, game, ServerOptions{})
	client, whole := s.join(), protocol.Square(protocol.Tile{}, 32)
	if got := client.Catalog(); !slices.Equal(got.Kinds, want.Kinds) || !slices.Equal(got.Needs, want.Needs) || got.Goods[3].Label() != "Sawn timber" {
		t.Errorf("the client's catalog is %+v", got)
	}
	s.order(`{"do": "place", "kind": "tavern", "x": 20, "y": 20, "facing": "east"}`)
	s.expect(http.StatusOK, "tick", http.MethodPost, "/v1/step", `{"ticks": 300}`)
	seen := s.awaitEqual(client, protocol.View{Area: whole, Wide: whole, Person: 1})
	turned := protocol.Span(protocol.Tile{X: 20, Y: 20}, protocol.Tile{X: 22, Y: 24})
	if !slices.ContainsFunc(seen.Buildings, func(b protocol.Building) bool { return b.Area == turned }) {
		t.Errorf("the client sees no tavern on %v: %+v", turned, seen.Buildings)
	}
	if !slices.ContainsFunc(seen.Person.Rows, func(row protocol.Row) bool { return row.Label == "Dirt" }) || seen.Stats.Lacking[protocol.NeedCount] != 2 {
		t.Errorf("the client sees %v people lacking, and the rows %+v", seen.Stats.Lacking, seen.Person.Rows)
	}
}
