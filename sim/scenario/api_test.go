package scenario

import (
	"fmt"
	"testing"

	"hearthgrid/internal/apirecord"
	"hearthgrid/sim/protocol"
)

func TestAPIOfScenarioFiles(t *testing.T) {
	facts := apirecord.TOMLOf(fileType, "key")
	for _, verb := range protocol.Verbs() {
		facts = append(facts, fmt.Sprint("verb ", verb))
		for _, key := range verb.Keys() {
			facts = append(facts, fmt.Sprintf("verb %s takes %s", verb, key))
		}
	}
	for subject, names := range map[string][]string{"built-in": Names(), "facing": protocol.FacingNames(), "need": protocol.NeedNames()} {
		for _, name := range names {
			facts = append(facts, subject+" "+name)
		}
	}
	apirecord.Check(t, "scenario", facts)
}
