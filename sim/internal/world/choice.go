package world

import (
	"cmp"
	"slices"

	"hearthgrid/sim/protocol"
)

// Choice records the scores behind a person's latest choice of task.
type Choice struct {
	Scores      [protocol.OptionCount]protocol.Score
	Chosen      protocol.Option
	Idle        protocol.Status // why there was no work for them
	AddedScores addedScores
}

// addedScores has the scores of the needs that the rules add.
type addedScores [protocol.NeedLimit - protocol.NeedCount]protocol.Score

// Score returns where the score of an option is kept.
func (c *Choice) Score(option protocol.Option) *protocol.Score {
	if option.ReplacesWork() {
		option = protocol.OptionWork
	}
	if option < protocol.OptionCount {
		return &c.Scores[option]
	}
	n, _ := option.Need()
	return &c.AddedScores[n-protocol.NeedCount]
}

var choiceComponent = Component[Person, Choice]{
	Name: "choice", Everyone: true, Rows: choiceRows,
	Check: func(w *World, _ Person, choice *Choice) error {
		n, forNeed := choice.Chosen.Need()
		return cmp.Or(
			Unless(w.ValidStatus(choice.Idle), "has an unknown reason"),
			Unless(choice.Chosen < protocol.OptionCount || choice.Chosen.ReplacesWork() || forNeed && n < w.Rules.NeedCount(), "has an unknown task"),
		)
	},
}

// choiceRows lists the options that were open at the last choice, with the needs first.
func choiceRows(w *World, p Person, choice *Choice, rows []protocol.Row) []protocol.Row {
	best := max(slices.Max(choice.Scores[:]), slices.Max(choice.AddedScores[:]))
	add := func(option protocol.Option, label string) {
		score, tone := *choice.Score(option), protocol.PlainTone
		if option == choice.Chosen {
			tone = protocol.NotableTone
		}
		if score > 0 {
			rows = append(rows, protocol.Row{
				Section: protocol.ChoiceSection, Form: protocol.RankedRow, Tone: tone,
				Label: label, Number: int64(score), Share: Share(protocol.Tick(score), protocol.Tick(best)),
			})
		}
	}
	for n := range w.Rules.NeedCount() {
		if action := w.Rules.Need(n).Action; w.Needs.At(p).Unmet.Has(n) {
			rows = append(rows, protocol.Row{Section: protocol.ChoiceSection, Label: action, Text: "nothing in reach", Tone: protocol.BadTone})
		} else {
			add(n.Option(), action)
		}
	}
	for option := protocol.OptionDeliver; option < protocol.OptionCount; option++ {
		if option == protocol.OptionWork && choice.Chosen.ReplacesWork() {
			add(choice.Chosen, choice.Chosen.Text())
		} else {
			add(option, option.Text())
		}
	}
	return rows
}
