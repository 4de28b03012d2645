package bench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	cleanMap      = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n"
	cleanScenario = "version 1\n0\tmy maps/a.map\t4\t2\t0\t0\t3\t0\t3.000\n"
)

// writeBenchmark returns the options that run the given texts.
func writeBenchmark(t *testing.T, mapText, scenarioText string) PathsOptions {
	t.Helper()
	folder := t.TempDir()
	options := PathsOptions{Map: filepath.Join(folder, "a.map"), Scenario: filepath.Join(folder, "a.scen")}
	for path, text := range map[string]string{options.Map: mapText, options.Scenario: scenarioText} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return options
}

func TestUntidyFilesReadLikeCleanOnes(t *testing.T) {
	for name, spoil := range map[string]func(string) string{
		"clean":           func(s string) string { return s },
		"byte order mark": func(s string) string { return "\ufeff" + s },
		"CRLF":            func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"blank lines":     func(s string) string { return s + "\n \r\n\n" },
		"no last newline": strings.TrimSpace,
	} {
		result, err := Paths(writeBenchmark(t, spoil(cleanMap), spoil(cleanScenario)))
		if diff := cmp.Diff([]PathsRoute{{Line: 2, Length: 3, published: 3}}, result.Routes, cmp.AllowUnexported(PathsRoute{})); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestBadFilesAreRefusedByLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, bad, want string }{
		{cleanMap, "", `a.map:1: expected a line like "type octile", but the file ends`},
		{"octile", "hex", `a.map:1: the type is "hex"`},
		{"height 2", "height", `a.map:2: expected a line like "height 256", but found "height"`},
		{"height 2", "height 0", `a.map:2: the height is "0"; it must be a whole number from 1 to 4096`},
		{"width 4", "width 99999999999", `a.map:3: the width is "99999999999"`},
		{".GS.", ".G?.", `a.map:5: column 3 is '?'`},
		{".GS.", ".GS", "a.map:5: the row has 3 tiles, but the width is 4"},
		{".GS.", strings.Repeat(".", 1<<20), "a.map:5: the line is over the limit of 16 KiB"},
		{"@OTW\n", "", "a.map:6: the file ends after 1 of the map's 2 rows"},
		{"@OTW\n", "@OTW\n\n....\n", "a.map:8: there are more rows than the height of 2"},
		{"version 1", "version 2", `a.scen:1: the version is "2"`},
		{cleanScenario, "version 1\n", "a.scen:2: the file ends before its first query"},
		{"my maps/a.map\t", "", "a.scen:2: found 8 of the 9 columns"},
		{"\t3\t", "\tthree\t", `a.scen:2: the goal x is "three"`},
		{"\t3\t", "\t-1\t", "a.scen:2: -1,0 is off the 4×2 map"},
		{"\t4\t", "\t8\t", "a.scen:2: the query is for a map of 8×2, but this one is 4×2"},
		{"3.000", "NaN", `a.scen:2: the length is "NaN"`},
	} {
		_, err := Paths(writeBenchmark(t, strings.Replace(cleanMap, c.old, c.bad, 1), strings.Replace(cleanScenario, c.old, c.bad, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	options := writeBenchmark(t, cleanMap, cleanScenario)
	if err := os.Truncate(options.Map, largestFile+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Paths(options); err == nil || !strings.Contains(err.Error(), "a.map: the file is over the limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}
