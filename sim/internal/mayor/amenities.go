package mayor

import (
	"slices"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "amenities", urgency: supporting, weigh: weighAmenities}) }

// venues are the buildings that people go out to, with about how many people one of each serves.
// Shops come with the homes, and clinics have a concern of their own.
var venues = []struct {
	name   string
	serves int32
}{{"tavern", 900}, {"park", 400}, {"school", 900}, {"town_hall", 12000}}

// weighAmenities gives every quarter each thing that people would miss, and more of it where it is crowded.
func weighAmenities(t *town) planning.Plan {
	for _, venue := range venues {
		k := t.Unlocked(venue.name)
		if k == nil || !t.expects(k.Amenity) || !t.canKeep(k.Name) || t.Coming(k.Name) > t.People/5000 {
			continue
		}
		p := t.cover(k)
		if n := t.Ordered(k.Name); !p.Acts() && n*venue.serves < t.People && t.wantsMore(k.Amenity) {
			p = t.another(k).Because("There are %d people, and %s can serve about %d.", t.People, counted(n, k.Noun()), n*venue.serves)
		}
		if p.Acts() {
			return p
		}
	}
	return planning.Plan{}
}

// expects reports whether people miss an amenity, or soon will.
func (t *town) expects(amenity string) bool {
	for _, a := range t.Catalog.Amenities {
		if a.Name == amenity {
			return t.People >= a.ExpectedFrom-a.ExpectedFrom/4
		}
	}
	return false
}

// wantsMore reports whether more than a few go without an amenity.
func (t *town) wantsMore(amenity string) bool {
	const nearlyAll = 900
	i := slices.IndexFunc(t.Catalog.Amenities, func(a protocol.AmenityInfo) bool { return a.Name == amenity })
	return t.Happiness.Served[i] < nearlyAll
}

// another plans one more of a service, among the homes that are furthest from those that there are.
func (t *town) another(service *planning.Kind) planning.Plan {
	homes := t.Homes()
	if distant := planning.Uncovered(homes, t.Placed(service.Name), service.Reach/2); len(distant) > 0 {
		homes = distant
	}
	return t.Build(service.Name, t.Serving(homes, service.Reach))
}

// canKeep reports whether a kind of building is unlocked, and the highest tax that the mayor would set pays for one more.
func (t *town) canKeep(name string) bool {
	k := t.Unlocked(name)
	return k != nil && (!t.Budget.InUse || t.free() || t.taxAt(highestTax) >= k.Upkeep-t.Budget.Daily[protocol.Upkeep])
}
