package society

import (
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// FirstAddedPart returns the index of the first part that the rules add. Those follow the amenities.
func FirstAddedPart(r *rules.Rules) int { return protocol.FirstAmenityPart + len(r.Amenities) }

// addedPart returns the rules of a part, or nil if it is built in or an amenity's.
func addedPart(r *rules.Rules, part int) *rules.Part {
	if i := part - FirstAddedPart(r); i >= 0 {
		return &r.AddedParts[i]
	}
	return nil
}

// WithReason returns the title of a part, and for an added one also when it counts.
func WithReason(r *rules.Rules, part int, title string) string {
	if added := addedPart(r, part); added != nil {
		return title + ", if " + added.Info.Reason
	}
	return title
}

// addedLabel words an added part for someone to whom it adds so much.
func addedLabel(w *world.World, p world.Person, part int, town *circumstances) string {
	i := part - FirstAddedPart(w.Rules)
	added := &w.Rules.AddedParts[i]
	if town.timely[i] && holdsFor(w, p, added) {
		return added.Info.Title + ": " + added.Info.Reason
	}
	return added.Info.Title + ": missed, unless " + added.Info.Reason
}

// isTimely reports whether it is the season of a part, and whether its hazard is under way.
func isTimely(w *world.World, part *rules.Part) bool {
	return (part.SeasonName == "" || climate.SeasonAt(w, w.Tick).ID == part.Season) &&
		(part.HazardName == "" || hazard.First(w, part.Hazard, hazard.UnderWay) != nil)
}

// fillAdded works out the added parts. Like an amenity, none is missed until someone has settled.
func fillAdded(added []protocol.Points, w *world.World, p world.Person, town *circumstances, settled bool) {
	for i := range w.Rules.AddedParts {
		switch part := &w.Rules.AddedParts[i]; {
		case !part.IsFor(w.Identities.At(p).Stage):
		case town.timely[i] && holdsFor(w, p, part):
			added[i] = part.Gives
		case settled:
			added[i] = part.Lacking(town.people)
		}
	}
}

// holdsFor reports whether someone meets those conditions of a part that differ from person to person.
func holdsFor(w *world.World, p world.Person, part *rules.Part) bool {
	home, job := w.Homes.Of(p), w.Jobs.Of(p)
	return (part.WorksAtName == "" || job != 0 && w.Buildings.At(job).Kind == part.WorksAt) &&
		(part.EatsName == "" || w.Moods.At(p).HasEatenLately(part.Eats)) &&
		(part.NeedName == "" || !isWanting(w, p, part.Need)) &&
		(part.NearGroundName == "" || home != 0 && isNearGround(w, w.Centre(home), part)) &&
		(part.NearName == "" || home != 0 && isNearBuilding(w, home, part))
}

func isNearGround(w *world.World, t protocol.Tile, part *rules.Part) bool {
	if part.NearAdded != nil {
		return w.NearAddedGround(part.NearAdded, t, nav.Tiles(part.Reach))
	}
	_, found := w.NearestGround(part.NearGround, t, nav.Tiles(part.Reach))
	return found
}

// isNearBuilding counts only a building that is in use, as appeal does, and never the home itself.
func isNearBuilding(w *world.World, home world.Place, part *rules.Part) bool {
	for place := range w.Offering(world.Noticed).Around(spatial.Query{From: w.Centre(home), Within: nav.Tiles(part.Reach)}) {
		b, lot := w.Buildings.At(place), w.Lots.Get(place)
		if place != home && b.Kind == part.Near && !b.Paused && !b.Unfunded && (lot == nil || lot.State == protocol.Developed) {
			return true
		}
	}
	return false
}
