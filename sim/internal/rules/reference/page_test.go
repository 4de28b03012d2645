package main

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/internal/apirecord"
	"hearthgrid/sim/internal/rules"
)

func TestTheManualHasTheReferenceOfTodaysRules(t *testing.T) {
	want, err := page("..")
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("docs/rules.md is out of date; run go generate ./sim/internal/rules\n%s", diff)
	}
}

func TestTheReferenceNamesEveryKeyThatAFileCanSet(t *testing.T) {
	text, err := page("..")
	if err != nil {
		t.Fatal(err)
	}
	for _, fact := range apirecord.TOML[rules.Rules]("key") {
		path := strings.Trim(strings.Fields(fact)[1], ".*[]")
		name := path[strings.LastIndex(path, ".")+1:]
		if !strings.Contains(text, name+"` |") && !strings.Contains(text, name+"]") && !strings.Contains(text, name+".NAME]") {
			t.Errorf("the reference lacks %s", path)
		}
	}
}

func TestAKeyWithNoCommentIsRefused(t *testing.T) {
	if _, err := page(t.TempDir()); err == nil || !strings.Contains(err.Error(), "the key road_step needs a comment above People.RoadStep") {
		t.Errorf("got %v", err)
	}
}
