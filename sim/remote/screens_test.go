package remote

import (
	"testing"

	"github.com/google/go-cmp/cmp"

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
	look := must(sim.Restore(game.Record())).Snapshots()
	c := serve(t, game, ServerOptions{}).join()
	requests := []protocol.ScreenRequest{{Name: "goods", Subject: "food", Filter: "ever"}, {Name: "people", Search: "a", Sort: "age", Reverse: true, Page: 1}}
	for _, info := range c.Catalog().Screens {
		requests = append(requests, protocol.ScreenRequest{Name: info.Name})
	}
	for _, request := range requests {
		view := protocol.View{Screen: request}
		c.Watch(view)
		await(t, "the screen comes", func() bool { return c.Snapshot().Screen.Request == request })
		got := c.Snapshot().Screen
		if diff := cmp.Diff(look(view).Screen, got); diff != "" || len(got.Rows) == 0 {
			t.Errorf("%+v has %d rows (-server +client):\n%s", request, len(got.Rows), diff)
		}
	}
	if len(requests) != 10 {
		t.Errorf("the catalog lists %v", c.Catalog().Screens)
	}
}
