package rules

import (
	_ "embed"
	"slices"
	"sync"

	"hearthgrid/internal/ruleset"
)

//go:embed full.toml
var fullLayer []byte

//go:embed townlife.toml
var townLifeLayer []byte

// rulesets gives the rules of each name in package ruleset.
var rulesets = map[string]func() (*Rules, error){
	ruleset.Classic: func() (*Rules, error) { return Builtin(), nil },
	ruleset.Full:    sync.OnceValues(func() (*Rules, error) { return NewRuleset(ruleset.Full, fullLayer, townLifeLayer) }),
}

// Ruleset returns the rules of a ruleset. The empty name is classic.
func Ruleset(typed string) (*Rules, error) {
	name, err := ruleset.Choose(typed)
	if err != nil {
		return nil, err
	}
	return rulesets[name]()
}

// NewRuleset lays a ruleset's texts over the built-in rules.
func NewRuleset(name string, texts ...[]byte) (*Rules, error) {
	var layers []Layer
	for _, text := range texts {
		layers = append(layers, Layer{Name: name + ".toml", Text: text})
	}
	r, err := Builtin().withLayers(layers)
	if err != nil {
		return nil, err
	}
	r.base = baseRuleset{name: name, added: slices.Clone(r.kindNames[len(Builtin().Kinds):])}
	return r, nil
}

// baseRuleset is what rules remember of the ruleset under their layers.
type baseRuleset struct {
	name  string   // empty for classic
	added []string // the buildings that it has and classic lacks, by their present names
}

// RulesetName returns the name of the ruleset that the rules began from. It is for
// reports and saves: no behaviour may depend on it.
func (r *Rules) RulesetName() string {
	if r.base.name == "" {
		return ruleset.Classic
	}
	return r.base.name
}
