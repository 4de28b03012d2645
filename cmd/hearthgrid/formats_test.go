package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/cmd/hearthgrid/internal/savediff"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func fixture(version int, extension string) string {
	return fmt.Sprint("../../saves/testdata/format", version, extension)
}

// The fixtures and their facts are never written again: see docs/save-format.md.
func TestTheFixtureOfEveryFormatOpensWholeMigratesAndPlaysOn(t *testing.T) {
	for version := 1; version <= saves.Version; version++ {
		save, folder := fixture(version, ".hgsave"), t.TempDir()
		facts, recordedFields := recordedReport(t, read(t, fixture(version, ".json")))
		if facts.FormatVersion != version {
			t.Fatalf("%s has the facts of format %d", save, facts.FormatVersion)
		}
		if diff := cmp.Diff(facts, reportOf(t, "inspect", save), recordedFields); diff != "" {
			t.Error(diff)
		}

		migrated, later := filepath.Join(folder, "migrated.hgsave"), filepath.Join(folder, "later.hgsave")
		succeed(t, "migrate", save, migrated)
		facts.FormatVersion = saves.Version
		if diff := cmp.Diff(facts, reportOf(t, "inspect", migrated), recordedFields); diff != "" {
			t.Error(diff)
		}
		if _, old, _ := savestore.Load(save); !cmp.Equal(old.Record.History, must(saves.Read(migrated)).Record.History) {
			t.Errorf("migrating %s changed its history", save)
		}
		says(t, "No differences", "diff", save, migrated)
		succeed(t, "verify", save)

		end := reportOf(t, "run", save, "--ticks", "14400", "--check", "--save", later)
		if end.People.Meals <= facts.People.Meals || end.People.Died > 2*facts.People.Died || len(end.Rejected) != len(facts.Rejected)+1 {
			t.Errorf("%s: two days on, with its last command refused, want a living colony; got %+v, refusing %+v", save, end.People, end.Rejected)
		}
		says(t, "Verified", "verify", later)
	}
}

func TestTheHistoryOfAnotherSimulationKeepsItsStoredMoments(t *testing.T) {
	old, folder := fixture(1, ".hgsave"), t.TempDir()
	migrated, later, early := filepath.Join(folder, "migrated.hgsave"), filepath.Join(folder, "later.hgsave"), filepath.Join(folder, "early.hgsave")
	says(t, "ticks 0 to 23111 were recorded by another version of the simulation (1; this is", "verify", old)
	fail(t, "another version of the simulation", "rewind", old, "--to", "100", "--save", early)

	succeed(t, "migrate", old, migrated)
	succeed(t, "run", migrated, "--ticks", "1000", "--save", later)
	says(t, "stored moments, at tick 0.\nVerified: ticks 23111 to 24111", "verify", later)
	fail(t, "These ticks can be reached: 0, 23111 to 24111", "rewind", later, "--to", "100", "--save", early)

	succeed(t, "rewind", later, "--to", "0", "--save", early)
	succeed(t, "run", early, "--ticks", "1000", "--check", "--save", later)
	if out := string(succeed(t, "verify", later)); !strings.HasPrefix(out, "Verified: ticks 0 to 1000") {
		t.Errorf("played again from its start, it gives %s", out)
	}
}

// numbered lists the constants that saves hold by number.
func numbered() (lines []string) {
	for r := range protocol.ReasonCount {
		lines = append(lines, fmt.Sprintf("reason %d %v", r, r))
	}
	for i, name := range protocol.GroundNames() {
		lines = append(lines, fmt.Sprintf("ground %d %s", i, name))
	}
	return append(lines,
		fmt.Sprintf("stage %d", []protocol.Stage{protocol.Child, protocol.Adult, protocol.Retired}),
		fmt.Sprintf("lot state %d", []protocol.LotState{protocol.Undeveloped, protocol.UnderConstruction, protocol.Developed, protocol.Abandoned}),
		fmt.Sprintf("facing %d", []protocol.Facing{protocol.South, protocol.West, protocol.North, protocol.East}),
		fmt.Sprintf("need %d", []protocol.Need{protocol.Hunger, protocol.Thirst, protocol.Sleep, protocol.Fun}),
		fmt.Sprintf("option %d", []protocol.Option{protocol.OptionDeliver, protocol.OptionWork, protocol.OptionBuild, protocol.OptionHaul, protocol.OptionWander}),
		fmt.Sprintf("cover %d", []protocol.Cover{protocol.CoverHomes, protocol.CoverShops, protocol.CoverWorks, protocol.CoverFields, protocol.CoverOther}),
		fmt.Sprintf("line %d", []protocol.Line{protocol.Taxes, protocol.Exports, protocol.Contracts, protocol.Upkeep, protocol.Imports, protocol.Works}),
		fmt.Sprintf("outcome %d", []protocol.Outcome{protocol.Open, protocol.Won, protocol.Lost}),
		fmt.Sprintf("measure %d", []protocol.Measure{
			protocol.MeasurePeople, protocol.MeasureMoney, protocol.MeasureHappiness, protocol.MeasureRank, protocol.MeasureStock, protocol.MeasureMade,
			protocol.MeasureBuildings, protocol.MeasureExports, protocol.MeasureWinters, protocol.MeasureTallLots, protocol.MeasureLosses,
		}),
	)
}

func TestTheStoredShapeChangesOnlyWithTheVersion(t *testing.T) {
	record := must(sim.New(sim.Setup{Size: 64})).Record()
	lines, seen := numbered(), map[string]bool{}
	for _, table := range record.State {
		for _, c := range table.Columns {
			lines = append(lines, fmt.Sprintf("column %s.%s %s×%d", table.Name, c.Name, c.Type, c.Width))
		}
	}
	for _, s := range savediff.Settings(record.Rules) {
		parts := strings.Split(s.Key, ".")
		if parts[0] == "good" || parts[0] == "building" { // their names are data
			parts[1] = "*"
		}
		if key := strings.Join(parts, "."); !seen[key] {
			lines, seen[key] = append(lines, "rule "+key), true
		}
	}
	got := strings.Join(lines, "\n") + "\n"
	want, err := os.ReadFile(fixture(saves.Version, ".shape"))
	if err != nil {
		t.Fatalf("%v; for a new format it would hold:\n%s", err, got)
	}
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("this needs a new format, with a fixture:\n%s", diff)
	}
}

func TestDiffOfTwoMomentsNamesOnlyTheCommandsGivenBetweenThem(t *testing.T) {
	folder := t.TempDir()
	scenario, early, late := filepath.Join(folder, "a.toml"), filepath.Join(folder, "early.hgsave"), filepath.Join(folder, "late.hgsave")
	if err := os.WriteFile(scenario, []byte(`size = 64
command = [
  { tick = 1, do = "place", kind = "road", x = 30, y = 36, to_x = 33 },
  { tick = 2, do = "set_stock_target", good = "wood", amount = 0 },
  { tick = 50, do = "auto_place", kind = "well" },
  { tick = 60, do = "undo" },
]`), 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, "run", scenario, "--ticks", "0", "--save", early)
	succeed(t, "run", scenario, "--ticks", "10", "--save", late)
	finds(t, `(?s)^tick.value: 0 → 10\n.*\n`+
		`command to come 1: tick 1 place kind=road x=30 y=36 to_x=33 to_y=36 facing=south → absent\n`+
		`command to come 2: tick 2 set_stock_target good=wood amount=0 → absent\n\nDifferences`, "diff", early, late)
	fail(t, "a scenario has to be run and saved first", "diff", scenario, late)
}
