package render

import (
	"testing"

	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// paced is a Session that only has a speed.
type paced struct {
	Session
	speed  protocol.Speed
	shared bool
}

func (s *paced) SetSpeed(speed protocol.Speed) { s.speed = speed }

func (s *paced) Lacks(ability Ability) string {
	if s.shared && ability == Waiting {
		return "Others are playing."
	}
	return ""
}

func TestACardNeverHandsBackAGameAtFullSpeed(t *testing.T) {
	for name, c := range map[string]struct {
		shared, pausePressed bool
		after, resumed       protocol.Speed
	}{
		"play on":       {after: protocol.Normal},
		"the pause key": {pausePressed: true, after: protocol.Paused, resumed: protocol.Normal},
		"a shared game": {shared: true, pausePressed: true, after: protocol.FlatOut},
	} {
		session := &paced{speed: protocol.FlatOut, shared: c.shared}
		p := &play{session: session, speed: protocol.FlatOut, snapshot: &protocol.Snapshot{Pace: protocol.Pace{Speed: protocol.FlatOut}}}
		p.resumeSlowly()
		p.syncSpeed(true)
		if c.pausePressed {
			p.stayPaused()
			p.stayPaused() // The first press may come too soon to close the card.
		}
		p.syncSpeed(false)
		if session.speed != c.after {
			t.Errorf("%s: the speed is %d, want %d", name, session.speed, c.after)
		}
		p.SetSpeed(protocol.Paused)
		if session.speed != c.resumed {
			t.Errorf("%s: the pause key then gives %d, want %d", name, session.speed, c.resumed)
		}
	}
}

func TestASkippedOpeningCardDoesNotComeUp(t *testing.T) {
	for _, skip := range []bool{false, true} {
		catalog := &protocol.Catalog{Story: protocol.Story{Description: "A town by a river."}}
		p := &play{snapshot: &protocol.Snapshot{}, hud: panels.NewHUD(&ui.Context{}, nil, catalog, nil, nil)}
		if skip {
			p.skipCards()
		}
		p.noticeOccasion()
		if p.hud.HasCard() == skip {
			t.Errorf("skipping is %t, and a card waits: %t", skip, p.hud.HasCard())
		}
	}
}
