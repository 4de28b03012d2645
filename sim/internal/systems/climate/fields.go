package climate

import (
	"fmt"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func growthPercent(w *world.World) int32 {
	if today := Today(w); today.HasSeasons() {
		return w.Rules.Year.In(today.Season).GrowthPercent
	}
	return 100
}

// Dormant reports whether a kind of workplace yields nothing in this season.
func Dormant(w *world.World, kind *rules.Kind) bool { return kind.Seasonal && growthPercent(w) == 0 }

// Pace returns someone's pace of work at a place, once the season and any drought are allowed for.
func Pace(w *world.World, workplace world.Place, pace int32) int32 {
	if !w.KindOf(workplace).Seasonal {
		return pace
	}
	pace = pace * growthPercent(w) / 100
	if Dry(w) && !watered(w, w.Centre(workplace)) {
		pace = pace * droughtPercent(w) / 100
	}
	return min(max(pace, 1), world.FastestPace)
}

// droughtPercent returns what a drought leaves of the yield of a field far from water.
func droughtPercent(w *world.World) int32 { return 100 - w.Rules.Hazards.Drought.CutPercent }

func watered(w *world.World, t protocol.Tile) bool {
	return w.NearWater(t, nav.Tiles(w.Rules.Hazards.Drought.WaterReach)) || w.Piped(t)
}

// FoodSpan returns for how long the stock has to feed everyone, if it had to for some span while fields
// yielded all the year. It rises through autumn to cover the winter, and falls again as spring nears.
func FoodSpan(w *world.World, span protocol.Tick) protocol.Tick {
	today, barren := Today(w), protocol.Tick(0)
	switch {
	case w.Rules.Year.Winter.GrowthPercent > 0:
	case today.Season == protocol.Autumn:
		barren = today.Into
	case today.Season == protocol.Winter:
		barren = today.Length - today.Into
	}
	return max(span, barren+span/2)
}

// AppendFieldRows appends how the season and droughts bear on a kind of workplace in an area.
func AppendFieldRows(rows []protocol.Row, w *world.World, kind *rules.Kind, area protocol.Rect) []protocol.Row {
	if !kind.Seasonal {
		return rows
	}
	if today := Today(w); today.HasSeasons() {
		rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Label: "Growth in " + today.Season.String(), Text: fmt.Sprint(growthPercent(w), "%")})
	}
	if !w.Rules.Hazards.Has(protocol.Drought) {
		return rows
	}
	row := protocol.Row{Section: protocol.ConditionSection, Label: "In a drought", Text: "watered", Tone: protocol.GoodTone}
	if !watered(w, area.Centre()) {
		row.Text, row.Tone = fmt.Sprint(droughtPercent(w), "%, far from water"), protocol.NotableTone
	}
	if row.Tone == protocol.NotableTone && Dry(w) {
		row.Tone = protocol.BadTone
	}
	return append(rows, row)
}

var _ = overlays.DeclareRisk(overlays.Overlay{
	OverlayInfo: protocol.OverlayInfo{Name: "drought_risk", Title: "Drought", Meanings: [...]string{"Watered field", "Watered land", "Field that would wither"}},
	Offered:     func(r *rules.Rules) bool { return r.Hazards.Has(protocol.Drought) },
	GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
		place := w.Occupant(t)
		switch field := place != 0 && w.KindOf(place).Seasonal; {
		case field && watered(w, w.Centre(place)):
			return protocol.Slight
		case field:
			return protocol.Severe
		case place == 0 && w.Terrain.At(t) == protocol.Grass && watered(w, t):
			return protocol.Marked
		default:
			return protocol.Ungraded
		}
	},
})
