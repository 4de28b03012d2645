package condition

import (
	"slices"
	"strings"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// vocabulary is all the keys that a map of the report can have, or all the codes that a string can be.
type vocabulary struct {
	what  string // what one of them is called in an error
	words []string
}

// vocabulariesOf returns those of a game, by path through the report. Every map needs one.
// A string that has none is free text.
func vocabulariesOf(game *sim.Game) map[string]vocabulary {
	catalog := game.Catalog()
	needs := wordsOf("need", catalog.Needs, func(n protocol.NeedInfo) string { return n.Name })
	goods := wordsOf("good", catalog.Goods, func(g protocol.Good) string { return g.Name })
	statuses := wordsOf("status", upTo(protocol.ReasonCount), protocol.Reason.String)
	states := wordsOf("state", upTo(protocol.Abandoned+1), protocol.LotState.String)
	states.words = append(states.words, "built", protocol.Burning.String(), protocol.Ruined.String())
	ranks := wordsOf("rank", catalog.Ranks, func(r protocol.RankInfo) string { return r.Name })
	if len(ranks.words) == 0 {
		ranks.words = []string{""}
	}
	seasons := wordsOf("season", catalog.Seasons, func(s protocol.SeasonInfo) string { return s.Name })
	if len(seasons.words) == 0 {
		seasons.words = protocol.SeasonNames()
	}
	hazards, grounds := protocol.HazardNames(), wordsOf("ground", upTo(protocol.GroundCount), groundCode)
	for _, added := range catalog.AddedHazards {
		hazards = append(hazards, added.Name)
	}
	for _, added := range catalog.AddedGrounds {
		grounds.words = append(grounds.words, added.Name)
	}
	departures := slices.DeleteFunc(upTo(protocol.ReasonCount), func(r protocol.Reason) bool { return !r.IsDeparture() })
	return map[string]vocabulary{
		"ruleset":          {"ruleset", ruleset.Names()},
		"calendar.season":  {"season", append(seasons.words, "")},
		"rank":             ranks,
		"goal":             wordsOf("goal", upTo(protocol.OutcomeCount), protocol.Outcome.String),
		"deaths":           wordsOf("cause of death", protocol.CausesOfDeath(), protocol.Reason.String),
		"departures":       wordsOf("cause of leaving", departures, protocol.Reason.String),
		"events.kind":      {"hazard", hazards},
		"goods":            goods,
		"goods.*.title":    wordsOf("title of a good", catalog.Goods, func(g protocol.Good) string { return g.Title }),
		"mods.name":        wordsOf("mod", game.Mods(), func(m state.Mod) string { return m.Name }),
		"rejected.do":      wordsOf("command", protocol.Verbs(), func(v protocol.Verb) string { return string(v) }),
		"buildings.kind":   wordsOf("kind", catalog.Kinds, func(k protocol.Kind) string { return k.Name }),
		"buildings.state":  states,
		"buildings.status": statuses,
		"buildings.stock":  goods,
		"buildings.least":  goods,
		"buildings.most":   goods,
		"persons.activity": wordsOf("activity", upTo(protocol.ActivityCount), protocol.Activity.String),
		"persons.status":   statuses,
		"persons.load":     goods,
		"persons.needs":    needs,
		"needs.name":       needs,
		"needs.title":      wordsOf("title of a need", catalog.Needs, func(n protocol.NeedInfo) string { return n.Title }),
		"piles.stock":      goods,
		groundAt:           grounds,
	}
}

func groundCode(g protocol.Ground) string {
	return strings.ReplaceAll(protocol.GroundNames()[g], " ", "_")
}

func wordsOf[T any](what string, items []T, word func(T) string) vocabulary {
	v := vocabulary{what: what}
	for _, item := range items {
		if !slices.Contains(v.words, word(item)) {
			v.words = append(v.words, word(item))
		}
	}
	return v
}

// upTo lists the values of an enumeration below its count.
func upTo[T ~uint8](count T) (values []T) {
	for value := range count {
		values = append(values, value)
	}
	return values
}
