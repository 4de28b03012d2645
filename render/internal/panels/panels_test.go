package panels

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func TestTheSpeedReachedIsShownWhenItIsNotAsAsked(t *testing.T) {
	for pace, want := range map[protocol.Pace]string{
		{Speed: protocol.Faster, Reached: 9.9}:    "",
		{Speed: protocol.Faster, Reached: 3.33}:   "only 3.3×",
		{Speed: protocol.FlatOut, Reached: 412.4}: "at 412×",
		{Speed: protocol.FlatOut}:                 "",
		{Speed: protocol.Paused}:                  "Paused",
	} {
		if got := reached(pace); got != want {
			t.Errorf("%+v reads %q, want %q", pace, got, want)
		}
	}
}

func TestStockTargetsStepFromAnyValue(t *testing.T) {
	for _, c := range []struct{ from, down, up protocol.Amount }{
		{0, 0, 6}, {7, 6, 12}, {12, 6, 18}, {500_000, 100_000, protocol.NoTarget}, {999_999, 500_000, protocol.NoTarget}, {protocol.NoTarget, 500_000, protocol.NoTarget},
	} {
		if down, up := stepTarget(c.from, -1), stepTarget(c.from, 1); down != c.down || up != c.up {
			t.Errorf("%+v: got %d and %d", c, down, up)
		}
	}
}

func TestLargeNumbersReadWell(t *testing.T) {
	for n, want := range map[int32][2]string{
		0: {"0", "0"}, -9999: {"-9,999", "-9999"}, 10_000: {"10,000", "10k"}, -100_999: {"-100,999", "-100k"},
		999_999: {"999,999", "999k"}, 2_099_999: {"2,099,999", "2.0M"}, 20_388_000: {"20,388,000", "20M"}, 2e9: {"2,000,000,000", "2G"},
	} {
		if got := [2]string{number(n), abbreviated(n)}; got != want {
			t.Errorf("%d reads %q, want %q", n, got, want)
		}
	}
}

func TestAFloodOfNewsIsCountedAndLetsAnAnswerThrough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var toasts Toasts
		for i := range 100 {
			toasts.Add(protocol.Notice{Text: number(i), Located: true})
		}
		toasts.Say("Saved")
		time.Sleep(leastLife)
		toasts.Add(protocol.Notice{Text: "later", Located: true})
		var shown []string
		for _, message := range toasts.shown {
			shown = append(shown, message.Text)
		}
		if !slices.Equal(shown, []string{"2", "Saved", "later"}) || toasts.missed != 97 {
			t.Errorf("shows %q and %d more", shown, toasts.missed)
		}
	})
}

func TestEveryAlertAndReasonHasWords(t *testing.T) {
	if slices.Contains(advice[:], "") {
		t.Errorf("an alert has no advice: %q", advice)
	}
	for reason := range protocol.ReasonCount {
		if reason.String() == "" || reason.Text() == "" {
			t.Errorf("reason %d has no words", reason)
		}
	}
}

func TestAnAlertNamesItsGoods(t *testing.T) {
	catalog := &protocol.Catalog{Goods: []protocol.Good{{Name: "wood"}, {Name: "stone"}, {Name: "planks"}}}
	for want, alert := range map[string]protocol.Alert{
		"No room for wood (3)":           {Kind: protocol.AlertStorageFull, Count: 3, ByGood: protocol.Amounts{3}},
		"Short of stone, planks (2)":     {Kind: protocol.AlertNoSupplier, Count: 2, ByGood: protocol.Amounts{0, 1, 1}},
		"Short of wood, stone, etc. (3)": {Kind: protocol.AlertNoSupplier, Count: 3, ByGood: protocol.Amounts{1, 1, 1}},
		"No power (8)":                   {Kind: protocol.AlertNoPower, Count: 8},
		"Nothing grows food":             {Kind: protocol.AlertNoFarm, Count: 1},
	} {
		if got := alertText(&alert, catalog); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func larderOf(stats *protocol.Stats, alerts ...protocol.Alert) guide.Larder {
	return new(guide.Adviser).Advise(&protocol.Snapshot{Stats: *stats, Alerts: alerts}, &protocol.Catalog{}).Larder
}

func TestTheFoodBarShowsDaysWhateverTheRoom(t *testing.T) {
	stats := &protocol.Stats{Food: 147, FoodCapacity: 20_000, DaysOfFood: 3}
	if share, words := foodGauge(stats, larderOf(stats)); share != 0.5 || words != (ui.Line{Text: "3.0 days", Colour: ui.Good}) {
		t.Errorf("with a granary: %v, %+v", share, words)
	}
	if _, words := foodGauge(stats, larderOf(stats, protocol.Alert{Kind: protocol.AlertNoFarm, Count: 1})); words.Colour != ui.Bad {
		t.Errorf("with nothing growing: %+v", words)
	}
}

func TestAmountsAndTimesReadAsWords(t *testing.T) {
	got := []string{
		amountOf(1, "planks"), amountOf(2, "planks"), amountOf(1, "wood"), amountOf(1, "glass"),
		formatDuration(300), formatDuration(2100), formatDuration(3 * protocol.TicksPerDay),
	}
	if want := []string{"1 plank", "2 planks", "1 wood", "1 glass", "10 s", "1 min 10 s", "3.0 days"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnOrderNamesItsPieces(t *testing.T) {
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{{Title: "Road", Shape: protocol.ShapeTile}, {Zone: protocol.Residential}}}
	preview := &protocol.Preview{
		Order:  protocol.Command{Do: protocol.Place},
		Pieces: []protocol.Piece{{Allowed: true}, {Allowed: true}, {}, {Kind: 1, Allowed: true}},
	}
	if allowed, words := countPieces(preview, catalog); allowed != 3 || words != "1 lot and 2 road tiles" {
		t.Errorf("placing: %d, %q", allowed, words)
	}
	preview.Order.Do, preview.Razed = protocol.Bulldoze, 1
	if _, words := countPieces(preview, catalog); words != "1 building and 2 tiles or sites" {
		t.Errorf("demolishing: %q", words)
	}
}

func TestTheWindowLeavesOutCoordinates(t *testing.T) {
	for text, want := range map[string]string{
		"For tools, the toolmaker at 14, 1 waits for stone.":    "For tools, the toolmaker waits for stone.",
		"the order for 8 lots and 1,040 tiles of road at 20,4":  "the order for 8 lots and 1,040 tiles of road",
		"the demolition of an area of 30×12 at -2,4":            "the demolition of an area of 30×12",
		"the storage at 4,9 would block the power plant at 7,9": "the storage would block the power plant",
		"The work stops at 10,000":                              "The work stops at 10,000",
	} {
		if got := withoutCoordinates(text); got != want {
			t.Errorf("%q is shown as %q", text, got)
		}
	}
}
