package rules_test

import (
	"strings"
	"testing"

	"hearthgrid/internal/apirecord"
	"hearthgrid/sim/internal/rules"
)

func TestAPIOfTheRulesFile(t *testing.T) {
	facts, builtin := apirecord.TOML[rules.Rules]("key"), rules.Builtin()
	for _, good := range builtin.Goods {
		facts = append(facts, "good "+good.Name)
	}
	for _, kind := range builtin.Kinds {
		facts = append(facts, "building "+kind.Name)
	}
	for _, need := range builtin.NeedNames() {
		for _, fact := range facts {
			if rest, ofANeed := strings.CutPrefix(fact, "key .needs.*"); ofANeed {
				facts = append(facts, "key .needs."+need+rest)
			}
		}
		facts = append(facts, "key .needs."+need+" object")
	}
	facts = append(facts, "key .needs object") // A table of any names is still a table.
	apirecord.Check(t, "rules", facts)
}
