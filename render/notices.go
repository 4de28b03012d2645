package render

import (
	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/sound"
	"hearthgrid/sim/protocol"
)

// showNotices shows the snapshot's new notices and plays their sounds.
func (p *play) showNotices() {
	s := p.snapshot
	news := s.Notices.Since(p.notices, nil)
	for _, notice := range p.hud.ShowNews(p.toasts, s, news, int(s.Notices.Next-p.notices)-len(news)) {
		p.playNoticeSound(notice)
	}
	p.notices = s.Notices.Next
	p.sustainAmbience()
	if s.Timeline.Future { // Its notices are the present's, but its alerts and its ending have yet to come.
		p.toasts.ForgetAfter(s.Timeline.End)
		return
	}
	p.toasts.ForgetAfter(max(s.Timeline.End, s.Tick))
	graveAlert := len(s.Alerts) > 0 && s.Alerts[0].Kind.Grave()
	if graveAlert && !p.graveAlert && s.Alerts[0].Kind != protocol.AlertFire { // a fire has its bell
		p.speaker.Play(sound.Alarm)
	}
	p.graveAlert = graveAlert
	if s.Stats.GameOver && !p.gameOver {
		*p.toasts = panels.Toasts{} // the ending dialog replaces them
	}
	p.gameOver, p.endingDismissed = s.Stats.GameOver, p.endingDismissed && s.Timeline.Lost
}

// playNoticeSound plays a notice's sound. Bad news with no place on the map is taken to be a
// refusal of the player's order.
func (p *play) playNoticeSound(notice protocol.Notice) {
	switch {
	case notice.Alarm:
		p.speaker.Play(sound.Bell)
	case opensSeason(notice, p.snapshot):
		p.speaker.Play(sound.NewSeason)
	case notice.Bad && notice.Located:
		p.speaker.Play(sound.Alarm)
	case notice.Bad:
		p.speaker.Play(sound.Refusal)
	case notice.Located && !notice.Death:
		p.speaker.Play(sound.GoodNews)
	}
}

// opensSeason reports whether a notice is the one that comes as the present season begins.
func opensSeason(notice protocol.Notice, s *protocol.Snapshot) bool {
	date := s.Stats.Calendar
	since := notice.Tick - (s.Tick - date.Into)
	return date.HasSeasons() && !notice.Bad && !notice.Located && notice.Tick > 0 && since >= 0 && since < protocol.TicksPerSecond
}
