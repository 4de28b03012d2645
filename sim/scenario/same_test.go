package scenario_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// hashes has, for each sim.Version, where the busy town below ends up.
var hashes = map[int]string{2: "dfe733ee54572ad2605c7fb61990ce85", 3: "56dfb84ad6ab03541bb65aa49495b60d", 4: "402330ac80738241de9f1192b8f33f37", 5: "4dbc385e8b437d5ba6b1811b146d8a76"}

// busyRules hurry life, so that half a day has births, deaths and regrowth in it.
const busyRules = "[life]\nyear = 120\nsettling = 0\n[work]\nregrow = 300\n[comfort]\nnight = 3600\nearly_risers = 1000"

// `make same` runs this on other processors too.
func TestABusyTownComesToTheSameHashEverywhere(t *testing.T) {
	game, err := sim.New(sim.Setup{Seed: 5, People: 2500, Rules: []byte(busyRules)})
	if err != nil {
		t.Fatal(err)
	}
	game.SetWorkers(2)
	for i, b := range game.FullReport().Buildings[:36] {
		at := protocol.Tile{X: b.X, Y: b.Y}
		_ = game.Apply(protocol.Command{Do: protocol.Bulldoze, At: at}) // the hash tells if these are obeyed
		_ = game.Apply(protocol.Command{Do: protocol.Place, Kind: [...]string{"wall", "road", "well"}[i%3], At: at})
		_ = game.Apply(protocol.Command{Do: protocol.AutoPlace, Kind: [...]string{"home", "residential", "woodcutter"}[i%3]})
		for range 100 {
			game.Step()
		}
	}
	if game, err = sim.Restore(game.Record()); err != nil {
		t.Fatal(err)
	}
	if r := game.Report(); r.Hash != hashes[sim.Version] || r.People.Died == 0 || r.People.Meals == 0 {
		t.Errorf("got %s with %+v, want %s.\nIf a system has changed, raise sim.Version; if only the balance or the generator has, replace the hash.",
			r.Hash, r.People, hashes[sim.Version])
	}
}
