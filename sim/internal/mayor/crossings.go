package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() {
	register(concern{name: "crossings", urgency: improving, weigh: weighCrossings})
}

// leastSaving is the steps that a bridge has to save.
const leastSaving = 70

// weighCrossings bridges water that lies between two streets, if the way round is long.
func weighCrossings(t *town) planning.Plan {
	if t.People < townFrom || t.streetsBehind() || t.inBulk() { // A quarter brings its own bridges.
		return planning.Plan{}
	}
	for _, gap := range t.Gaps() {
		if round := t.Walk(protocol.Square(gap.From, 1)).At(gap.To); round < planning.Far && round >= planning.Apart(gap.From, gap.To)+leastSaving {
			return planning.Plan{What: "Bridge", At: protocol.Span(gap.From, gap.To).Centre(), Orders: []protocol.Command{gap.Bridge}}.
				Because("It is %d tiles round to the street on the other bank, and %d across.", round, planning.Apart(gap.From, gap.To))
		}
	}
	return planning.Plan{}
}
