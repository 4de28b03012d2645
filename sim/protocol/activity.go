package protocol

// Activity is what someone is seen to be doing.
type Activity uint8

// The activities.
const (
	Idle Activity = iota
	Wandering
	ReturningHome
	GoingToStorage
	GoingToFood
	Eating
	GoingToWater
	Drinking
	GoingToBed
	Sleeping
	GoingToRelax
	Relaxing
	GoingToWork
	Working
	GoingToSite
	Constructing
	Fetching
	Delivering
	DeliveringFood
	Leaving
	GoingToMeetNeed
	MeetingNeed
	GoingForLoad
	Carting
	Fleeing
	FetchingWater
	CarryingWater
	FightingFire
	GoingToSickbed
	LyingSick
	GoingToWarmUp
	WarmingUp
	AtOpenFire
	GoingToVisit
	Visiting
	ActivityCount
)

var activities = [ActivityCount]wording{
	Idle:            {"idle", "Idle"},
	Wandering:       {"wandering", "Wandering"},
	ReturningHome:   {"returning_home", "Returning home"},
	GoingToStorage:  {"going_to_storage", "Going to the storage to eat"},
	GoingToFood:     {"going_to_food", "Going to eat"},
	Eating:          {"eating", "Eating"},
	GoingToWater:    {"going_to_water", "Going for a drink"},
	Drinking:        {"drinking", "Drinking"},
	GoingToBed:      {"going_to_bed", "Going to bed"},
	Sleeping:        {"sleeping", "Sleeping"},
	GoingToRelax:    {"going_to_relax", "Looking for company"},
	Relaxing:        {"relaxing", "Relaxing"},
	GoingToWork:     {"going_to_work", "Going to work"},
	Working:         {"working", "Working"},
	GoingToSite:     {"going_to_site", "Going to a building site"},
	Constructing:    {"building", "Building"},
	Fetching:        {"fetching", "Fetching goods"},
	Delivering:      {"delivering", "Delivering goods"},
	DeliveringFood:  {"delivering_food", "Delivering food"},
	Leaving:         {"leaving", "Leaving the colony"},
	GoingToMeetNeed: {"going_to_meet_need", "Going to see to a need"},
	MeetingNeed:     {"meeting_need", "Seeing to a need"},
	GoingForLoad:    {"going_for_load", "Taking the cart for a load"},
	Carting:         {"carting", "Carting goods"},
	Fleeing:         {"fleeing", "Fleeing the fire"},
	FetchingWater:   {"fetching_water", "Fetching water for the fire"},
	CarryingWater:   {"carrying_water", "Carrying water to the fire"},
	FightingFire:    {"fighting_fire", "Fighting the fire"},
	GoingToSickbed:  {"going_to_sickbed", "Sick, and going to lie down"},
	LyingSick:       {"lying_sick", "Lying sick"},
	GoingToWarmUp:   {"going_to_warm_up", "Going to warm up"},
	WarmingUp:       {"warming_up", "Warming up"},
	AtOpenFire:      {"at_open_fire", "Warming up at an open fire"},
	GoingToVisit:    {"going_to_visit", "Going out"},
	Visiting:        {"visiting", "Out on a visit"},
}

// String returns the activity's code, as in reports.
func (a Activity) String() string { return activities[a].code }

// Text returns the activity in plain words.
func (a Activity) Text() string { return activities[a].text }

// Permille is a share from 0 to Full.
type Permille int32

// Full is the whole of something.
const Full Permille = 1000

// Stage is a part of a life.
type Stage uint8

// The stages.
const (
	Child Stage = iota
	Adult
	Retired
)
