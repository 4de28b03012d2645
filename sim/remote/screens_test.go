package remote

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestAClientIsSentEachScreenAsTheServerHasItWithTheNewsFromBeforeItJoined(t *testing.T) {
	game := must(sim.New(sim.Setup{Seed: 1, People: 120, Ruleset: "full"}))
	if err := game.Apply(protocol.Command{Do: protocol.AutoPlace, Kind: "well"}); err != nil {
		t.Fatal(err)
	}
	for range 900 {
		game.Step()
	}
	s := serve(t, game, ServerOptions{})
	c := s.join()
	requests := []protocol.ScreenRequest{{Name: "goods", Subject: "food", Filter: "ever"}, {Name: "people", Search: "a", Sort: "age", Reverse: true, Page: 1}}
	for _, info := range c.Catalog().Screens {
		requests = append(requests, protocol.ScreenRequest{Name: info.Name})
	}
	for _, request := range requests {
		if screen := s.awaitEqual(c, protocol.View{Screen: request}).Screen; len(screen.Rows) == 0 {
			t.Errorf("%+v is answered with %+v", request, screen)
		}
	}
	if len(requests) != 10 {
		t.Errorf("the catalog lists %v", c.Catalog().Screens)
	}
}
