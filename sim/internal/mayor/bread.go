package mayor

import (
	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/internal/mayor/planning"
)

func init() { register(concern{name: "bread", urgency: improving, weigh: weighBread}) }

// Farmland feeds more people from the same ground, so bread is a treat unless people miss a varied diet.
const (
	peoplePerBakery       = 2500
	choosyPeoplePerBakery = 500
)

// weighBread gives the town wheat fields, a mill and a bakery.
func weighBread(t *town) planning.Plan {
	each := int32(peoplePerBakery)
	if t.choosy() {
		each = choosyPeoplePerBakery
	}
	if t.People < townFrom || t.inBulk() || t.DaysOfFood < 0 || t.Ordered("bakery") > t.People/each {
		return planning.Plan{}
	}
	return t.Stamp(planning.Layout{Title: "Bakery block", Text: blueprint.Bread.Text(), Where: planning.Around(t.Hub, planning.Far)}).
		Because("Bread feeds twice as long as other food, and cheers people up.")
}
