package balance

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
)

func TestACampWithNoOrdersReachesWinterAndIsLostInTheEnd(t *testing.T) {
	t.Parallel()
	var table strings.Builder
	idle := slices.DeleteFunc(Proofs(), func(p Proof) bool { return !strings.HasPrefix(p.Name, "idle") })
	if failed, err := Prove(&table, idle, []int64{1}, 1); err != nil || failed > 0 || len(idle) != 3 {
		t.Errorf("error %v, %d failed:\n%s", err, failed, &table)
	}
}

func TestAGeneratedTownLivesThroughAWinter(t *testing.T) {
	t.Parallel()
	const people = 300
	game, err := begin(sim.Setup{Seed: 1, People: people, Season: "winter", NoHazards: true}, "normal")
	if err != nil {
		t.Fatal(err)
	}
	err = leaveAlone(game, calendar(game).Length*4/3)
	if alive := game.Report().People.Alive; err != nil || alive < people || untimely(game) > 0 {
		t.Errorf("error %v, %d alive, %d lost", err, alive, untimely(game))
	}
}

func TestAProofFailsIfItHoldsOnTooFewSeeds(t *testing.T) {
	t.Parallel()
	var table strings.Builder
	odd := func(seed int64) (finding, error) { return finding{held: seed%2 == 1, figure: int(seed)}, nil }
	failed, err := Prove(&table, []Proof{{percent: 60, figure: "Seed", try: odd}, {percent: 70, figure: "Seed", try: odd}}, []int64{1, 2, 3}, 2)
	rows := strings.Split(table.String(), "\n")
	if err != nil || failed != 1 || !strings.Contains(rows[2], "| ok ") || !strings.Contains(rows[3], "| FAILED | Seed: 1 2* 3 |") {
		t.Errorf("error %v, %d failed:\n%s", err, failed, &table)
	}
}
