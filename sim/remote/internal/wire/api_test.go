package wire

import (
	"reflect"
	"slices"
	"testing"

	"hearthgrid/internal/apirecord"
	"hearthgrid/sim/internal/notation"
)

func keyFacts[T any](subject string) []string { return keyFactsOf(reflect.TypeFor[T](), subject) }

func keyFactsOf(t reflect.Type, subject string) (facts []string) {
	for _, key := range keysOf(t) {
		if key != "" { // which is a type of protocol's, embedded
			facts = append(facts, subject+" has "+key)
		}
	}
	return facts
}

// The keys of protocol's own types are recorded with their tags, in go.txt.
func TestAPIOfEvents(t *testing.T) {
	facts := slices.Concat(
		keyFactsOf(notation.CommandType, "a command"), keyFacts[event[int]]("an event"), keyFacts[Refusal]("a refusal"), keyFacts[Speed]("a speed"), keyFacts[step]("a step"),
		keyFacts[Switch]("a switch"),
		keyFacts[rect]("an area"), keyFacts[person]("a person"), keyFacts[status]("a status"), keyFacts[splice[int]]("a splice"),
		keyFacts[world]("WorldSnapshot"), keyFacts[tile]("TileChanged"), keyFacts[people]("PeopleChanged"), keyFacts[buildings]("BuildingsChanged"),
		keyFacts[block]("BlockChanged"), keyFacts[history]("HistoryChanged"), keyFacts[sync]("Synced"), keyFacts[alerts]("AlertsChanged"),
		keyFacts[litter]("LitterChanged"), keyFacts[wires]("WiresChanged"), keyFacts[crowd]("CrowdChanged"), keyFacts[selection]("SelectionChanged"),
		keyFacts[caravans]("CaravansChanged"), keyFacts[caravan]("a caravan"),
	)
	for _, name := range allEvents() {
		facts = append(facts, "type "+string(name))
	}
	for what, names := range allNames(t) {
		for _, name := range names {
			facts = append(facts, what+" "+name)
		}
	}
	apirecord.Check(t, "events", facts)
}
