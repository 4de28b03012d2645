package balance

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
)

func TestACampWithNoOrdersReachesWinterAndIsLostInTheEnd(t *testing.T) {
	t.Parallel()
	var table strings.Builder
	idle := slices.DeleteFunc(Proofs(io.Discard), func(p Proof) bool { return !strings.HasPrefix(p.Name, "idle") })
	if failed, err := Prove(&table, idle, []int64{1}, 1); err != nil || failed > 0 || len(idle) != 3 {
		t.Errorf("error %v, %d failed:\n%s", err, failed, &table)
	}
}

func TestAGeneratedTownLivesThroughAWinter(t *testing.T) {
	t.Parallel()
	const people = 300
	g, err := begin(sim.Setup{Seed: 1, People: people, Season: "winter", NoHazards: true}, "normal")
	if err != nil {
		t.Fatal(err)
	}
	err = g.leaveAlone(g.stats().Calendar.Length * 4 / 3)
	if alive := g.stats().People; err != nil || alive < people || g.untimely() > 0 {
		t.Errorf("error %v, %d alive, %d lost", err, alive, g.untimely())
	}
}

func TestTheMayorMakesATownOfTheStandardCampInTwoYearsAndLosesNobody(t *testing.T) {
	t.Parallel()
	g, err := begin(sim.Setup{Seed: 1}, "normal")
	if err != nil {
		t.Fatal(err)
	}
	g.SetMayor(true)
	const mostOrders = 200
	reached := g.playUntil(g.years(2), func() bool { return g.hasRank("town") })
	if refused := g.Report().Rejected; !reached || g.Commands() > mostOrders || len(refused) > 0 || g.untimely() > 0 {
		t.Errorf("on day %d: %d people, %d lost, %d orders, refused %v", g.Tick().Day(), g.stats().People, g.untimely(), g.Commands(), refused)
	}
	if err := g.Check(); err != nil {
		t.Error(err)
	}
}

func TestTheGuidesRowIsReadFromWhatItsTestPrints(t *testing.T) {
	t.Parallel()
	const output = "| Seed | People |\n| Only what the guide says    | A town | 18 of 20 | 17 of 20 | FAILED | Town on day: 20 0* |\nFAIL\n"
	if v, found := guideVerdict(output); !found || v != (verdict{needed: "18 of 20", held: "17 of 20", figures: "Town on day: 20 0*"}) {
		t.Errorf("found %v: %+v", found, v)
	}
	if _, found := guideVerdict("FAIL [build failed]\n"); found {
		t.Error("a row was found where there is none")
	}
}

func TestAProofFailsIfItHoldsOnTooFewSeeds(t *testing.T) {
	t.Parallel()
	var table strings.Builder
	odd := func(seed int64) (finding, error) { return finding{held: seed%2 == 1, figure: fmt.Sprint(seed)}, nil }
	failed, err := Prove(&table, []Proof{{percent: 60, figure: "Seed", try: odd}, {percent: 70, figure: "Seed", try: odd}}, []int64{1, 2, 3}, 2)
	rows := strings.Split(table.String(), "\n")
	if err != nil || failed != 1 || !strings.Contains(rows[2], "| ok ") || !strings.Contains(rows[3], "| FAILED | Seed: 1 2* 3 |") {
		t.Errorf("error %v, %d failed:\n%s", err, failed, &table)
	}
}
