package protocol

// These are the most amenities that a game can have, and the most parts of happiness, theirs included.
const (
	AmenityLimit = 8
	PartLimit    = 20
)

// These index the parts of happiness, in a Catalog and in a Happiness. One for each amenity follows. Saves
// store these numbers.
const (
	BasePart = iota
	NeedsPart
	DietPart
	JobPart
	CommutePart
	HomePart
	TaxPart
	GriefPart
	SizePart
	FirstAmenityPart
)

// Points is a part of someone's happiness or of a place's appeal, in thousandths. It may be negative.
type Points int32

// AmenityInfo describes something that people go out for now and then, such as ale or a walk in a park.
type AmenityInfo struct {
	Name         string `json:"name"`
	Title        string `json:"title"`
	Good         string `json:"good,omitzero"`     // the name of what a visit uses up
	Children     bool   `json:"children,omitzero"` // It is for them alone.
	ExpectedFrom int32  `json:"expected_from"`     // People begin to miss it in a town of this size.
}

// Happiness sums up how a town's people feel. It is zero in a game without happiness.
type Happiness struct {
	Mean      Permille               `json:"mean"`
	Parts     [PartLimit]Points      `json:"parts"`             // the mean of each of the Catalog's HappinessParts
	Served    [AmenityLimit]Permille `json:"served"`            // by amenity, the share who have had it lately of those that it is for
	Unhappy   int32                  `json:"unhappy"`           // those who will leave if nothing changes
	Newcomers int32                  `json:"newcomers"`         // how many it draws in a day, given beds and food
	Epidemic  bool                   `json:"epidemic,omitzero"` // So many are sick that it draws none.

	AddedParts [AddedPartLimit]Points `json:"added_parts,omitzero"` // the mean of each of the Catalog's AddedParts
}

// Effect is what an order would do to the appeal of a neighbour.
type Effect struct {
	Area   Rect   `json:"area"`
	Appeal Points `json:"appeal"` // the change
}

// Relative is one of someone's family who is in the town.
type Relative struct {
	Member   `json:"member"`
	Relation string `json:"relation"` // "Partner", "Parent", "Child" or "Sibling"
}

// LongestName is the most characters in the name of a town or a person.
const LongestName = 60
