package panels

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// ToggleNews opens or closes the log of notices.
func (h *HUD) ToggleNews() { h.toggleScreen(logScreen) }

// inHindsight turns the alarm of a trouble that is over into plain news, whose beginning is played again.
func (h *HUD) inHindsight(notice protocol.Notice) protocol.Notice {
	notice.Alarm = notice.Alarm && slices.ContainsFunc(h.s.Stats.Threats[:], func(threat protocol.Threat) bool {
		return threat.Stage == protocol.UnderWay && threat.Origin == notice.Origin.At
	})
	return notice
}
