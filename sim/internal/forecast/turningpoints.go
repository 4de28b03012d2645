package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// TurningPoints returns what of weight happens in the notes, in order. A shortage that was acute from the
// start is not among them.
func (n Notes) TurningPoints() []protocol.TurningPoint {
	points := slices.Concat(n.hazardPoints(), n.shortagePoints(), n.lossPoints(), n.progressPoints())
	slices.SortStableFunc(points, func(a, b protocol.TurningPoint) int { return cmp.Compare(a.Tick, b.Tick) })
	if end := slices.IndexFunc(points, func(p protocol.TurningPoint) bool { return p.Kind == protocol.ColonyEnds }); end >= 0 {
		return points[:end+1] // The weather goes on, but is nothing to anyone.
	}
	return points
}

func (n Notes) hazardPoints() (points []protocol.TurningPoint) {
	for _, e := range n.events {
		point := protocol.TurningPoint{Kind: protocol.HazardComes, Of: n.rules.Hazards.NameOf(e.Kind), Tick: e.Tick, Count: e.Struck, Lost: e.Lost, Located: e.Kind.HasPlace(), At: e.At}
		what := n.rules.Hazards.TitleOf(e.Kind)
		if e.building != "" {
			what += " at the " + e.building
		}
		point.Text = what + onDay(e.Tick)
		switch {
		case !e.Kind.HasPlace():
			point.Detail = fmt.Sprint("It lasts until day ", max(e.Until-1, e.Tick).Day())
		case e.Struck == 0: // A scenario's hazard has found nothing to strike.
			continue
		case e.Kind == protocol.Fire:
			point.Detail = words.Capitalised(catchFire.of(e.Struck)) + ", and " + burnDown.ofThem(e.Lost)
		default:
			point.Detail = words.Capitalised(fallSick.of(e.Struck)) + ", and " + die.ofThem(e.Lost)
		}
		points = append(points, point)
	}
	return points
}

func (n Notes) shortagePoints() (points []protocol.TurningPoint) {
	for of := range shortageCount {
		for i, s := range n.spells(of) {
			if i == 0 && n.first().shortages[of].acute {
				continue
			}
			said := shortageWords(of, s.good)
			point := protocol.TurningPoint{Kind: said.kind, Of: s.good, Tick: s.begins, Text: words.Capitalised(said.fails) + onDay(s.begins)}
			if s.brief {
				point.Brief, point.Text = true, words.Capitalised(said.short)+forSpan(s.lasts)+onDay(s.begins)
			}
			if s.buildings > 0 {
				point.Count, point.Located, point.At, point.Detail = s.buildings, true, s.at, words.Capitalised(goWithout.of(s.buildings))
			}
			points = append(points, point)
		}
	}
	return points
}

func (n Notes) lossPoints() (points []protocol.TurningPoint) {
	for _, wave := range n.waves() {
		if n.negligible(wave.cause, wave.count) {
			continue
		}
		point := protocol.TurningPoint{Kind: protocol.PeopleDie, Of: wave.reason.String(), Tick: wave.tick, Count: wave.count, Located: true, At: wave.at}
		if wave.reason.IsDeparture() {
			point.Kind = protocol.PeopleLeave
		}
		when := onDay(wave.tick)
		if wave.count > 1 {
			when = fmt.Sprint(" from day ", wave.tick.Day())
		}
		point.Text = words.Capitalised(fateOf(n.rules, wave.cause).of(wave.count)) + when
		points = append(points, point)
	}
	return points
}

// milestone is something that happens at most once in a game.
type milestone struct {
	kind    protocol.TurningKind
	of      string
	happens string
	not     string // what is said where it does not happen
	holds   func(*sample) bool
}

var ending = milestone{protocol.ColonyEnds, "", "the colony is lost", "the colony lives on", func(s *sample) bool { return s.ended }}

// milestones returns all but the ending.
func (n Notes) milestones() (all []milestone) {
	for rank, info := range n.rules.Ranks {
		all = append(all, milestone{
			protocol.RankReached, info.Name, "the town becomes " + info.WithArticle(), "the town is no " + strings.ToLower(info.Title),
			func(s *sample) bool { return int(s.rank) >= rank },
		})
	}
	return append(all,
		milestone{protocol.GoalsWon, "", "the game is won", "the game is not won", func(s *sample) bool { return s.outcome == protocol.Won }},
		milestone{protocol.GoalsLost, "", "the scenario is lost", "the scenario is not lost", func(s *sample) bool { return s.outcome == protocol.Lost && !s.ended }},
	)
}

func (n Notes) progressPoints() (points []protocol.TurningPoint) {
	for _, m := range append(n.milestones(), ending) {
		if tick, found := n.reaches(m.holds); found {
			points = append(points, protocol.TurningPoint{Kind: m.kind, Of: m.of, Tick: tick, Text: words.Capitalised(m.happens) + onDay(tick)})
		}
	}
	return points
}
