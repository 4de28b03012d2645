package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// bathing adds a need and its service. Lines that follow it belong to the building.
const bathing = `
[needs.bathing]
span = 300
seek = 500
weight = 800
met_by = "service"
takes = 120

[comfort]
misery = 300

[[building]]
name = "bathhouse"
title = "Bathhouse"
shape = "room"
size = 4
labour = 300
serves = "bathing"
`

func bathMod(t *testing.T, keys string) string {
	return writeMod(t, map[string]string{"rules.toml": bathing + keys})
}

func TestTheReportSaysWhyPeopleLeft(t *testing.T) {
	run := []string{"run", "--size", "64", "--mod", bathMod(t, "category = 'Colony'\nseats = 4"), "--ticks", "3000", "--until", "departures.miserable > 0"}
	r := reportOf(t, run...)
	want := fmt.Sprintf(`\ndepartures +%d miserable \(a need long unmet, or no home\)\n`, r.People.Left)
	if text := succeed(t, run...); r.Departures["miserable"] != r.People.Left || !regexp.MustCompile(want).Match(text) {
		t.Errorf("the departures are %v, and the text is:\n%s", r.Departures, text)
	}
}

func TestTheCSVHasEachNeedsMeanAndUnmet(t *testing.T) {
	path := filepath.Join(t.TempDir(), "series.csv")
	r := reportOf(t, "run", "--size", "64", "--mod", bathMod(t, "category = 'Colony'\nseats = 4"), "--ticks", "9000", "--until", "any(needs, .unmet > 1)", "--csv", path)
	rows := must(csv.NewReader(bytes.NewReader(read(t, path))).ReadAll())
	if len(r.Needs) != 5 {
		t.Fatalf("the needs are %v", r.Needs)
	}
	for _, need := range r.Needs {
		for figure, want := range map[string]int32{"mean": int32(need.Mean), "unmet": need.Unmet} {
			column := slices.Index(rows[0], "needs."+need.Name+"."+figure)
			if last := rows[len(rows)-1]; column < 0 || last[column] != fmt.Sprint(want) {
				t.Errorf("the %s of %s is not %d in %v under %v", figure, need.Name, want, last, rows[0])
			}
		}
	}
}

func TestModCheckNotesLikelySlipsInABuilding(t *testing.T) {
	slips := bathMod(t, "category = 'Service'\nseats = 40")
	says(t, `building "bathhouse": its category "Service" is a page of its own in the build bar; did you mean "Services"?`, "mod", "check", slips)
	says(t, `building "bathhouse": its 40 seats are on a floor of 4 tiles`, "mod", "check", slips)
	for _, category := range []string{"Services", "colony", "Baths"} {
		if out := succeed(t, "mod", "check", bathMod(t, fmt.Sprintf("category = %q\nseats = 4", category))); bytes.Contains(out, []byte(`building "bathhouse"`)) {
			t.Errorf("in %s, it has a note:\n%s", category, out)
		}
	}
}

func TestModCheckPointsAServiceWithJobsToAmenities(t *testing.T) {
	modCheckFinds(t, bathMod(t, "category = 'Colony'\nseats = 4\njobs = 1"), "[[amenity]]", "findings 1\n")
}
