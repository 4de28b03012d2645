package panels

import (
	"slices"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAClickOnTheGuideGivesItsOrderOrOpensItsSheet(t *testing.T) {
	s := villageScreen(t)
	s.settings.Guide, s.state.Alerts = true, []protocol.Alert{{Kind: protocol.AlertMoneyLow, Count: 1}}
	s.click("Set tax to 15%")
	if want := []protocol.Command{{Do: protocol.SetTax, Percent: 15}}; !slices.Equal(s.sent, want) {
		t.Errorf("sent %+v, want %+v", s.sent, want)
	}
	s.click("Open Budget")
	s.expect("Balance in a day -60")
	s.expectNo("Open Budget")
}

func TestTheGuideShowsWhatTheNextRankTakesBesidesPeople(t *testing.T) {
	s := villageScreen(t)
	s.state.Stats.Standing.Next[1] = protocol.Target{Measure: protocol.MeasureExports, Text: "Earn 100 coins", Have: 35, Need: 100}
	s.settings.Guide, s.state.Stats.Beds = true, 40
	s.look()
	s.expect("Next: Market town", "30 of 60 people", "Earn 100 coins 35/100")
}
