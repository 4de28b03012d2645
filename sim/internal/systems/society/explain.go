package society

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// grade is Severe for a happiness at which people leave, and Marked for one that draws less than half of
// the newcomers that it could.
func grade(r *rules.Rules, happiness protocol.Permille) protocol.Grade {
	switch {
	case happiness < r.Migration.LeaveBelow:
		return protocol.Severe
	case happiness < (r.Migration.NoneBelow+r.Migration.AllAbove)/2:
		return protocol.Marked
	default:
		return protocol.Slight
	}
}

var _ = overlays.Declare(overlays.Overlay{
	OverlayInfo: protocol.OverlayInfo{Name: "happiness", Title: "Happiness", Meanings: [...]string{"Happy homes", "Getting by", "Unhappy, and may leave"}},
	Offered:     func(r *rules.Rules) bool { return r.Happiness.InUse() },
	Variants:    amenityOverlays,
	GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
		sum, people := sumOverResidents(w, t, func(_ world.Person, mood *world.Mood) (protocol.Permille, bool) { return mood.Happiness, true })
		if people == 0 {
			return protocol.Ungraded
		}
		return grade(w.Rules, sum/people)
	},
})

// sumOverResidents adds up a figure for those who live on a tile and have one.
func sumOverResidents(w *world.World, t protocol.Tile, figure func(world.Person, *world.Mood) (protocol.Permille, bool)) (sum, people protocol.Permille) {
	home := w.Occupant(t)
	if home == 0 {
		return 0, 0
	}
	for _, p := range w.Homes.At(home) {
		if mood := w.Moods.Get(p); mood != nil {
			if n, counts := figure(p, mood); counts {
				sum, people = sum+n, people+1
			}
		}
	}
	return sum, people
}

func amenityOverlays(r *rules.Rules) (all []overlays.Overlay) {
	for i := range r.Amenities {
		a := &r.Amenities[i]
		all = append(all, overlays.Overlay{
			OverlayInfo: protocol.OverlayInfo{Name: OverlayOf(a), Title: a.Title, Meanings: [...]string{"Most have had it lately", "Some go without", "Most go without"}},
			GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
				served, people := sumOverResidents(w, t, func(p world.Person, mood *world.Mood) (protocol.Permille, bool) {
					return protocol.Permille(min(mood.Left[a.ID], 1)), a.IsFor(w.Identities.At(p).Stage)
				})
				switch {
				case people == 0:
					return protocol.Ungraded
				case 3*served >= 2*people:
					return protocol.Slight
				case 3*served >= people:
					return protocol.Marked
				default:
					return protocol.Severe
				}
			},
		})
	}
	return all
}

// OverlayOf returns the name of the overlay that shows who has an amenity.
func OverlayOf(a *rules.Amenity) string { return "amenity_" + a.Name }

// Tone returns the colour of someone's happiness.
func Tone(r *rules.Rules, happiness protocol.Permille) protocol.Tone {
	return [...]protocol.Tone{protocol.Slight: protocol.GoodTone, protocol.Marked: protocol.NotableTone, protocol.Severe: protocol.BadTone}[grade(r, happiness)]
}

// Parts returns a function that works out someone's parts of happiness, in the order of PartTitles. It takes
// the town as a whole to stay as it is now.
func Parts(w *world.World) func(world.Person) [mostParts]protocol.Points {
	town := circumstancesOf(w)
	return func(p world.Person) (all [mostParts]protocol.Points) {
		if w.Moods.Get(p) == nil {
			return all
		}
		return partsOf(w, p, &town)
	}
}

// AppendPersonRows appends someone's skill, their happiness with its parts, and their life story.
func AppendPersonRows(rows []protocol.Row, w *world.World, p world.Person) []protocol.Row {
	if mood := w.Moods.Get(p); mood != nil {
		if w.Rules.Skill.Practice > 0 {
			rows = append(rows, world.Gauge("Skill: "+skillTitle(mood.Skill), "icon_skill", mood.Skill, protocol.PlainTone))
		}
		if Unhappy(w, p) {
			rows = append(rows, protocol.Row{Section: protocol.StatusSection, Icon: "icon_happiness", Label: "Unhappy, and thinking of leaving", Tone: protocol.BadTone})
		}
		town := circumstancesOf(w)
		all := partsOf(w, p, &town)
		rows = append(rows, appeal.SumRow("Happiness", "icon_happiness", all.sum(), grade(w.Rules, all.sum())))
		for i, title := range PartTitles(w.Rules) {
			label := titleFor(i, title, all[i])
			if i >= FirstAddedPart(w.Rules) {
				label = addedLabel(w, p, i, &town)
			}
			rows = appeal.AppendPart(rows, label, all[i])
		}
	}
	return appendStory(rows, w, p)
}

func appendStory(rows []protocol.Row, w *world.World, p world.Person) []protocol.Row {
	life, who := w.Lives.Get(p), w.Identities.At(p)
	if life == nil {
		return rows
	}
	tell := func(day int, words string) {
		rows = append(rows, protocol.Row{Section: protocol.StorySection, Label: fmt.Sprintf("Day %d: %s", day, words)})
	}
	switch age := (who.Arrived - who.Born) / w.Rules.Life.Year; {
	case who.Born == who.Arrived:
		tell(who.Arrived.Day(), "born in "+w.TownName())
	case who.Arrived == 0:
		tell(1, fmt.Sprintf("was here from the start, aged %d", age))
	default:
		tell(who.Arrived.Day(), fmt.Sprintf("came to %s, aged %d", w.TownName(), age))
	}

	var passed []world.Milestone
	for m := range world.MilestoneCount {
		if life.Days[m] != 0 {
			passed = append(passed, m)
		}
	}
	slices.SortStableFunc(passed, func(a, b world.Milestone) int { return cmp.Compare(life.Days[a], life.Days[b]) })
	for _, m := range passed {
		tell(int(life.Days[m]), [world.MilestoneCount]string{
			world.Schooled: "first went to school", world.Hired: "found work at the " + w.Rules.Kinds[life.FirstJob].Noun(),
			world.Married: "married", world.BecameParent: "had a child", world.Mastered: "became a master of their trade",
			world.Recovered: "came through the sickness", world.LostHome: "lost their home", world.Widowed: "was widowed",
			world.Parted: "saw their partner leave the town",
		}[m])
	}
	return rows
}
