package panels

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// Occasion is something that stops play for a card.
type Occasion uint8

// The occasions.
const (
	NoOccasion Occasion = iota
	Opening             // of a scenario
	Promotion
	Victory
	Defeat
)

var endings = [protocol.OutcomeCount]Occasion{protocol.Won: Victory, protocol.Lost: Defeat}

// card is an occasion that has yet to be dismissed.
type card struct {
	occasion Occasion
	from, to protocol.Rank // of a promotion
}

// occasions finds the occasions in a game's snapshots.
type occasions struct {
	begun   bool // The present has been seen, so rank and outcome are known.
	rank    protocol.Rank
	outcome protocol.Outcome
	waiting []card
}

// observe returns any occasion that has just come about. What a game had reached when it was opened is
// none, and nor is anything in its past. After a take-over, a rank can be reached for a second time.
func (o *occasions) observe(s *protocol.Snapshot, story *protocol.Story) (arisen Occasion) {
	if s.Timeline.Past {
		return NoOccasion
	}
	rank, outcome := s.Stats.Standing.Rank, s.Stats.Goals.Outcome
	if !o.begun && outcome == protocol.Open && story.Description != "" {
		arisen = o.add(card{occasion: Opening})
	}
	if o.begun && rank > o.rank {
		arisen = o.add(card{Promotion, o.rank, rank})
	}
	if o.begun && outcome != o.outcome && outcome != protocol.Open {
		arisen = o.add(card{occasion: endings[outcome]})
	}
	o.begun, o.rank, o.outcome = true, rank, outcome
	if s.Stats.GameOver { // The ending of the colony says it all.
		o.waiting = nil
		return NoOccasion
	}
	return arisen
}

// add queues a card. A server's game goes on behind a card, so one promotion may join another.
func (o *occasions) add(c card) Occasion {
	if i := slices.IndexFunc(o.waiting, func(old card) bool { return old.occasion == c.occasion }); i >= 0 {
		o.waiting[i].to = c.to
	} else {
		o.waiting = append(o.waiting, c)
	}
	return c.occasion
}

// recall brings back the opening of a scenario, or its ending if it has one.
func (o *occasions) recall(outcome protocol.Outcome) {
	o.add(card{occasion: max(endings[outcome], Opening)})
}

// Observe looks at each snapshot before Update does, and returns any occasion that has just come about.
func (h *HUD) Observe(s *protocol.Snapshot) Occasion { return h.occasions.observe(s, &h.catalog.Story) }

// DropCards closes the cards that wait, unanswered.
func (h *HUD) DropCards() { h.occasions.waiting, h.card = nil, cardLayout{} }

// HasCard reports whether an occasion's card is to be shown. It waits until the player has finished typing.
func (h *HUD) HasCard() bool { return len(h.occasions.waiting) > 0 && !h.Typing() }
