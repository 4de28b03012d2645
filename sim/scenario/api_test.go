package scenario

import (
	"fmt"
	"strings"
	"testing"

	"hearthgrid/internal/apirecord"
	"hearthgrid/sim/protocol"
)

func TestAPIOfScenarioFiles(t *testing.T) {
	facts := apirecord.TOML[document]("key")
	for _, v := range verbs {
		facts = append(facts, fmt.Sprint("verb ", v.verb))
		for key := range strings.FieldsSeq(v.keys) {
			facts = append(facts, fmt.Sprintf("verb %s takes %s", v.verb, key))
		}
	}
	for subject, names := range map[string][]string{"built-in": Names(), "facing": protocol.FacingNames(), "need": protocol.NeedNames()} {
		for _, name := range names {
			facts = append(facts, subject+" "+name)
		}
	}
	apirecord.Check(t, "scenario", facts)
}
