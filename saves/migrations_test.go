package saves

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

func TestTheMigrationsAreInOrderOfFormat(t *testing.T) {
	last := 1
	for _, step := range migrations {
		if step.format <= last || step.format > Version {
			t.Errorf("the migration to format %d follows that to %d, and the newest is %d", step.format, last, Version)
		}
		last = step.format
	}
}

func TestTheDigestsOfFormat2AreNamedAfterTheTablesOfItsState(t *testing.T) {
	record := must(Read("testdata/format2.hgsave")).Record
	names := convert(record.State, func(table state.Table) string { return table.Name })
	if diff := cmp.Diff(names, record.History.Tables); diff != "" || len(record.History.Digests[0].Sums) != len(names) {
		t.Errorf("%d sums for %d tables\n%s", len(record.History.Digests[0].Sums), len(names), diff)
	}
}

func TestEveryStoredMomentIsMigratedLikeTheState(t *testing.T) {
	suffix := func(text string) func(state.Image) (state.Image, error) {
		return func(image state.Image) (state.Image, error) {
			if len(image) == 0 || image[0].Name == "bad" {
				return image, errors.New("no such table")
			}
			image = slices.Clone(image)
			image[0].Name += text
			return image, nil
		}
	}
	steps := []migration{{format: 4, image: suffix("4")}, {format: 5, image: suffix("5")}, {format: 6}, {format: 9, image: suffix("9")}}
	record := sampleRecord()
	past := &record.History
	past.Archive = append(past.Archive, state.Moment{State: state.Image{{Name: "bad"}}})
	if err := migrateImages(steps, 4, record); err != nil {
		t.Fatal(err)
	}
	for i, image := range []state.Image{record.State, past.Start.State, past.Checkpoints[0].State, past.Archive[0].State} {
		if image[0].Name != "t59" {
			t.Errorf("image %d has the table %s, want t59", i, image[0].Name)
		}
	}
	if past.Archive[1].State != nil {
		t.Error("a moment that could not be migrated was kept as it was")
	}
	record.State = nil
	if err := migrateImages(steps, 4, record); err == nil || !strings.Contains(err.Error(), "format 5: no such table") {
		t.Errorf("a state that cannot be migrated gave %v", err)
	}
}

func TestAReadingStoresOnlyTheAmountsThatItNeeds(t *testing.T) {
	record := sampleRecord()
	_, found, _ := unpack(bytes.NewReader(must(encode(record))))
	past := storeHistory(record.History)
	if got := len(storeReading(loadReading(reading{Stock: []protocol.Amount{0, 7, 0, 0}})).Stock); got != 2 {
		t.Errorf("%d amounts are stored, want 2", got)
	}
	for amounts, opens := range map[int]bool{0: true, protocol.GoodLimit: true, protocol.GoodLimit + 1: false} {
		past.Readings[0].Stock = make([]protocol.Amount, amounts)
		if err := put(found, "history", past); err != nil {
			t.Fatal(err)
		}
		if _, err := decode(found); (err == nil) != opens {
			t.Errorf("%d amounts gave %v", amounts, err)
		}
	}
}
