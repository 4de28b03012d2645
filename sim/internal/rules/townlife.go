package rules

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Appeal is what makes a place good to live in. With a Base of zero there is none, and lots rise anywhere.
type Appeal struct {
	// What every place starts from. With 0 there is no appeal, and lots rise anywhere.
	Base protocol.Points `toml:"base" range:"0,1000"`
	// What water adds.
	Water Influence `toml:"water,inline"`
	// What trees add.
	Trees Influence `toml:"trees,inline"`
	// What old ruins add, and buildings that have burnt down.
	Ruins Influence `toml:"ruins,inline"`
	// What is added within a working building's `smoke`.
	Smoke protocol.Points `toml:"smoke" range:"-1000,0"`
	// The most that one part can add or take off, however many buildings share it.
	Most protocol.Points `toml:"most" range:"0,1000"`
	// A lot declines while it is so far below what its level needs.
	Slack protocol.Points `toml:"slack" range:"0,1000"`
	// It loses a level after declining for so long.
	Declines protocol.Tick `toml:"declines" range:"0,1000000"`

	Sources []string `toml:"-"` // every building's appeal_as, once each
	Reach   int32    `toml:"-"` // the furthest at which any building counts
}

// InUse reports whether places have any appeal.
func (a *Appeal) InUse() bool { return a.Base > 0 }

// Influence is what something adds to the appeal of a place beside it. That fades to nothing beyond Reach.
type Influence struct {
	// What it adds to a place beside it.
	Adds protocol.Points `toml:"adds" range:"-1000,1000"`
	// The distance beyond which that has faded to nothing.
	Reach int32 `toml:"reach" range:"0,64"`
}

// SourceLimit is the most different values of appeal_as that a game can have.
const SourceLimit = 10

// Sells reports whether its visitors or guests use up a good.
func (k *Kind) Sells(g protocol.GoodID) bool {
	return k.Offers != nil && k.Offers.Amount > 0 && k.Offers.Good == g || k.ServesGuests() && k.ServesGood == g
}

// HasAppeal reports whether its own appeal matters: people live in it, or its levels depend on that.
func (k *Kind) HasAppeal() bool {
	return k.Beds > 0 || k.Zone == protocol.Residential || len(k.AppealNeeded) > 0
}

// AppealFor returns what a lot needs in order to reach a level.
func (k *Kind) AppealFor(level protocol.Level) protocol.Permille {
	if level == 0 || int(level) > len(k.AppealNeeded) {
		return 0
	}
	return k.AppealNeeded[level-1]
}

// resolveTownLife runs once a building's goods and zone are resolved.
func (r *Rules) resolveTownLife(k *Kind) error {
	var wrong mistakeList
	var rankErr, lastErr error
	k.Rank, rankErr = r.OptionalRank(k.RankName)
	k.FinishesAt, lastErr = r.OptionalRank(k.FinishesAtName)
	wrong.addIf(k.Stages > 0 && (k.Zone != protocol.NoZone || k.Shape == protocol.ShapeTile), "a lot or a tile has no stages")
	wrong.addIf(len(k.AppealNeeded) > 0 && k.Zone == protocol.NoZone, "only a lot has appeal_needed")
	wrong.addIf(slices.ContainsFunc(k.AppealNeeded, func(p protocol.Permille) bool { return p < 0 || p > protocol.Full }), "appeal_needed must be from 0 to 1000")
	wrong.addIf(k.Trades && (k.Stores || k.Produces() || k.Zone != protocol.NoZone || k.Holds == 0 || k.Burns > 0 || k.OffersName != "" || k.Shape == protocol.ShapeTile),
		"a trading post holds some goods, and is no store, workplace, lot, hearth or amenity")
	for g := range r.GoodCount() {
		k.Keeps[g] = k.Keeps[g] || k.Trades && r.IsTraded(g)
	}
	return wrong.errWith(cmp.Or(rankErr, lastErr, r.resolveInfluence(k), r.resolveOffer(k), r.resolveSideline(k)))
}

func (r *Rules) resolveInfluence(k *Kind) error {
	appeal := &r.Appeal
	appeal.Reach = max(appeal.Reach, k.Appeal.Reach, k.Smoke, appeal.Ruins.Reach)
	if k.Appeal.Adds == 0 {
		return nil
	}
	source := cmp.Or(k.AppealAs, k.Title)
	if !slices.Contains(appeal.Sources, source) {
		appeal.Sources = append(appeal.Sources, source)
	}
	k.AppealSource = slices.Index(appeal.Sources, source)
	if k.AppealSource >= SourceLimit {
		return fmt.Errorf("appeal can have at most %d sources; give it the appeal_as of another building", SourceLimit)
	}
	return nil
}

// resolveOffer finds a building's amenity. Under rules that have none it offers nothing, so that a mod
// which names one serves every ruleset.
func (r *Rules) resolveOffer(k *Kind) error {
	if k.OffersName == "" || len(r.Amenities) == 0 {
		return nil
	}
	i, err := tomlfile.Choose("amenity", k.OffersName, r.amenityNames)
	if err != nil {
		return err
	}
	k.Offers = &r.Amenities[i]
	k.Offers.Reach = max(k.Offers.Reach, k.Reach)
	if k.Offers.Amount > 0 {
		k.Keeps[k.Offers.Good] = true
	}
	var wrong mistakeList
	wrong.addIf(k.Visitors == 0 || k.Reach == 0 || k.Jobs == 0 && k.Zone != protocol.Commercial, "to offer an amenity it needs jobs, visitors and a reach")
	wrong.addIf(k.Produces() || k.Stores, "a building that offers an amenity has no recipe or storage")
	wrong.addIf(k.Holds < k.Offers.Amount, "it holds less than one visit uses up")
	return wrong.errWith(nil)
}

func (r *Rules) resolveSideline(k *Kind) (err error) {
	if k.NamedSideline == nil {
		k.NamedSideline = NamedAmounts{} // so that Text spells it out
	}
	k.Sideline, err = r.Count(k.NamedSideline)
	var wrong mistakeList
	wrong.addIf((len(k.NamedSideline) > 0 || k.InputsLast > 0) && !k.Produces(), "only a workplace has a sideline or inputs_last")
	// A mod that knows nothing of a sideline may have made that good an input or a material, which then wins.
	for g := range k.Sideline {
		if k.Takes[g] > 0 || slices.ContainsFunc(k.Materials[:], func(needed protocol.Amounts) bool { return needed[g] > 0 }) {
			k.Sideline[g] = 0
		}
	}
	return wrong.errWith(err)
}
