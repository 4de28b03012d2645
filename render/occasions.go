package render

import (
	"strings"

	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/sound"
)

// noticeOccasion sounds an occasion that has just come about, and slows the game for it. The HUD keeps its card.
func (p *play) noticeOccasion() {
	occasion := p.hud.Observe(p.snapshot)
	if occasion != panels.NoOccasion && occasion != panels.Opening {
		p.resumeSlowly()
	}
	switch occasion {
	case panels.Promotion:
		p.speaker.Play(sound.Milestone)
	case panels.Victory:
		p.speaker.Play(sound.Fanfare)
	case panels.Defeat:
		p.speaker.Play(sound.Lament)
	default:
	}
}

// skipCards drops every card, and any that this snapshot brings, before update can pause the game for one.
func (p *play) skipCards() {
	p.hud.Observe(p.snapshot)
	p.hud.DropCards()
}

// announceMilestone tells the player when a colony reaches one of the guide's ranks, in a game that has none of its own.
func (p *play) announceMilestone() {
	if rank, title := p.hud.Rank(); rank > p.rank && len(p.catalog.Ranks) == 0 && !p.snapshot.Timeline.Future {
		p.rank = rank
		p.toasts.Celebrate("Your colony has grown into a " + strings.ToLower(title) + "!")
		p.speaker.Play(sound.Milestone)
	}
}
