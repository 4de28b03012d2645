package remote

import (
	"net/http"
	"strings"
	"testing"

	"hearthgrid/sim/protocol"
)

// leanCamp is two settlers who will starve, and whose scenario lays a floor on the second day.
func leanCamp() string {
	return strings.Replace(meadow(32), "sandbox = true\nneeds = []", "newcomers = false\nneeds = ['hunger']", 1) + `
[[building]]
kind = "home"
x = 4
y = 4

[[building]]
kind = "storage"
x = 12
y = 4
stock = { food = 8, wood = 30, stone = 9 }

[[command]]
tick = 7200
do = "place"
kind = "road"
x = 20
y = 20
`
}

func TestEachClientSeesItsOwnFutureWhileTheGameStaysAsItIs(t *testing.T) {
	s := serve(t, parse(leanCamp()), ServerOptions{})
	_, before := s.request(http.MethodGet, "/v1/report", "")
	planner, traveller, area := s.join(), s.join(), protocol.Square(protocol.Tile{}, 32)
	farm, road := protocol.Command{Do: protocol.Place, Kind: "farm", At: protocol.Tile{X: 4, Y: 12}}, protocol.Tile{X: 20, Y: 20}
	planner.Watch(protocol.View{Area: area, Forecast: protocol.ForecastRequest{On: true, WhatIf: farm}})
	traveller.Watch(protocol.View{Area: area, Forecast: protocol.ForecastRequest{On: true, Show: 2 * protocol.TicksPerDay}})

	await(t, "the what-if is answered", func() bool {
		answer := planner.Snapshot().Forecast.WhatIf
		return answer.Order == farm && answer.With.Hash != "" && len(answer.Differences) > 1 && answer.Differences[1].Text == "With this farm nobody starves; without it 2 do"
	})
	await(t, "the future is shown", func() bool {
		later := traveller.Snapshot()
		return later.Tick == 2*protocol.TicksPerDay && later.Timeline.Future && later.Forecast.Without.Hash != ""
	})
	later, now := traveller.Snapshot(), planner.Snapshot()
	if later.Timeline.End != 0 || later.Terrain.At(road) != protocol.Road || len(later.People) != 2 || later.Forecast.WhatIf.Order.Do != "" {
		t.Errorf("the traveller has the present at %d, %v for the road, %d people and %+v", later.Timeline.End, later.Terrain.At(road), len(later.People), later.Forecast.WhatIf)
	}
	if now.Tick != 0 || now.Timeline.Past || now.Terrain.At(road) != protocol.Grass {
		t.Errorf("the planner is at tick %d, with %v for the road", now.Tick, now.Terrain.At(road))
	}
	if turns := later.Forecast.Without.TurningPoints; len(turns) != 3 || !strings.HasPrefix(turns[1].Text, "2 people starve") {
		t.Errorf("the turning points are %+v", turns)
	}
	if _, after := s.request(http.MethodGet, "/v1/report", ""); after != before {
		t.Errorf("the game went from %s to %s", before, after)
	}

	planner.Send(farm)
	await(t, "another's order changes the future that is shown", func() bool { return len(traveller.Snapshot().Buildings) == 3 })
	view := protocol.View{Area: area}
	s.awaitEqual(traveller, view)
}
