package main

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// oddlyNamed has names that a spreadsheet, XML, a path or a terminal would each take for more than text.
const oddlyNamed = `ruleset = "full"
size = 64
rank = "village"
money = 77
goal = [{ people = 100, by_day = 1 }]
command = [
  { do = "rename", name = "=1+1,</a>../%s" },
  { do = "rename", person = 1, name = "Ann\u202Eevil" },
  { do = "set_tax", percent = 0 },
]
expect = [{ tick = 1, that = "name == person(1).name" }]
`

func writeOddlyNamed(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "odd.toml")
	if err := os.WriteFile(path, []byte(oddlyNamed), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheTownsFiguresAreInTheTextTheConditionsAndTheCSV(t *testing.T) {
	path, series := writeOddlyNamed(t), filepath.Join(t.TempDir(), "series.csv")
	out := succeed(t, "run", path, "--ticks", "9000", "--until", "goal == 'lost' && rank == 'village' && money == 77", "--csv", series, "--full")
	text := strings.Join(strings.Fields(string(out)), " ")
	for _, want := range []string{"(day 2)", "town =1+1,</a>../%s rank village happiness ", "money 77, with tax at 0%", "goal lost", `"Ann\u202eevil"`} {
		if !strings.Contains(text, want) {
			t.Errorf("the report lacks %s:\n%s", want, out)
		}
	}
	rows := must(csv.NewReader(bytes.NewReader(read(t, series))).ReadAll())
	for _, name := range []string{"people.happiness", "people.useful", "budget.tax_percent", "goods.ale.sold"} {
		if !slices.Contains(rows[0], name) {
			t.Errorf("the CSV lacks %s", name)
		}
	}
	if got := rows[1][slices.Index(rows[0], "money")]; got != "77" || bytes.Contains(read(t, series), []byte("=")) {
		t.Errorf("the CSV has %s coins, or has the town's name", got)
	}
	fail(t, `did you mean "village"`, "run", path, "--ticks", "1", "--until", "rank == 'vilage'")
	fail(t, `did you mean "won"`, "run", path, "--ticks", "1", "--until", "goal == 'wonn'")
	if classic := string(succeed(t, "run", "camp", "--ticks", "1")); strings.Contains(classic, "money") || strings.Contains(classic, "rank") {
		t.Errorf("a game without money or ranks reports:\n%s", classic)
	}
}

func TestATypedNameStaysTextInATestsResults(t *testing.T) {
	results := filepath.Join(t.TempDir(), "results.xml")
	out, err := program("test", writeOddlyNamed(t), "--junit", results, "--saves", t.TempDir()).Output()
	var parsed struct {
		Failure string `xml:"testsuite>testcase>failure"`
	}
	if err == nil || xml.Unmarshal(read(t, results), &parsed) != nil {
		t.Fatalf("the test passed, or its results are not XML:\n%s", read(t, results))
	}
	for _, text := range []string{string(out), parsed.Failure} {
		if !strings.Contains(text, `name = "=1+1,</a>../%s"`) || !strings.Contains(text, `"Ann\u202eevil"`) {
			t.Errorf("the names came out as:\n%s", text)
		}
	}
}
