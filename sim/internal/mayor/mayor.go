// Package mayor is the built-in player. It sees a game only through snapshots, the catalog and
// previews, and changes it only by ordinary orders. It remembers nothing between turns, so it can take
// over any game, and plays on from a save as it would have without one.
//
// Each thing that it cares about is a concern, in a file of its own that registers it. Package planning
// reads the town and finds room in it. It imports only that, sim/protocol, internal/blueprint and internal/words.
package mayor

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

const (
	// turnEvery is the time from one regular turn to the next.
	turnEvery = 10 * protocol.TicksPerSecond
	// followUp is the time to an extra turn. A city's orders are spread out like this so that no one tick is long.
	followUp = turnEvery / 12
	// improveEvery spaces out the concerns that can wait, which are costly to look into.
	improveEvery = 6 * turnEvery
)

// Due reports whether the mayor has a turn at a tick, given the population and the tick of the game's
// last order. Each thousand people allow one more turn after a regular one, for as long as each ends in
// an order, so that a city grows at the rate of a village.
func Due(now, lastOrder protocol.Tick, people int32) bool {
	sinceRegular := now % turnEvery
	return sinceRegular == 0 || sinceRegular%followUp == 0 && lastOrder == now-followUp && sinceRegular/followUp <= protocol.Tick(people/1000)
}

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

// Turn looks at a game, and carries out the most urgent plan if there is one. Otherwise the decision is
// nil, and it says what it is waiting for.
func Turn(seat planning.Seat, catalog *protocol.Catalog) (decision *protocol.Decision, waiting string) {
	seat = planning.UsingStandIns(seat, catalog)
	t := &town{planning.Survey(seat, catalog)}
	if t.GameOver {
		return nil, ""
	}
	if t.inBulk() {
		t.Further = roomForQuarter
	}
	chosen := t.choose(seat)
	if !chosen.Acts() {
		return nil, chosen.Why
	}
	for _, order := range chosen.Orders {
		if refusal := seat.Order(order); refusal != nil {
			return nil, fmt.Sprintf("An order was refused: %v.", refusal)
		}
	}
	return &protocol.Decision{Tick: t.Snapshot.Tick, What: chosen.What, Why: chosen.Why, At: chosen.At}, ""
}

// choose returns the most urgent plan that has orders, or else the most urgent wait.
func (t *town) choose(seat planning.Seat) planning.Plan {
	var waiting planning.Plan
	for _, c := range concerns {
		if c.urgency >= supporting && t.buildersBehind() {
			return planning.Wait("Waiting for %s to be finished.", counted(t.Sites, "building"))
		}
		if c.urgency == improving && !t.improving() {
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
