package render

import (
	"strings"

	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/sound"
	"hearthgrid/sim/protocol"
)

// readNews shows and sounds what is new in the snapshot.
func (p *play) readNews() {
	s := p.snapshot
	news := s.Notices.Since(p.notices, nil)
	for _, notice := range news {
		p.toasts.Add(notice)
		p.sound(notice)
	}
	p.toasts.Miss(int(s.Notices.Next-p.notices) - len(news))
	imperilled := len(s.Alerts) > 0 && s.Alerts[0].Kind.Grave()
	if imperilled && !p.imperilled {
		p.speaker.Play(sound.Alarm)
	}
	if p.imperilled = imperilled; s.Stats.GameOver && !p.over {
		*p.toasts = panels.Toasts{} // the ending tells it all
	}
	p.notices, p.over, p.mourned = s.Notices.Next, s.Stats.GameOver, p.mourned && s.Timeline.Lost
}

// sound takes bad news with no place on the map as an answer to the player.
func (p *play) sound(notice protocol.Notice) {
	switch {
	case notice.Bad && notice.Located:
		p.speaker.Play(sound.Alarm)
	case notice.Bad:
		p.speaker.Play(sound.Refusal)
	case notice.Located && !notice.Death:
		p.speaker.Play(sound.GoodNews)
	}
}

// celebrate marks a new milestone.
func (p *play) celebrate() {
	if rank := p.hud.Rank(); rank > p.rank {
		p.rank = rank
		p.toasts.Celebrate("Your colony has grown into a " + strings.ToLower(rank.String()) + "!")
		p.speaker.Play(sound.Milestone)
	}
}
