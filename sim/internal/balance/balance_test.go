package balance

import (
	"strings"
	"testing"
)

func TestTheMayorGrowsTheStandardCampToAThousandInFourHundredOrders(t *testing.T) {
	t.Parallel()
	outcome, err := Play(Trial{Seed: 1, Difficulty: "normal", Milestones: []Milestone{Town}})
	t.Logf("%+v", outcome)
	if err != nil || len(outcome.Misses()) > 0 || outcome.Refused > 0 {
		t.Errorf("error %v, misses %q, %d orders refused", err, outcome.Misses(), outcome.Refused)
	}
}

func TestTheTableNamesWhatWasMissed(t *testing.T) {
	t.Parallel()
	var table strings.Builder
	trial := func(m Milestone) Trial { return Trial{Seed: 1, Difficulty: "normal", Milestones: []Milestone{m}} }
	missed, err := Table(&table, []Trial{
		trial(Milestone{People: 8, ByDay: 3}), trial(Milestone{People: 8, ByDay: 3, MostOrders: 1}), trial(Milestone{People: 500, ByDay: 1}),
	}, 2)
	rows := strings.Split(table.String(), "\n")
	if err != nil || missed != 2 || len(rows) != 6 {
		t.Fatalf("error %v, %d missed:\n%s", err, missed, &table)
	}
	for i, result := range []string{"| ok ", "over 1 orders for 8 people", "not 500 people by day 1"} {
		if !strings.Contains(rows[2+i], result) {
			t.Errorf("row %d does not say %q:\n%s", i+1, result, &table)
		}
	}
}
