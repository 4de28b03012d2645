package output

import (
	"strings"
	"testing"

	"hearthgrid/sim"
)

func TestReleasedLinesAndColumnsKeepTheirPositions(t *testing.T) {
	text := ReportText(sim.Report{
		FormatVersion: 6, Ruleset: "classic", Hash: "abc", GameOver: true, Ground: []string{"..~"},
		Buildings: []sim.BuildingReport{
			{ID: 7, Kind: "storage", X: 1, Y: 2, State: "built", Why: "All is well", Stock: sim.Stock{"food": 5}},
			{ID: 8, Kind: "home", X: 8, Y: 2, State: "built", Residents: 2, Why: "All is well"},
		},
		Persons: []sim.PersonReport{{ID: 3, Name: "Ada Mason", X: 4, Y: 5, Age: 30, Activity: "delivering", Status: "ok", Load: sim.Stock{"wood": 2}, Home: 8}},
		Piles:   []sim.PileReport{{X: 6, Y: 7, Stock: sim.Stock{"wood": 1}}},
	})
	lines := strings.Split(text, "\n")
	for i, label := range []string{"format version", "tick", "hash", "people", "meals", "sites", "power", "game over"} {
		if !strings.HasPrefix(lines[i], label+"\t") {
			t.Errorf("line %d is %q, and not %s", i+1, lines[i], label)
		}
	}
	const end = `
ground
..~

building|at|state|residents|workers|status|stock|id
storage|1,2|built|0|0|All is well|5 food|7
home|8,2|built|2|0|All is well|-|8

person|id|at|age|activity|status|load|home|job|needs
Ada Mason|3|4,5|30|delivering|ok|2 wood|8|-|

pile at|stock
6,7|1 wood
`
	if got := strings.ReplaceAll(text, "\t", "|"); !strings.HasSuffix(got, end) {
		t.Errorf("the report is:\n%s", got)
	}
}
