// Package mayor is the built-in player. It sees a game only through snapshots, the catalog and
// previews, and changes it only by ordinary orders. It remembers nothing between turns, so it can take
// over any game, and plays on from a save as it would have without one.
//
// Each thing that it cares about is a concern, in a file of its own that registers it. The other files
// read the town and find room in it. It imports sim/protocol and internal/blueprint.
package mayor

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/sim/protocol"
)

// TurnEvery is the time from one turn to the next.
const TurnEvery = 10 * protocol.TicksPerSecond

const seldomEvery = 6 * TurnEvery

// Seat is all that the mayor has of a game.
type Seat interface {
	// Look returns the whole map as seen from afar. It is valid until the next call.
	Look() *protocol.Snapshot
	// Inspect returns the buildings, piles and stumps of an area as seen from near by, and nothing else.
	// It is valid until the next call.
	Inspect(protocol.Rect) *protocol.Snapshot
	// Preview says what an order would do.
	Preview(protocol.Command) protocol.Preview
	// Order gives an order, and returns why it was refused.
	Order(protocol.Command) error
}

// urgency ranks the concerns, the first first.
type urgency uint8

const (
	unblocking urgency = iota // Work that is already ordered cannot go on without it.
	vital                     // People would die or leave without it.
	supporting                // Growth depends on it. From here on, concerns wait while the builders are behind.
	growing
	improving
)

// concern is one thing that the mayor looks after.
type concern struct {
	name    string // breaks ties of urgency
	urgency urgency
	// seldom is for what can wait and is costly to look into. It is weighed only every seldomEvery.
	seldom bool
	// weigh returns what to do about it, or the zero plan if all is well. It must count what is
	// ordered but unfinished, or it will order the same again at the next turn.
	weigh func(*town) plan
}

var concerns []concern

// register adds a concern. It is called only from init functions.
func register(c concern) {
	concerns = append(concerns, c)
	slices.SortFunc(concerns, func(a, b concern) int { return cmp.Or(cmp.Compare(a.urgency, b.urgency), cmp.Compare(a.name, b.name)) })
}

// plan is a concern's answer. With no orders, why says what it is waiting for.
type plan struct {
	what, why string
	at        protocol.Tile
	orders    []protocol.Command
}

func wait(format string, args ...any) plan { return plan{why: fmt.Sprintf(format, args...)} }

// because gives the reason for a plan's orders. A plan with none keeps its own.
func (p plan) because(format string, args ...any) plan {
	if p.acts() {
		p.why = fmt.Sprintf(format, args...)
	}
	return p
}

func (p plan) acts() bool { return len(p.orders) > 0 }

// Turn looks at a game and gives whatever orders it calls for. It returns what was decided, in
// order, and what the mayor is then waiting for.
func Turn(seat Seat, catalog *protocol.Catalog) (decisions []protocol.Decision, waiting string) {
	for {
		t := survey(seat, catalog)
		if t.GameOver {
			return nil, ""
		}
		chosen := t.choose()
		if !chosen.acts() {
			return decisions, chosen.why
		}
		for _, order := range chosen.orders {
			if refusal := seat.Order(order); refusal != nil {
				return decisions, fmt.Sprintf("An order was refused: %v.", refusal)
			}
		}
		decisions = append(decisions, protocol.Decision{Tick: t.snapshot.Tick, What: chosen.what, Why: chosen.why, At: chosen.at})
		if int32(len(decisions)) >= decisionsPerTurn(t.People) {
			return decisions, ""
		}
	}
}

// decisionsPerTurn lets a city grow at the rate of a village, and still bounds the time of a turn.
func decisionsPerTurn(people int32) int32 { return min(1+people/1000, 12) }

// choose returns the most urgent plan that has orders, or else the most urgent wait.
func (t *town) choose() plan {
	var waiting plan
	for _, c := range concerns {
		if c.urgency >= supporting && t.buildersBehind() {
			return wait("Waiting for %s to be finished.", counted(t.sites, "building"))
		}
		if c.seldom && t.snapshot.Tick%seldomEvery != 0 {
			continue
		}
		p := c.weigh(t)
		if p.acts() {
			// An order that is refused now would be refused at every turn, and keep the other concerns waiting.
			refusal := t.seat.Preview(p.orders[0]).Refusal
			if refusal == "" {
				return p
			}
			p = wait("%s: %s.", p.what, refusal)
		}
		waiting.why = cmp.Or(waiting.why, p.why)
	}
	return waiting
}
