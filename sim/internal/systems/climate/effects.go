package climate

import (
	"cmp"

	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// addedHazards has a bit for each hazard that the rules add.
type addedHazards uint16

// The compiler refuses this if those hazards outgrow their bits.
const _ addedHazards = 1<<protocol.AddedHazardLimit - 1

func bitOf(added protocol.Hazard) addedHazards { return 1 << (added - protocol.HazardCount) }

// bears reports whether a drought or an added hazard is under way. A cold snap tells only on the Cold.
func bears(w *world.World, weather *rules.Weather) bool {
	now := state.In(w)
	return weather.Kind == protocol.Drought && now.Dry || weather.Kind >= protocol.HazardCount && now.Added&bitOf(weather.Kind) != 0
}

// Kindling returns the weather under way that most raises the risk and the spread of fire, or nil.
func Kindling(w *world.World) (worst *rules.Weather) {
	for i := range w.Rules.Hazards.Weathers {
		if weather := &w.Rules.Hazards.Weathers[i]; bears(w, weather) && (worst == nil || weather.FirePercent > worst.FirePercent) {
			worst = weather
		}
	}
	return worst
}

// forcedSky reports whether a hazard under way keeps the sky clear, and whether one keeps it from clearing.
func forcedSky(w *world.World) (dry, wet bool) {
	for i := range w.Rules.Hazards.Weathers {
		if weather := &w.Rules.Hazards.Weathers[i]; bears(w, weather) {
			dry, wet = dry || weather.Dry, wet || weather.Wet
		}
	}
	return dry, wet
}

// spoilsInADay returns the thousandths of a good that are lost in a day, with what any hazard under way adds.
func spoilsInADay(w *world.World, g protocol.GoodID) protocol.Permille {
	share := w.Rules.Goods[g].Spoils
	if state.In(w).Added == 0 {
		return share
	}
	for i := range w.Rules.Hazards.Weathers {
		if weather := &w.Rules.Hazards.Weathers[i]; bears(w, weather) {
			share += protocol.Permille(weather.Spoils[g])
		}
	}
	return min(share, protocol.Full)
}

// changedBy returns a season's cold as some weather leaves it. A cold spell out of season is as cold as winter.
func changedBy(w *world.World, cold int32, weather *rules.Weather) int32 {
	cold = min(cold*weather.ColdPercent/100, coldest)
	if weather.Chills {
		return max(cold, w.Rules.Year.Winter.ColdPercent)
	}
	return cold
}

func byDifficulty(w *world.World, cold int32) int32 {
	return min(cold*cmp.Or(w.Rules.Year.ColdPercent, 100)/100, coldest)
}

// WinterCold returns the mean and the worst Cold of what is left of this winter, or else of all the next. It allows for
// the hazards that the player has been told of.
func WinterCold(w *world.World) (mean, worst int32) {
	year := &w.Rules.Year
	_, into := position(w, w.Tick)
	yearBegan := w.Tick - into
	var lasts, ordinary, added int64
	for i := range year.Seasons {
		season := &year.Seasons[i]
		from, to := max(yearBegan+season.Begins, w.Tick), yearBegan+season.Ends()
		if season.Like != protocol.Winter || to <= from {
			continue
		}
		cold := byDifficulty(w, season.ColdPercent)
		lasts, ordinary, worst = lasts+int64(to-from), ordinary+int64(cold)*int64(to-from), max(worst, cold)
		for j := range w.Rules.Hazards.Weathers {
			weather := &w.Rules.Hazards.Weathers[j]
			threat := hazard.ThreatOf(w, weather.Kind)
			if overlap := min(threat.Ends, to) - max(threat.Begins, from); threat.Stage != protocol.NoThreat && overlap > 0 {
				bitter := byDifficulty(w, changedBy(w, season.ColdPercent, weather))
				added, worst = added+int64(bitter-cold)*int64(overlap), max(worst, bitter)
			}
		}
	}
	return int32(max(ordinary/lasts+added/lasts, 0)), worst
}

// strike starts the fires and the outbreaks with which some weather begins.
func strike(w *world.World, weather *rules.Weather) {
	hazard.Scatter(w, protocol.Fire, weather.Fires, func(place world.Place) bool { return hazard.CanCatchFire(w, place) })
	hazard.Scatter(w, protocol.Sickness, weather.Outbreaks, func(place world.Place) bool { return w.Offers(place, world.Dwelling) })
}
