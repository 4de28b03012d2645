// Package mayor is the built-in player. It sees a game only through snapshots, the catalog and
// previews, and changes it only by ordinary orders. It remembers nothing between turns, so it can take
// over any game, and plays on from a save as it would have without one.
//
// Each thing that it cares about is a concern, in a file of its own that registers it. Package planning
// reads the town and finds room in it. It imports only that, sim/protocol and internal/blueprint.
package mayor

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

// TurnEvery is the time from one turn to the next.
const TurnEvery = 10 * protocol.TicksPerSecond

// improveEvery spaces out the concerns that can wait, which are costly to look into.
const improveEvery = 6 * TurnEvery

// urgency ranks the concerns, the first first.
type urgency uint8

const (
	unblocking urgency = iota // Work that is already ordered cannot go on without it.
	vital                     // People would die or leave without it.
	supporting                // Growth depends on it. From here on, concerns wait while the builders are behind.
	improving                 // It can wait, and is weighed only every improveEvery.
	growing                   // There is always more of this to do, so it comes last.
)

// concern is one thing that the mayor looks after.
type concern struct {
	name    string // breaks ties of urgency
	urgency urgency
	// weigh returns what to do about it, or the zero plan if all is well. It must count what is
	// ordered but unfinished, or it will order the same again at the next turn.
	weigh func(*town) planning.Plan
}

var concerns []concern

// register adds a concern. It is called only from init functions.
func register(c concern) {
	concerns = append(concerns, c)
	slices.SortFunc(concerns, func(a, b concern) int { return cmp.Or(cmp.Compare(a.urgency, b.urgency), cmp.Compare(a.name, b.name)) })
}

// Turn looks at a game and gives whatever orders it calls for. It returns what was decided, in
// order, and what the mayor is then waiting for.
func Turn(seat planning.Seat, catalog *protocol.Catalog) (decisions []protocol.Decision, waiting string) {
	for {
		t := &town{planning.Survey(seat, catalog)}
		if t.GameOver {
			return nil, ""
		}
		chosen := t.choose(seat)
		if !chosen.Acts() {
			return decisions, chosen.Why
		}
		for _, order := range chosen.Orders {
			if refusal := seat.Order(order); refusal != nil {
				return decisions, fmt.Sprintf("An order was refused: %v.", refusal)
			}
		}
		decisions = append(decisions, protocol.Decision{Tick: t.Snapshot.Tick, What: chosen.What, Why: chosen.Why, At: chosen.At})
		if int32(len(decisions)) >= decisionsPerTurn(t.People) {
			return decisions, ""
		}
	}
}

// decisionsPerTurn lets a city grow at the rate of a village, and still bounds the time of a turn.
func decisionsPerTurn(people int32) int32 { return min(1+people/1000, 12) }

// choose returns the most urgent plan that has orders, or else the most urgent wait.
func (t *town) choose(seat planning.Seat) planning.Plan {
	var waiting planning.Plan
	for _, c := range concerns {
		if c.urgency >= supporting && t.buildersBehind() {
			return planning.Wait("Waiting for %s to be finished.", counted(t.Sites, "building"))
		}
		if c.urgency == improving && t.Snapshot.Tick%improveEvery != 0 {
			continue
		}
		p := c.weigh(t)
		if p.Acts() {
			// An order that is refused now would be refused at every turn, and keep the other concerns waiting.
			refusal := seat.Preview(p.Orders[0]).Refusal
			if refusal == "" {
				return p
			}
			p = planning.Wait("%s: %s.", p.What, refusal)
		}
		waiting.Why = cmp.Or(waiting.Why, p.Why)
	}
	return waiting
}
