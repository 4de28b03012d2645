package hazard

import (
	"fmt"
	"iter"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// These are the risks from which a place counts as being at some risk, and at high risk.
const (
	someRisk protocol.Permille = 250
	HighRisk protocol.Permille = 500
)

// Due visits the finished buildings whose turn it is in this town step.
func Due(w *world.World) iter.Seq[world.Place] {
	return func(yield func(world.Place) bool) {
		for slot := int(w.Tick / world.TownStep % world.RoundSteps); slot < w.Places.Slots(); slot += world.RoundSteps {
			if place := w.Places.At(slot); w.Finished(place) && !yield(place) {
				return
			}
		}
	}
}

// Drift returns a risk after one Round of moving towards a target. It goes most of the way in the
// time that it builds in, so a change takes days to tell.
func Drift(risk, target protocol.Permille, builds protocol.Tick) protocol.Permille {
	rounds := protocol.Permille(max(builds/world.Round, 1))
	if target < risk {
		return risk - (risk-target+rounds-1)/rounds
	}
	return risk + (target-risk+rounds-1)/rounds
}

// Meanings is what the colours of an overlay of risk mean.
var Meanings = [...]string{"Low risk", "Some risk", "High risk"}

// Grade returns the colour of a risk.
func Grade(risk protocol.Permille) protocol.Grade {
	switch {
	case risk >= HighRisk:
		return protocol.Severe
	case risk >= someRisk:
		return protocol.Marked
	default:
		return protocol.Slight
	}
}

// Cause is one named part of a risk.
type Cause struct {
	Label  string
	Amount protocol.Permille // negative if it lowers the risk
}

// Sum returns the risk that some causes lead to.
func Sum(causes []Cause) (risk protocol.Permille) {
	for _, cause := range causes {
		risk += cause.Amount
	}
	return min(max(risk, 0), protocol.Full)
}

// noticeable is the least gap between a risk and the sum of its causes that the inspector explains.
const noticeable protocol.Permille = 20

// AppendRows appends the inspector's gauge for a risk, and a row for each of its causes.
func AppendRows(rows []protocol.Row, label, icon string, risk protocol.Permille, causes []Cause) []protocol.Row {
	tones := [...]protocol.Tone{protocol.Slight: protocol.GoodTone, protocol.Marked: protocol.NotableTone, protocol.Severe: protocol.BadTone}
	rows = append(rows, world.Gauge(label, icon, risk, tones[Grade(risk)]))
	if target := Sum(causes); max(target-risk, risk-target) >= noticeable {
		rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Label: "Within days it will be", Text: fmt.Sprint(target/10, "%")})
	}
	for _, cause := range causes {
		if percent := cause.Amount / 10; percent != 0 {
			rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Label: cause.Label, Text: fmt.Sprintf("%+d%%", percent)})
		}
	}
	return rows
}
