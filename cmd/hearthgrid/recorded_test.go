package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim"
)

// recordedReport reads a fixture's report. The option compares every field that it
// recorded, and passes over only those that reports have gained since.
func recordedReport(t *testing.T, text []byte) (facts report, recordedFields cmp.Option) {
	t.Helper()
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	var tree any
	if err := strict.Decode(&facts); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &tree); err != nil {
		t.Fatal(err)
	}
	// Every format has had these, but leaves them out where they are empty.
	recorded := map[string]bool{".buildings.load": true, ".buildings.stock": true, ".persons.load": true}
	notePaths(recorded, "", tree)
	gained := func(path cmp.Path) bool {
		_, isField := path.Last().(cmp.StructField)
		return isField && !recorded[jsonPath(path)]
	}
	return facts, cmp.FilterPath(gained, cmp.Ignore())
}

// notePaths adds the path of every value in decoded JSON. The items of an array share its path.
func notePaths(paths map[string]bool, path string, value any) {
	paths[path] = true
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			notePaths(paths, path+"."+key, member)
		}
	case []any:
		for _, item := range value {
			notePaths(paths, path, item)
		}
	}
}

// jsonPath spells a path through a report as notePaths does.
func jsonPath(path cmp.Path) (spelt string) {
	for i, step := range path {
		switch step := step.(type) {
		case cmp.MapIndex:
			spelt += "." + step.Key().String()
		case cmp.StructField:
			tag := path.Index(i - 1).Type().Field(step.Index()).Tag.Get("json")
			if name, _, _ := strings.Cut(tag, ","); name != "" {
				spelt += "." + name
			}
		}
	}
	return spelt
}

func TestAFixturesReportIsComparedInEveryFieldThatItRecorded(t *testing.T) {
	text := []byte(`{"sites": 0, "people": {"alive": 2}, "goods": {"food": {"total": 1}}, "persons": [{"id": 1}]}`)
	for what, c := range map[string]struct {
		change  func(*report)
		noticed bool
	}{
		"a field gained since":    {func(r *report) { r.People.Meals, r.Hash, r.Persons[0].Age = 1, "a", 1 }, false},
		"a recorded zero":         {func(r *report) { r.Sites++ }, true},
		"a nested field":          {func(r *report) { r.People.Alive++ }, true},
		"a field of a list":       {func(r *report) { r.Persons[0].ID++ }, true},
		"a longer list":           {func(r *report) { r.Persons = append(r.Persons, r.Persons[0]) }, true},
		"another good":            {func(r *report) { r.Goods["wood"] = r.Goods["food"] }, true},
		"a good's total":          {func(r *report) { r.Goods["food"] = r.Goods["none"] }, true},
		"a load that was omitted": {func(r *report) { r.Persons[0].Load = sim.Stock{"food": 1} }, true},
	} {
		facts, recordedFields := recordedReport(t, text)
		changed := parseReport(t, text)
		c.change(&changed)
		if noticed := !cmp.Equal(facts, changed, recordedFields); noticed != c.noticed {
			t.Errorf("%s: noticed is %v", what, noticed)
		}
	}
}
