package mayor

import "hearthgrid/sim/internal/mayor/planning"

func init() {
	register(concern{name: "fire stations", urgency: supporting, weigh: weighFireStations})
	register(concern{name: "clinics", urgency: supporting, weigh: weighClinics})
}

const (
	// clinicsFrom is a little below the population at which sickness first threatens.
	clinicsFrom = 800
	// peoplePerWard is how many people the mayor keeps one bed in a clinic for.
	peoplePerWard = 25
)

// weighFireStations keeps every quarter of a town within reach of a crew.
func weighFireStations(t *town) planning.Plan {
	station := t.Unlocked("fire_station")
	if station == nil || !station.Douses || t.People < townFrom {
		return planning.Plan{}
	}
	return t.cover(station)
}

// weighClinics keeps every quarter within reach of a clinic, and adds more where they would overflow.
func weighClinics(t *town) planning.Plan {
	clinic := t.Unlocked("clinic")
	if clinic == nil || clinic.Wards == 0 || t.People < clinicsFrom {
		return planning.Plan{}
	}
	if p := t.cover(clinic); p.Acts() {
		return p
	}
	wards := t.Ordered("clinic") * clinic.Wards
	if wards*peoplePerWard >= t.People || t.Coming("clinic") > t.People/5000 {
		return planning.Plan{}
	}
	return t.another(clinic).Because("The clinics have %s for %d people.", counted(wards, "bed"), t.People)
}

// cover plans a service for a quarter that is beyond the reach of all of its kind.
func (t *town) cover(service *planning.Kind) planning.Plan {
	if t.Coming(service.Name) > t.People/5000 {
		return planning.Plan{}
	}
	distant := planning.Uncovered(t.Homes(), t.Placed(service.Name), service.Reach-service.Size)
	if len(distant) < aFewBlocks {
		return planning.Plan{}
	}
	return t.Build(service.Name, t.Serving(distant, service.Reach)).
		Because("There is no %s near %s.", service.Noun(), counted(int32(len(distant)), "home"))
}
