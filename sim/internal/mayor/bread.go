package mayor

import "hearthgrid/internal/blueprint"

func init() { register(concern{name: "bread", urgency: improving, weigh: weighBread}) }

// peoplePerBakery keeps bread a treat. Farmland feeds more people from the same ground.
const peoplePerBakery = 2500

// weighBread gives the town wheat fields, a mill and a bakery.
func weighBread(t *town) plan {
	if t.People < townFrom || t.DaysOfFood < 0 || t.ordered("bakery") > t.People/peoplePerBakery {
		return plan{}
	}
	return t.stamp(layout{title: "Bakery block", text: blueprint.Bread.Text(), where: around(t.Hub, far)}).
		because("Bread feeds twice as long as other food, and cheers people up.")
}
