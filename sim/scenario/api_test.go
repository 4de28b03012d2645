package scenario

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearthgrid/internal/apirecord"
	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/protocol"
)

func TestAPIOfScenarioFiles(t *testing.T) {
	// The keys under [rules] are those of the rules file, which has a record of its own.
	facts := slices.DeleteFunc(apirecord.TOMLOf(fileType, "key"), func(fact string) bool { return strings.HasPrefix(fact, "key .rules.") })
	for _, verb := range protocol.Verbs() {
		facts = append(facts, fmt.Sprint("verb ", verb))
		for _, key := range verb.Keys() {
			facts = append(facts, fmt.Sprintf("verb %s takes %s", verb, key))
		}
	}
	for subject, names := range map[string][]string{"ruleset": ruleset.Names(), "built-in": Names(), "facing": protocol.FacingNames(), "need": protocol.NeedNames()} {
		for _, name := range names {
			facts = append(facts, subject+" "+name)
		}
	}
	apirecord.Check(t, "scenario", facts)
}
