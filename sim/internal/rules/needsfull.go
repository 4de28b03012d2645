package rules

import (
	"fmt"

	"hearthgrid/internal/ruleset"
	"hearthgrid/internal/tomlfile"
)

// blameRuleset returns err, which is what is wrong with the last of some layers over these rules. If those
// are classic and the layers are right under full, it returns just the first mistake, and says so.
func (r *Rules) blameRuleset(layers []Layer, err error) error {
	if r.RulesetName() != ruleset.Classic {
		return err
	}
	full, fullErr := Ruleset(ruleset.Full)
	if fullErr == nil {
		_, fullErr = full.With(layers)
	}
	if fullErr != nil {
		return err
	}
	return fmt.Errorf("%w; as written, this needs the ruleset full", tomlfile.Each(err)[0])
}
