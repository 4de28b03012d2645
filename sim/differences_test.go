package sim_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/saves"
	"hearthgrid/sim/internal/names"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func TestDifferencesAreInTheNamesOfTheGame(t *testing.T) {
	stage := hamlet(goods{"grain": 5}).needing(worship, "worship").with("farm", 12, 4)
	a, b := stage.begin(t), stage.begin(t)
	w := b.World()
	p, farm := w.People.At(0), w.Occupant(xy(12, 4))
	a.World().Tasks.At(p).Purpose, w.Tasks.At(p).Purpose = world.Work, world.Deliver
	w.Tasks.At(p).To, w.Routes.At(p).Path = farm, nav.NewPath([]nav.Direction{6, 6, 4})
	w.Choices.At(p).Idle, w.Choices.At(p).Scores[protocol.OptionHaul] = protocol.Status{Reason: protocol.NoSupplier, Good: 2}, -7
	w.Identities.At(p).Name.Given, w.Ledger.Gone[protocol.OldAge-world.FirstCause] = 0, 1
	w.Needs.At(p).Unmet.Put(protocol.NeedCount, true)
	w.Homes.Link(p, farm)
	w.Consume(w.Occupant(xy(1, 1)), 5, 2)
	w.SetGround(xy(20, 20), protocol.Road)

	var lines []string
	for d := range a.Differences(b.Game) {
		lines = append(lines, fmt.Sprintf("%s: %s: %s → %s", d.Subject, d.Field, d.A, d.B))
	}
	all := strings.Join(lines, "\n") + "\n"
	wanted := []string{
		": ledger.consumed.grain: 0 → 2", ": ledger.gone.old_age: 0 → 1", "tile 20,20: ground.value: grass → road", " → Ada",
		"route.path: none → 2 east, 1 north", "needs.unmet.worship: false → true", "choice.scores.haul: 0 → -7",
		"choice.idle.reason: just_arrived → no_supplier", "choice.idle.good: food → stone", "task.purpose: work → deliver",
		"task.to: none → the farm at 12,4", "): home: the home at 8,1 → the farm at 12,4", "building 1 (storage at 1,1): stock.grain: 5 → 3",
	}
	for _, want := range wanted {
		contains(t, "the differences", all, want+"\n")
	}
	equal(t, "differences", len(lines), len(wanted))
}

// The sections and the rules have tests of their own, in saves and in cmd/hearthgrid.
func TestWhatIsNotYetSetDiffersAsNone(t *testing.T) {
	stage := hamlet(nil)
	a, b := stage.begin(t), stage.begin(t)
	w := b.World()
	w.Ledger.Last = world.Farewell{Tick: 5, Cause: protocol.Starved}
	w.Ledger.Last.Name.Given = 1
	choice := w.Choices.At(w.People.At(0))
	choice.Chosen, choice.Scores[protocol.OptionHaul] = protocol.OptionHaul, 9
	before := map[string]string{}
	for d := range a.Differences(b.Game) {
		before[d.Field] = d.A
	}
	for _, field := range []string{"ledger.last.name.given", "ledger.last.cause", "choice.chosen"} {
		equal(t, field, before[field], "none")
	}
}

func TestTheDeclaredStateChangesOnlyWithTheFormat(t *testing.T) {
	w := hamlet(nil).begin(t).World()
	var lines []string
	for _, table := range w.ExportAll() {
		for _, c := range table.Columns {
			lines = append(lines, fmt.Sprintf("column %s.%s %s×%d", table.Name, c.Name, c.Type, c.Width))
		}
	}
	for purpose := range world.PurposeCount {
		lines = append(lines, fmt.Sprintf("purpose %d %v", purpose, purpose))
	}
	for name := (names.Name{}); name.Valid(); name.Given++ {
		lines = append(lines, fmt.Sprintf("given %d %v", name.Given, name.Given))
	}
	for name := (names.Name{}); name.Valid(); name.Family++ {
		lines = append(lines, fmt.Sprintf("family %d %v", name.Family, name.Family))
	}
	got := strings.Join(lines, "\n") + "\n"
	want, err := os.ReadFile(fmt.Sprintf("../saves/testdata/format%d.state", saves.Version))
	if err != nil {
		t.Fatalf("%v; for a new format it would hold:\n%s", err, got)
	}
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("this needs a new format, with a fixture:\n%s", diff)
	}
}
