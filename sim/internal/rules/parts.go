package rules

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// Part is a [[happiness_part]]. It counts for someone while all the conditions that it names hold.
type Part struct {
	// What rules call it.
	Name string `toml:"name"`
	// What the player sees it called.
	Title string `toml:"title"`
	// Its conditions in other words than the game's, as in "they can smell the sea".
	Reason string `toml:"reason"`
	// The happiness that it gives, which may be less than nothing.
	Gives protocol.Points `toml:"gives" range:"-1000,1000"`
	// The happiness that lacking it costs.
	Missed protocol.Points `toml:"missed" range:"0,1000"`
	// Lacking it costs nothing in a town of this many, and all of `missed` in one of twice as many.
	ExpectedFrom int32 `toml:"expected_from" range:"0,10000000"`
	// It is for children. With neither this nor `grown`, it is for everyone.
	Children bool `toml:"children"`
	// It is for adults and the retired.
	Grown bool `toml:"grown"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`

	// A building of this kind is in use within `reach` of their home.
	NearName string `toml:"near" names:"building"`
	// There is "water", "tree", "rock", "coal", "ruin" or an added ground within `reach` of their home.
	NearGroundName string `toml:"near_ground"`
	// How near that building or ground has to be.
	Reach int32 `toml:"reach" range:"0,64"`
	// They have a job at this kind of building.
	WorksAtName string `toml:"works_at" names:"building"`
	// This good is one of the last three foods that they have had, within `meal_lasts`.
	EatsName string `toml:"eats"`
	// This need is neither unmet nor desperate.
	NeedName string `toml:"need"`
	// It is this season.
	SeasonName string `toml:"season"`
	// This hazard is under way.
	HazardName string `toml:"hazard"`

	Info protocol.PartInfo `toml:"-"`

	// Each of these is set if its name is.
	Near, WorksAt protocol.KindID `toml:"-"`
	NearGround    protocol.Ground `toml:"-"`
	NearAdded     *AddedGround    `toml:"-"` // in place of NearGround
	Eats          protocol.GoodID `toml:"-"`
	Need          protocol.Need   `toml:"-"`
	Season        SeasonID        `toml:"-"`
	Hazard        protocol.Hazard `toml:"-"`
}

// IsFor reports whether it counts for people at a stage of life. One that names neither is for everyone.
func (p *Part) IsFor(stage protocol.Stage) bool {
	return p.Children == p.Grown || p.Children == (stage == protocol.Child)
}

// Lacking returns what going without costs in a town of some size.
func (p *Part) Lacking(people int32) protocol.Points {
	return (&Expectation{Missed: p.Missed, ExpectedFrom: p.ExpectedFrom}).Lacking(people)
}

// IsNoticed reports whether living near a kind of building is a part of happiness.
func (r *Rules) IsNoticed(kind protocol.KindID) bool {
	for i := range r.AddedParts {
		if part := &r.AddedParts[i]; part.NearName != "" && part.Near == kind {
			return true
		}
	}
	return false
}

// resolveParts runs once all that a part can name is resolved.
func (r *Rules) resolveParts(a *checker) {
	if len(r.AddedParts) > protocol.AddedPartLimit {
		a.report("happiness_part", fmt.Errorf("at most %d parts of happiness can be added", protocol.AddedPartLimit))
		return
	}
	var names []string
	for i := range r.AddedParts {
		part := &r.AddedParts[i]
		reportEntry(a, "happiness_part", i, part.Name, cmp.Or(addName(&names, part.Name), r.resolvePart(part)))
	}
}

