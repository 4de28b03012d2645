package appeal

import (
	"fmt"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// mostPlanned is the most buildings of one order whose effect is worked out. A larger order is a district,
// whose neighbours are mostly its own lots.
const mostPlanned = 24

// Forecast adds to a preview the appeal of its first home or lot, and what it would do to that of its neighbours.
func Forecast(preview *protocol.Preview, w *world.World) {
	if !w.Rules.Appeal.InUse() || preview.Order.Do == protocol.Bulldoze {
		return
	}
	var more []planned
	var home *planned
	for _, piece := range preview.Pieces {
		building := planned{&w.Rules.Kinds[piece.Kind], piece.Area.Centre()}
		if piece.Allowed && (building.kind.Appeal.Adds != 0 || building.kind.Smoke > 0) {
			more = append(more, building)
		}
		if piece.Allowed && home == nil && building.kind.HasAppeal() {
			home = &building
		}
	}
	if len(more) <= mostPlanned {
		forecastNeighbours(preview, w, more)
	}
	if home != nil {
		all := partsAt(w, home.centre, more)
		preview.Rows = appendParts(preview.Rows, w.Rules, &all)
		if home.kind.Zone != protocol.NoZone {
			preview.Rows = append(preview.Rows, protocol.Row{Section: protocol.PartSection, Label: "Enough for level", Text: fmt.Sprint(levelAllowed(home.kind, all.sum()))})
		}
	}
}

// levelAllowed returns how high some appeal lets a kind of lot rise.
func levelAllowed(kind *rules.Kind, appeal protocol.Permille) (level protocol.Level) {
	for level < kind.TopLevel && kind.AppealFor(level+1) <= appeal {
		level++
	}
	return level
}

// tally counts the neighbours whose appeal would change one way.
type tally struct {
	places, levels int
	most           protocol.Points
}

func forecastNeighbours(preview *protocol.Preview, w *world.World, more []planned) {
	var better, worse tally
	seen := map[world.Place]bool{0: true}
	for _, building := range more {
		for t := range protocol.Square(building.centre, 1).Grow(max(building.kind.Appeal.Reach, building.kind.Smoke)).Tiles() {
			place := w.Occupant(t)
			if place == 0 || t != w.Centre(place) || seen[place] || !w.KindOf(place).HasAppeal() {
				continue
			}
			seen[place] = true
			all, kind := partsAt(w, t, more), w.KindOf(place)
			before, after := At(w, t), all.sum()
			change := protocol.Points(after - before)
			switch {
			case change > 0:
				better.add(change, levelAllowed(kind, after) > levelAllowed(kind, before))
			case change < 0:
				worse.add(-change, tooLow(w, place, after) && !tooLow(w, place, before))
			default:
				continue
			}
			preview.Effects = append(preview.Effects, protocol.Effect{Area: w.PlanOf(place).Area, Appeal: change})
		}
	}
	preview.Rows = better.appendRows(preview.Rows, "Raises", "Lots that could rise higher", protocol.GoodTone)
	preview.Rows = worse.appendRows(preview.Rows, "Lowers", "Lots that would lose a level", protocol.BadTone)
}

func (t *tally) add(change protocol.Points, changesLevel bool) {
	t.places, t.most = t.places+1, max(t.most, change)
	if changesLevel {
		t.levels++
	}
}

func (t *tally) appendRows(rows []protocol.Row, how, levels string, tone protocol.Tone) []protocol.Row {
	if t.places > 0 {
		label, text := fmt.Sprintf("%s the appeal of %d nearby", how, t.places), fmt.Sprintf("up to %d%%", (t.most+9)/10)
		rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Icon: "icon_appeal", Label: label, Text: text, Tone: tone})
	}
	if t.levels > 0 {
		rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: levels, Number: int64(t.levels), Tone: tone})
	}
	return rows
}
