package mayor

import (
	"slices"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "amenities", urgency: supporting, weigh: weighAmenities}) }

// venues are the buildings that people go out to, with about how many people one of each serves.
// Shops come with the homes, and clinics have a concern of their own.
var venues = []venue{{"tavern", 900}, {"park", 400}, {"school", 900}, {"town_hall", 12000}}

type venue struct {
	name   string
	serves int32
}

// addedVenues returns a building for each amenity that no built-in one can be ordered for.
func (t *town) addedVenues() (added []venue) {
	// A tavern serves about so many people for each visitor that it has room for.
	const peoplePerVisitor = 50
	builtIn := append([]venue{{name: "commercial"}, {name: "clinic"}}, venues...)
	for _, amenity := range t.Catalog.Amenities {
		offers := func(k *protocol.Kind) bool { return k.Amenity == amenity.Name && k.Zone == protocol.NoZone }
		known := slices.ContainsFunc(builtIn, func(v venue) bool {
			k := t.Kind(v.name)
			return k != nil && !k.Hidden && k.Amenity == amenity.Name
		})
		if k := t.Orderable(offers); k != nil && !known {
			added = append(added, venue{k.Name, peoplePerVisitor * k.Jobs * k.Visitors})
		}
	}
	return added
}

// weighAmenities gives every quarter each thing that people would miss, and more of it where it is crowded.
func weighAmenities(t *town) planning.Plan {
	for _, venue := range slices.Concat(venues, t.addedVenues()) {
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