func (r *Rules) resolvePart(p *Part) error {
	if !r.Happiness.InUse() {
		return errors.New("these rules have no happiness")
	}
	var wrong mistakeList
	var clauses []string
	for _, condition := range [...]struct {
		name    string
		resolve func(*Part) (clause string, err error)
	}{
		{p.NearName, r.resolveNear}, {p.NearGroundName, r.resolveNearGround}, {p.WorksAtName, r.resolveWorksAt}, {p.EatsName, r.resolveEats},
		{p.NeedName, r.resolveNeedMet}, {p.SeasonName, r.resolveInSeason}, {p.HazardName, r.resolveInHazard},
	} {
		if condition.name == "" {
			continue
		}
		clause, err := condition.resolve(p)
		if err != nil {
			wrong = append(wrong, err)
		}
		clauses = append(clauses, clause)
	}
	near := p.NearName != "" || p.NearGroundName != ""
	wrong.addIf(clauses == nil, "it needs a condition: near, near_ground, works_at, eats, need, season or hazard")
	wrong.addIf(p.Gives == 0 && p.Missed == 0, "it counts for nothing; say what it gives, or what is missed without it")
	wrong.addIf(p.ExpectedFrom > 0 && p.Missed == 0, "expected_from says when it begins to be missed, but nothing is missed")
	wrong.addIf(near && p.Reach == 0, "it needs a reach, which says how near in tiles")
	wrong.addIf(!near && p.Reach > 0, "a reach goes with near or near_ground")
	wrong.addIf(p.WorksAtName != "" && p.Children && !p.Grown, "it is for children, who work nowhere")
	p.Info = protocol.PartInfo{Name: p.Name, Title: cmp.Or(p.Title, titleOf(p.Name)), Reason: cmp.Or(p.Reason, words.List(clauses)), Gives: p.Gives}
	return wrong.errWith(nil)
}

func (r *Rules) resolveNear(p *Part) (clause string, err error) {
	if p.Near, err = r.KindNamed(p.NearName); err != nil {
		return "", err
	}
	kind := &r.Kinds[p.Near]
	if kind.Shape == protocol.ShapeTile || kind.Shape == protocol.ShapeDistrict {
		return "", fmt.Errorf("%s leaves no building of its own to be near", words.WithArticle(kind.Noun()))
	}
	return "they live near " + words.WithArticle(kind.Noun()), nil
}

func (r *Rules) resolveNearGround(p *Part) (clause string, err error) {
	p.NearGround, p.NearAdded, err = sourceOrAddedGround(p.NearGroundName, r.AddedGrounds)
	switch {
	case p.NearAdded != nil:
		return "they live near " + p.NearAdded.Noun(), nil
	case p.NearGround == protocol.Tree || p.NearGround == protocol.Ruin:
		return "they live near " + protocol.GroundNames()[p.NearGround] + "s", err
	default:
		return "they live near " + protocol.GroundNames()[p.NearGround], err
	}
}

func (r *Rules) resolveWorksAt(p *Part) (clause string, err error) {
	if p.WorksAt, err = r.KindNamed(p.WorksAtName); err != nil {
		return "", err
	}
	kind := &r.Kinds[p.WorksAt]
	if kind.Jobs == 0 && kind.Zone != protocol.Commercial && kind.Zone != protocol.Industrial {
		return "", fmt.Errorf("nobody works at %s", words.WithArticle(kind.Noun()))
	}
	return "they work at " + words.WithArticle(kind.Noun()), nil
}

func (r *Rules) resolveEats(p *Part) (clause string, err error) {
	if p.Eats, err = r.GoodNamed(p.EatsName); err != nil {
		return "", err
	}
	good := &r.Goods[p.Eats]
	if good.Feeds == 0 {
		return "", fmt.Errorf("nobody eats %s, which feeds nothing", good.Name)
	}
	return "they have eaten " + good.Noun() + " lately", nil
}

func (r *Rules) resolveNeedMet(p *Part) (clause string, err error) {
	if p.Need, err = r.NeedNamed(p.NeedName); err != nil {
		return "", err
	}
	return "they are not troubled by " + strings.ToLower(r.Need(p.Need).Title), nil
}

func (r *Rules) resolveInSeason(p *Part) (clause string, err error) {
	if !r.Year.HasSeasons() {
		return "", errNoSeasons
	}
	if p.Season, err = r.SeasonNamed(p.SeasonName); err != nil || int(p.Season) >= len(r.Year.Seasons) {
		return "", err
	}
	return "the season is " + strings.ToLower(r.Year.Seasons[p.Season].Title), nil
}

func (r *Rules) resolveInHazard(p *Part) (clause string, err error) {
	if p.Hazard, err = r.hazardNamed("hazard", p.HazardName); err != nil {
		return "", err
	}
	return "the town suffers from " + strings.ToLower(r.Hazards.TitleOf(p.Hazard)), nil
}
