package rules

import (
	"cmp"
	"fmt"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Happiness is the parts of how people feel. With a Base of zero there is none.
type Happiness struct {
	// What everyone starts from. With 0 there is no happiness.
	Base protocol.Points `toml:"base" range:"0,1000"`
	// Having every need met. It is missed for each that is unmet or desperate.
	Needs Expectation `toml:"needs,inline"`
	// What having no bed costs.
	Homeless protocol.Points `toml:"homeless" range:"0,1000"`
	// Having a job.
	Job Expectation `toml:"job,inline"`
	// Eating several foods. It gives for a second, and again for a third.
	Diet Expectation `toml:"diet,inline"`
	// A food counts towards the diet for so long.
	MealLasts protocol.Tick `toml:"meal_lasts" range:"0,1000000"`
	// The extra tiles that people walk for a food that they have not had lately.
	Variety int32 `toml:"variety" range:"0,200"`
	// The longest way to work that costs nothing.
	ShortCommute int32 `toml:"short_commute" range:"0,4096"`
	// What each tile beyond that costs.
	PerTile protocol.Points `toml:"per_tile" range:"0,100"`
	// The share that counts of what a home's appeal has above or below its base.
	AppealPercent int32 `toml:"appeal_percent" range:"0,100"`
	// What each percent of tax costs, for all but children.
	PerTaxPercent protocol.Points `toml:"per_tax_percent" range:"0,100"`
	// The grief for each in a hundred who has died before their time.
	PerDeath protocol.Points `toml:"per_death" range:"0,1000"`
	// The most that grief costs, which is also what losing a partner costs.
	MostGrief protocol.Points `toml:"most_grief" range:"0,1000"`
	// The time over which grief fades.
	Mourning protocol.Tick `toml:"mourning" range:"0,1000000"`
	// What is taken off each time the town doubles in size.
	PerDoubling protocol.Points `toml:"per_doubling" range:"0,200"`
	// The population from which those doublings count.
	ModestUpTo int32 `toml:"modest_up_to" range:"0,10000000"`
	// Newcomers miss no amenity for so long.
	Settling protocol.Tick `toml:"settling" range:"0,1000000"`
}

// InUse reports whether people have any happiness.
func (h *Happiness) InUse() bool { return h.Base > 0 }

// Expectation is what having something gives, and what lacking it costs in a town that has come to expect it.
type Expectation struct {
	// The happiness that having it gives.
	Gives protocol.Points `toml:"gives" range:"0,1000"`
	// The happiness that lacking it costs.
	Missed protocol.Points `toml:"missed" range:"0,1000"`
	// Lacking it costs nothing in a town of this many, and all of `missed` in one of twice as many.
	ExpectedFrom int32 `toml:"expected_from" range:"0,10000000"`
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
	// How many come in a day. With 0 they come as fast as there are beds.
	Newcomers int32 `toml:"newcomers" range:"0,100000"`
	// How many more come in a day for each thousand people.
	PerThousand int32 `toml:"per_thousand" range:"0,100000"`
	// The most who come in a day. With 0 there is no limit.
	Most int32 `toml:"most" range:"0,10000000"`
	// Nobody comes at this mean happiness or less.
	NoneBelow protocol.Permille `toml:"none_below" range:"0,1000"`
	// All of them come at this mean happiness or more.
	AllAbove protocol.Permille `toml:"all_above" range:"0,1000"`
	// Nobody comes while more than this share of the people are sick. With 0 sickness keeps nobody away.
	SickPercent int32 `toml:"sick_percent" range:"0,100"`
	// Someone who is less happy than this may leave.
	LeaveBelow protocol.Permille `toml:"leave_below" range:"0,1000"`
	// They stay for so long first.
	Patience protocol.Tick `toml:"patience" range:"0,1000000"`
	// Their chance of leaving in a day, for each 100 that they are short of `leave_below`.
	LeavesPercent int32 `toml:"leaves_percent" range:"0,100"`
}

// Skill is how people get better at work.
type Skill struct {
	// The time in work that makes a master of a novice. With 0 there is no skill.
	Practice protocol.Tick `toml:"practice" range:"0,10000000"`
	// How much faster a master works.
	SpeedPercent int32 `toml:"speed_percent" range:"0,100"`
}

// Amenity is something that people go out for now and then. Buildings name the one that they offer.
type Amenity struct {
	// What rules and sprites call it.
	Name string `toml:"name"`
	// What the player sees it called.
	Title string `toml:"title"`
	// The inspector's words for the wish.
	Wanting string `toml:"wanting"`
	// Its part of happiness.
	Happy Expectation `toml:"happiness,inline"`
	// Children want it.
	Children bool `toml:"children"`
	// Adults and the retired want it.
	Grown bool `toml:"grown"`
	// People want it again after so long.
	Every protocol.Tick `toml:"every" range:"960,1000000"`
	// They have it for so long after a visit.
	Lasts protocol.Tick `toml:"lasts" range:"960,1000000"`
	// The time that a visit takes.
	Takes protocol.Tick `toml:"takes" range:"1,7200"`
	// The good that a visit uses up.
	GoodName string `toml:"good"`
	// How much of that good.
	Amount protocol.Amount `toml:"amount" range:"0,100"`
	// The boredom that a visit lifts.
	Cheers protocol.Permille `toml:"cheers" range:"0,1000"`
	// The skill that a visit gives.
	Teaches protocol.Permille `toml:"teaches" range:"0,1000"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`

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
