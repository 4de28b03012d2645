package rules

import (
	"cmp"
	"fmt"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Happiness is the parts of how people feel. With a Base of zero there is none.
type Happiness struct {
	Base          protocol.Points `toml:"base" range:"0,1000"`
	Needs         Expectation     `toml:"needs,inline"`
	Homeless      protocol.Points `toml:"homeless" range:"0,1000"`
	Job           Expectation     `toml:"job,inline"`
	Diet          Expectation     `toml:"diet,inline"`
	MealLasts     protocol.Tick   `toml:"meal_lasts" range:"0,1000000"`
	Variety       int32           `toml:"variety" range:"0,200"`
	ShortCommute  int32           `toml:"short_commute" range:"0,4096"`
	PerTile       protocol.Points `toml:"per_tile" range:"0,100"`
	AppealPercent int32           `toml:"appeal_percent" range:"0,100"`
	PerTaxPercent protocol.Points `toml:"per_tax_percent" range:"0,100"`
	PerDeath      protocol.Points `toml:"per_death" range:"0,1000"`
	MostGrief     protocol.Points `toml:"most_grief" range:"0,1000"`
	Mourning      protocol.Tick   `toml:"mourning" range:"0,1000000"`
	PerDoubling   protocol.Points `toml:"per_doubling" range:"0,200"`
	ModestUpTo    int32           `toml:"modest_up_to" range:"0,10000000"`
	Settling      protocol.Tick   `toml:"settling" range:"0,1000000"`
}

// InUse reports whether people have any happiness.
func (h *Happiness) InUse() bool { return h.Base > 0 }

// Expectation is what having something gives, and what lacking it costs in a town that has come to expect it.
type Expectation struct {
	Gives        protocol.Points `toml:"gives" range:"0,1000"`
	Missed       protocol.Points `toml:"missed" range:"0,1000"`
	ExpectedFrom int32           `toml:"expected_from" range:"0,10000000"`
}

// Lacking returns what going without costs in a town of some size. It grows from nothing at ExpectedFrom to
// all of Missed at twice that.
func (e *Expectation) Lacking(people int32) protocol.Points {
	if people >= 2*e.ExpectedFrom {
		return -e.Missed
	}
	return -protocol.Points(int64(e.Missed) * int64(max(people-e.ExpectedFrom, 0)) / int64(e.ExpectedFrom))
}

// Migration is how happiness draws people and drives them away.
type Migration struct {
	Newcomers     int32             `toml:"newcomers" range:"0,100000"`
	PerThousand   int32             `toml:"per_thousand" range:"0,100000"`
	Most          int32             `toml:"most" range:"0,10000000"`
	NoneBelow     protocol.Permille `toml:"none_below" range:"0,1000"`
	AllAbove      protocol.Permille `toml:"all_above" range:"0,1000"`
	LeaveBelow    protocol.Permille `toml:"leave_below" range:"0,1000"`
	Patience      protocol.Tick     `toml:"patience" range:"0,1000000"`
	LeavesPercent int32             `toml:"leaves_percent" range:"0,100"`
}

// Skill is how people get better at work.
type Skill struct {
	Practice     protocol.Tick `toml:"practice" range:"0,10000000"`
	SpeedPercent int32         `toml:"speed_percent" range:"0,100"`
}

// Amenity is something that people go out for now and then. Buildings name the one that they offer.
type Amenity struct {
	Name     string            `toml:"name"`
	Title    string            `toml:"title"`
	Wanting  string            `toml:"wanting"`
	Happy    Expectation       `toml:"happiness,inline"`
	Children bool              `toml:"children"`
	Grown    bool              `toml:"grown"`
	Every    protocol.Tick     `toml:"every" range:"960,1000000"`
	Lasts    protocol.Tick     `toml:"lasts" range:"960,1000000"`
	Takes    protocol.Tick     `toml:"takes" range:"1,7200"`
	GoodName string            `toml:"good"`
	Amount   protocol.Amount   `toml:"amount" range:"0,100"`
	Cheers   protocol.Permille `toml:"cheers" range:"0,1000"`
	Teaches  protocol.Permille `toml:"teaches" range:"0,1000"`

	Replace bool `toml:"replace,omitempty"` // See replaceKey.

	ID    AmenityID       `toml:"-"`
	Good  protocol.GoodID `toml:"-"` // set if Amount is not zero
	Reach int32           `toml:"-"` // the furthest of any building that offers it
}

// AmenityID is an index into the rules' Amenities.
type AmenityID uint8

// IsFor reports whether people at a stage of life want it.
func (a *Amenity) IsFor(stage protocol.Stage) bool {
	if stage == protocol.Child {
		return a.Children
	}
	return a.Grown
}

func (r *Rules) resolveAmenities(a *checker) {
	if len(r.Amenities) > protocol.AmenityLimit {
		a.report("amenity", fmt.Errorf("at most %d amenities can be defined", protocol.AmenityLimit))
		return
	}
	for i := range r.Amenities {
		amenity := &r.Amenities[i]
		amenity.ID = AmenityID(i)
		var wrong mistakeList
		wrong.addIf(amenity.Title == "", "it needs a title")
		wrong.addIf(!amenity.Children && !amenity.Grown, "it is for nobody; set children, grown or both")
		wrong.addIf(amenity.Lasts < amenity.Every, "lasts is below every, so people would always miss it")
		wrong.addIf((amenity.Amount > 0) != (amenity.GoodName != ""), "give both a good and an amount, or neither")
		var err error
		if amenity.GoodName != "" {
			amenity.Good, err = r.GoodNamed(amenity.GoodName)
		}
		for _, mistake := range tomlfile.Each(wrong.errWith(cmp.Or(addName(&r.amenityNames, amenity.Name), err))) {
			a.report(fmt.Sprint("amenity.", i), fmt.Errorf("amenity %q: %w", amenity.Name, mistake))
		}
	}
	if m := &r.Migration; m.Newcomers > 0 && m.AllAbove <= m.NoneBelow {
		a.report("migration", fmt.Errorf("all_above is %d; it must be above none_below", m.AllAbove))
	}
}
