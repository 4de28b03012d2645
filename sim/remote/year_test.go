package remote

import (
	"net/http"
	"slices"
	"testing"

	"hearthgrid/sim/protocol"
)

const burningHome = `
[[building]]
kind = "home"
x = 4
y = 4

[[event]]
kind = "fire"
x = 5
y = 5

[[event]]
kind = "cold_snap"
tick = 9000
`

func TestAClientSeesTheWinterAndAFireAndRebuildsTheRuin(t *testing.T) {
	s := serve(t, parse("ruleset = 'full'\nseason = 'winter'\n"+meadow(32)+burningHome), ServerOptions{})
	client, whole := s.join(), protocol.Square(protocol.Tile{}, 32)
	risk := slices.IndexFunc(client.Catalog().Overlays, func(o protocol.OverlayInfo) bool { return o.Name == "fire_risk" })
	view := protocol.View{Area: whole, Wide: whole, Overlay: protocol.Overlay(risk), Building: 1, Person: 1, Minimap: true}

	s.expect(http.StatusOK, "600", http.MethodPost, "/v1/step", `{"ticks": 600}`)
	seen := s.awaitEqual(client, view)
	threats := seen.Stats.Threats
	if seen.Stats.Calendar.Season != protocol.Winter || seen.Stats.Weather.Snow == 0 || seen.Buildings[0].Flames == 0 ||
		threats[protocol.Fire].Stage != protocol.UnderWay || threats[protocol.ColdSnap].Stage != protocol.Announced {
		t.Errorf("while it burns, the client sees %+v and %+v", seen.Stats, seen.Buildings)
	}

	s.expect(http.StatusOK, "3600", http.MethodPost, "/v1/step", `{"ticks": 3000}`)
	if home := s.awaitEqual(client, view).Buildings[0]; !home.Ruined {
		t.Errorf("afterwards it sees %+v", home)
	}
	if !slices.ContainsFunc(client.Snapshot().Notices.Since(0, nil), func(n protocol.Notice) bool { return n.Bad && n.Origin.At == protocol.Tile{X: 5, Y: 5} }) {
		t.Error("no notice says where the loss began")
	}
	s.order(`{"do": "rebuild", "x": 4, "y": 4}`)
	if home := s.awaitEqual(client, view).Buildings[0]; home.Ruined {
		t.Errorf("once it is ordered rebuilt, the client sees %+v", home)
	}
}
