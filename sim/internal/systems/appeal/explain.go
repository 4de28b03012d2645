package appeal

import (
	"fmt"
	"slices"

	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Overlay is the name of the overlay of appeal.
var Overlay = overlays.Declare(overlays.Overlay{
	OverlayInfo: protocol.OverlayInfo{Name: "appeal", Title: "Appeal", Meanings: [...]string{"High", "Ordinary", "Low"}},
	Offered:     func(r *rules.Rules) bool { return r.Appeal.InUse() },
	Costly:      true,
	GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
		switch place := w.Occupant(t); {
		case place != 0 && w.KindOf(place).HasAppeal():
			return grade(w.Rules, Of(w, place))
		case place != 0, w.Terrain.At(t) == protocol.Water:
			return protocol.Ungraded
		}
		// Most of a map is ordinary, and colouring that would hide it.
		if bare := grade(w.Rules, At(w, t)); bare != protocol.Marked {
			return bare
		}
		return protocol.Ungraded
	},
})

// grade is Slight from a quarter above the base, and Severe from an eighth below it.
func grade(r *rules.Rules, appeal protocol.Permille) protocol.Grade {
	switch base := protocol.Permille(r.Appeal.Base); {
	case appeal >= base+base/4:
		return protocol.Slight
	case appeal >= base-base/8:
		return protocol.Marked
	default:
		return protocol.Severe
	}
}

// SumRow returns the gauge that heads a list of named parts.
func SumRow(label, icon string, sum protocol.Permille, grade protocol.Grade) protocol.Row {
	tones := [...]protocol.Tone{protocol.Slight: protocol.GoodTone, protocol.Marked: protocol.NotableTone, protocol.Severe: protocol.BadTone}
	row := world.Gauge(label, icon, sum, tones[grade])
	row.Section = protocol.PartSection
	return row
}

// AppendPart appends the row for one named part of a sum, unless it rounds to nothing. Its Number is exact.
func AppendPart(rows []protocol.Row, title string, points protocol.Points) []protocol.Row {
	percent, tone := (points+5)/10, protocol.GoodTone
	if points < 0 {
		percent, tone = (points-5)/10, protocol.BadTone
	}
	if percent == 0 {
		return rows
	}
	return append(rows, protocol.Row{Section: protocol.PartSection, Label: title, Text: fmt.Sprintf("%+d%%", percent), Number: int64(points), Tone: tone})
}

func appendParts(rows []protocol.Row, r *rules.Rules, all *parts) []protocol.Row {
	rows = append(rows, SumRow("Appeal", "icon_appeal", all.sum(), grade(r, all.sum())))
	for i, title := range slices.Concat(partTitles[:], r.Appeal.Sources) {
		rows = AppendPart(rows, title, all[i])
	}
	return rows
}

// AppendRows appends a building's appeal with its parts, and what that means for a lot's level.
func AppendRows(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	rule, kind := &w.Rules.Appeal, w.KindOf(place)
	if !rule.InUse() || !kind.HasAppeal() {
		return rows
	}
	all := partsAt(w, w.Centre(place), nil)
	rows = appendParts(rows, w.Rules, &all)
	switch lot := w.Lots.Get(place); {
	case lot == nil:
	case Declining(w, place):
		left := max(rule.Declines-protocol.Tick(ratings.In(w).At(place).Low)*world.Round, 0)
		label := fmt.Sprintf("Loses a level in %s, unless its appeal reaches %d%%", world.Days(left), (kind.AppealFor(lot.Level)-protocol.Permille(rule.Slack)+9)/10)
		rows = append(rows, protocol.Row{Section: protocol.StatusSection, Icon: "icon_appeal", Label: label, Tone: protocol.BadTone})
	case lot.Level < kind.TopLevel && kind.AppealFor(lot.Level+1) > 0:
		rows = append(rows, protocol.Row{Section: protocol.PartSection, Label: fmt.Sprintf("Level %d needs", lot.Level+1), Text: fmt.Sprint((kind.AppealFor(lot.Level+1)+9)/10, "%")})
	}
	return rows
}
