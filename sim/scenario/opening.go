package scenario

import (
	"fmt"
	"strings"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/systems/progress"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/protocol"
)

// latestOpening is a hundred days, all of which are played while the player waits for the window.
const latestOpening = 100 * protocol.TicksPerDay

// opening reads what a player is told and given at the start, and what is asked of them.
func (r *reader) opening(doc *document, setup *sim.Setup) {
	setup.Story = protocol.Story{Title: strings.TrimSpace(doc.Title), Description: passage(doc.Description), Won: passage(doc.Won), Lost: passage(doc.Lost)}
	r.fail("title", progress.CheckStory(protocol.Story{Title: setup.Story.Title}))
	r.fail("description", progress.CheckStory(protocol.Story{Description: setup.Story.Description}))
	r.fail("won", progress.CheckStory(protocol.Story{Won: setup.Story.Won}))
	r.fail("lost", progress.CheckStory(protocol.Story{Lost: setup.Story.Lost}))

	setup.Rank, setup.Money = doc.Rank, doc.Money
	_, err := r.rules.OptionalRank(doc.Rank)
	r.fail("rank", err)
	switch {
	case doc.Money == nil:
	case !r.rules.Money.InUse():
		r.fail("money", treasury.ErrNoMoney)
	case *doc.Money < 0 || *doc.Money > treasury.MostMoney:
		r.fail("money", fmt.Errorf("money is %d; it must be from 0 to %d", *doc.Money, treasury.MostMoney))
	}

	if doc.OpensAt < 0 || doc.OpensAt > latestOpening {
		r.fail("opens_at", fmt.Errorf("opens_at is %d; it must be from 0 to %d", doc.OpensAt, latestOpening))
	}
	for i, g := range doc.Goals {
		setup.Goals = append(setup.Goals, r.goals(fmt.Sprint("goal.", i), g)...)
	}
}

// passage gives a text the same line ends whatever system it was written on, since it is part of the game's state.
func passage(typed string) string {
	return strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n"))
}
