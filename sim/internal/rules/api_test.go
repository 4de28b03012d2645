package rules_test

import (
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
	apirecord.Check(t, "rules", facts)
}
