package climate

import (
	"fmt"
	"strings"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func growthPercent(w *world.World) int32 {
	if season := SeasonAt(w, w.Tick); season != nil {
		return season.GrowthPercent
	}
	return 100
}

// Dormant reports whether a kind of workplace yields nothing in this season.
func Dormant(w *world.World, kind *rules.Kind) bool { return kind.Seasonal && growthPercent(w) == 0 }

// Pace returns someone's pace of work at a place, once the season and any bad weather are allowed for.
func Pace(w *world.World, workplace world.Place, pace int32) int32 {
	if !w.KindOf(workplace).Seasonal {
		return pace
	}
	pace = pace * growthPercent(w) / 100
	for i := range w.Rules.Hazards.Weathers {
		if weather := &w.Rules.Hazards.Weathers[i]; bears(w, weather) && !spares(w, weather, w.Centre(workplace)) {
			pace = pace * (100 - weather.CutPercent) / 100
		}
	}
	return min(max(pace, 1), world.FastestPace)
}

// spares reports whether a field is near enough to water to yield as ever in some weather.
func spares(w *world.World, weather *rules.Weather, t protocol.Tile) bool {
	return weather.WaterSpares && (w.NearWater(t, nav.Tiles(weather.WaterReach)) || w.Piped(t))
}

func watered(w *world.World, t protocol.Tile) bool {
	return spares(w, w.Rules.Hazards.WeatherOf(protocol.Drought), t)
}

// FoodSpan returns for how long the stock has to feed everyone, if it had to for some span while fields
// yielded all the year. It rises through autumn to cover the winter, and falls again as spring nears.
func FoodSpan(w *world.World, span protocol.Tick) protocol.Tick {
	today, barren := Today(w), protocol.Tick(0)
	switch today.Season {
	case protocol.Autumn:
		barren = w.Rules.Year.BarrenWinter(0) * today.Into / today.Length
	case protocol.Winter:
		barren = w.Rules.Year.BarrenWinter(today.Into)
	default:
	}
	return max(span, barren+span/2)
}

// AppendFieldRows appends how the season and bad weather bear on a kind of workplace in an area.
func AppendFieldRows(rows []protocol.Row, w *world.World, kind *rules.Kind, area protocol.Rect) []protocol.Row {
	if !kind.Seasonal {
		return rows
	}
	if season := SeasonAt(w, w.Tick); season != nil {
		rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Label: "Growth in " + strings.ToLower(season.Title), Text: fmt.Sprint(season.GrowthPercent, "%")})
	}
	for i := range w.Rules.Hazards.Weathers {
		if weather := &w.Rules.Hazards.Weathers[i]; weather.Kind == protocol.Drought || weather.CutPercent > 0 {
			rows = append(rows, yieldRow(w, weather, area.Centre()))
		}
	}
	return rows
}

// yieldRow says what a field on a tile yields in some weather.
func yieldRow(w *world.World, weather *rules.Weather, t protocol.Tile) protocol.Row {
	row := protocol.Row{Section: protocol.ConditionSection, Label: "In a drought", Text: fmt.Sprint(100-weather.CutPercent, "%"), Tone: protocol.NotableTone}
	if weather.Kind != protocol.Drought {
		row.Label = "Yield in " + strings.ToLower(weather.Title)
	}
	if weather.WaterSpares {
		row.Text += ", far from water"
	}
	if spares(w, weather, t) {
		row.Text, row.Tone = "watered", protocol.GoodTone
	} else if bears(w, weather) {
		row.Tone = protocol.BadTone
	}
	return row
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
