package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// SiteGround is a sort of tile that a building has to stand on or beside.
type SiteGround struct {
	Name      string
	Noun      string
	Ground    protocol.Ground
	Fertility protocol.Fertility // Ordinary stands for any soil or water, but for no ground that the rules add.
}

// Matches reports whether a tile is of this sort.
func (s SiteGround) Matches(ground protocol.Ground, fertility protocol.Fertility) bool {
	anySoil := s.Fertility == protocol.Ordinary && (ground != protocol.Grass || fertility < protocol.FirstAddedGround)
	return ground == s.Ground && (anySoil || fertility == s.Fertility)
}

// siteGrounds returns every sort that stands_on and beside can name.
func (r *Rules) siteGrounds() []SiteGround {
	all := []SiteGround{
		{"poor_soil", "poor soil", protocol.Grass, protocol.Poor},
		{"rich_soil", "rich soil", protocol.Grass, protocol.Rich},
		{"fishing_ground", "a fishing ground", protocol.Water, protocol.Rich},
	}
	for ground, name := range protocol.GroundNames() {
		all = append(all, SiteGround{Name: strings.ReplaceAll(name, " ", "_"), Noun: name, Ground: protocol.Ground(ground)})
	}
	for i := range r.AddedGrounds {
		added := &r.AddedGrounds[i]
		all = append(all, SiteGround{added.Name, added.Noun(), protocol.Grass, added.Fertility})
	}
	return all
}

// resolveSite finds the ground that a building has to stand on and beside.
func (r *Rules) resolveSite(k *Kind, report func(key string, err error)) {
	var err error
	k.Beside, err = r.siteGroundsNamed(k.BesideNames)
	report("beside", err)
	k.StandsOn, err = r.siteGroundsNamed(k.StandsOnNames)
	report("stands_on", err)
	for _, s := range k.StandsOn {
		if added := r.AddedGround(s.Fertility); s.Ground != protocol.Grass && s.Ground != protocol.Floor || added != nil && added.Blocks {
			report("stands_on", fmt.Errorf("nothing can be built on %s; to stand next to it, write beside = [%q]", s.Noun, s.Name))
		}
	}
}

func (r *Rules) siteGroundsNamed(typed []string) (found []SiteGround, err error) {
	if len(typed) == 0 {
		return nil, nil
	}
	all := r.siteGrounds()
	var names []string
	for _, s := range all {
		names = append(names, s.Name)
	}
	for _, name := range typed {
		i, err := tomlfile.Choose("ground", name, names)
		switch {
		case err != nil && strings.EqualFold(name, "shore"):
			return nil, errors.New(`for a building on a shore, write beside = ["water"]`)
		case err != nil:
			return nil, err
		case slices.Contains(found, all[i]):
			return nil, fmt.Errorf("%s is listed twice", all[i].Name)
		}
		found = append(found, all[i])
	}
	return found, nil
}

// AsksFor reports whether it has to stand on a ground that the rules add, or may. That overrules what the ground builds.
func (k *Kind) AsksFor(added *AddedGround) bool {
	return slices.ContainsFunc(k.StandsOn, func(s SiteGround) bool { return s.Fertility == added.Fertility })
}

// SiteText returns where it has to stand, as in "on rich soil and beside water", or "" if anywhere will do.
func (k *Kind) SiteText() string {
	var parts []string
	add := func(preposition string, grounds []SiteGround) {
		var nouns []string
		for _, s := range grounds {
			nouns = append(nouns, s.Noun)
		}
		if nouns != nil {
			parts = append(parts, preposition+" "+strings.Join(nouns, " or "))
		}
	}
	add("on", k.StandsOn)
	add("beside", k.Beside)
	return words.List(parts)
}
