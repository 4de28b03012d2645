package panels

import (
	"slices"
	"testing"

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
