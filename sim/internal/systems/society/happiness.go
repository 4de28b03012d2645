package society

import (
	"cmp"
	"math/bits"
	"strings"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// The compiler refuses this if the parts outgrow the protocol's limit.
const _ uint = protocol.PartLimit - protocol.FirstAmenityPart - protocol.AmenityLimit

var partTitles = [protocol.FirstAmenityPart]string{"A place in the town", "Needs", "Varied diet", "A job", "The way to work", "Home and its appeal", "Tax", "Recent deaths", "A larger town's hopes"}

// lackTitles words the parts that someone goes without, where the usual title would mislead.
var lackTitles = map[int]string{protocol.NeedsPart: "Unmet needs", protocol.DietPart: "A dull diet", protocol.JobPart: "No job"}

// titleFor returns what a part is called for someone to whom it adds so much.
func titleFor(part int, title string, points protocol.Points) string {
	switch {
	case points >= 0:
		return title
	case part >= protocol.FirstAmenityPart:
		return "Goes without: " + strings.ToLower(title)
	default:
		return cmp.Or(lackTitles[part], title)
	}
}

// PartTitles returns the names of the parts of happiness under some rules, with those that they add last.
func PartTitles(r *rules.Rules) (titles []string) {
	if !r.Happiness.InUse() {
		return nil
	}
	titles = append(titles, partTitles[:]...)
	for i := range r.Amenities {
		titles = append(titles, r.Amenities[i].Title)
	}
	for i := range r.AddedParts {
		titles = append(titles, r.AddedParts[i].Info.Title)
	}
	return titles
}

// mostParts is how many parts there can be, the added ones included.
const mostParts = protocol.PartLimit + protocol.AddedPartLimit

type parts [mostParts]protocol.Points

func (p *parts) sum() protocol.Permille {
	var sum protocol.Points
	for _, part := range p {
		sum += part
	}
	return min(max(protocol.Permille(sum), 0), protocol.Full)
}

// circumstances is what is the same for everyone in the town.
type circumstances struct {
	people           int32
	allSettled       bool // Newcomers are taken to miss things already.
	tax, grief, size protocol.Points
	timely           [protocol.AddedPartLimit]bool // by added part: any season or hazard that it names is here
}

func circumstancesOf(w *world.World) circumstances {
	rule, people := &w.Rules.Happiness, int32(w.Identities.Len())
	var timely [protocol.AddedPartLimit]bool
	for i := range w.Rules.AddedParts {
		timely[i] = isTimely(w, &w.Rules.AddedParts[i])
	}
	return circumstances{
		timely: timely,
		people: people,
		tax:    -rule.PerTaxPercent * protocol.Points(treasury.FeltPercent(w)),
		grief:  -polls.In(w).Grief,
		size:   -rule.PerDoubling * protocol.Points(max(sixteenthsOfLog(people)-sixteenthsOfLog(rule.ModestUpTo), 0)) / 16,
	}
}

// sixteenthsOfLog returns about sixteen times the binary logarithm of a number.
func sixteenthsOfLog(n int32) int32 {
	n = max(n, 1)
	whole := int32(bits.Len32(uint32(n)) - 1)
	return 16*whole + int32(int64(n)*16>>whole) - 16
}

func partsOf(w *world.World, p world.Person, town *circumstances) (all parts) {
	rule, who, mood := &w.Rules.Happiness, w.Identities.At(p), w.Moods.At(p)
	all[protocol.BasePart], all[protocol.SizePart] = rule.Base, town.size
	all[protocol.NeedsPart], all[protocol.GriefPart] = needsPoints(w, p, town), min(town.grief, mourningPoints(w, p))
	all[protocol.HomePart] = -rule.Homeless
	home, job := w.Homes.Of(p), w.Jobs.Of(p)
	if home != 0 {
		all[protocol.HomePart] = (protocol.Points(appeal.Of(w, home)) - w.Rules.Appeal.Base) * protocol.Points(rule.AppealPercent) / 100
	}
	if who.Stage != protocol.Child {
		all[protocol.TaxPart] = town.tax
	}
	switch {
	case job != 0:
		all[protocol.JobPart] = rule.Job.Gives
	case who.Stage == protocol.Adult && w.Labours.At(p).Unhired == protocol.NoVacancy:
		all[protocol.JobPart] = rule.Job.Lacking(town.people)
	}
	if home != 0 && job != 0 {
		all[protocol.CommutePart] = -rule.PerTile * protocol.Points(max(int32(nav.Distance(w.Centre(home), w.Centre(job))/nav.Straight)-rule.ShortCommute, 0))
	}

	settled := town.allSettled || w.Tick-who.Arrived >= rule.Settling
	all[protocol.DietPart] = dietPoints(rule, mood, town, settled)
	for i := range w.Rules.Amenities {
		switch a := &w.Rules.Amenities[i]; {
		case !a.IsFor(who.Stage):
		case mood.Left[i] > 0:
			all[protocol.FirstAmenityPart+i] = a.Happy.Gives
		case settled:
			all[protocol.FirstAmenityPart+i] = a.Happy.Lacking(town.people)
		}
	}
	fillAdded(all[FirstAddedPart(w.Rules):], w, p, town, settled)
	return all
}

// isWanting reports whether someone cannot meet a need, or is desperate with it.
func isWanting(w *world.World, p world.Person, n protocol.Need) bool {
	return w.Needs.At(p).Unmet.Has(n) || w.Risen(p, n, protocol.Full)
}

func needsPoints(w *world.World, p world.Person, town *circumstances) (points protocol.Points) {
	rule, wanting := &w.Rules.Happiness.Needs, false
	for n := range w.Rules.NeedCount() {
		if isWanting(w, p, n) {
			points, wanting = points+rule.Lacking(town.people), true
		}
	}
	if wanting {
		return points
	}
	return rule.Gives
}

func dietPoints(rule *rules.Happiness, mood *world.Mood, town *circumstances, settled bool) protocol.Points {
	var foods protocol.Points
	for _, fresh := range mood.Fresh {
		foods += protocol.Points(min(fresh, 1))
	}
	if foods == 1 && settled {
		return rule.Diet.Lacking(town.people)
	}
	return rule.Diet.Gives * max(foods-1, 0)
}

func mourningPoints(w *world.World, p world.Person) protocol.Points {
	rule, life := &w.Rules.Happiness, w.Lives.Get(p)
	if life == nil || life.Days[world.Widowed] == 0 {
		return 0
	}
	since := max(w.Tick-protocol.Tick(life.Days[world.Widowed])*protocol.TicksPerDay, 0)
	return -rule.MostGrief * protocol.Points(protocol.Full-world.Share(since, rule.Mourning)) / protocol.Points(protocol.Full)
}
