package panels

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAGoalOfFewLossesCountsThoseLost(t *testing.T) {
	s := villageScreen(t)
	s.state.Stats.Goals.Targets[0] = protocol.Target{Measure: protocol.MeasureLosses, Text: "Lose at most 12", Have: 3, Need: 12}
	s.look()
	s.expect("Lose at most 12 3 lost")
}
