package remote

import (
	"net/http"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAClientRunsATownsAffairsAndSeesItsCaravan(t *testing.T) {
	s := serve(t, parse("ruleset = 'full'\n"+meadow(32)+"\n[[building]]\nkind = 'trading_post'\nx = 14\ny = 14\n\n[[building]]\nkind = 'home'\nx = 4\ny = 4\n"), ServerOptions{})
	client, whole := s.join(), protocol.Square(protocol.Tile{}, 32)
	view := protocol.View{Area: whole, Wide: whole, Person: 1, Order: protocol.Command{Do: protocol.Place, Kind: "quarry", At: protocol.Tile{X: 10, Y: 4}}}
	s.order(`{"do": "rename", "name": "東京 <b>"}`)
	s.order(`{"do": "set_tax", "percent": 17}`)
	s.order(`{"do": "set_trade", "good": "food", "buy_below": 9}`)
	seen := s.awaitEqual(client, view)
	if order := seen.Stats.ByGood[0].Dealing; seen.Stats.Name != "東京 <b>" || seen.Stats.Budget.TaxPercent != 17 || order.BuyBelow != 9 || order.SellAbove != protocol.NeverSell {
		t.Errorf("the client sees %q, %+v and %+v", seen.Stats.Name, seen.Stats.Budget, order)
	}
	for ticks := 0; len(seen.Caravans) == 0; ticks += 400 {
		if ticks > int(protocol.TicksPerDay) {
			t.Fatal("no caravan comes in a day")
		}
		s.expect(http.StatusOK, "tick", http.MethodPost, "/v1/step", `{"ticks": 400}`)
		seen = s.awaitEqual(client, view)
	}
}
