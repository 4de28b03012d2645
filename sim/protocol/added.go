package protocol

// These are the most hazards, parts of happiness and kinds of ground that rules can add to the built-in ones.
const (
	AddedHazardLimit = 16
	AddedPartLimit   = 16
	AddedGroundLimit = 16
)

// SeasonInfo describes one season of a year to which the rules have added some.
type SeasonInfo struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Like   Season `json:"like"` // the built-in season that it is, or that it is next to and counts as a part of
	Length Tick   `json:"length"`
}

// HazardInfo describes a hazard that the rules add. It covers the whole map, as the weather does.
type HazardInfo struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Answer string `json:"answer"` // what it does, and what helps against it

	WaterSpares bool `json:"water_spares,omitzero"` // It cuts the yield of fields, unless they are near water or a waterworks.
}

// PartInfo describes a part of happiness that the rules add.
type PartInfo struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Reason string `json:"reason"` // when it counts for someone, such as "they live near water"
	Gives  Points `json:"gives"`  // what it then adds, which may be negative
}

// FirstAddedGround is the Fertility of the first of a Catalog's AddedGrounds, and the others follow. Such a tile
// is Grass until something is laid on it, and like any soil it is there again when that is taken up.
const FirstAddedGround = Rich + 1

// FirstAddedCover is the Cover of the first of a Catalog's AddedGrounds, and the others follow.
const FirstAddedCover = CoverTall + 1

// GroundInfo describes a kind of ground that the rules add.
type GroundInfo struct {
	Name         string `json:"name"` // Its sprite is ground_NAME.
	Title        string `json:"title"`
	Mark         string `json:"mark"`            // the one character that stands for it in a drawn map
	Colour       string `json:"colour,omitzero"` // as in "#c8b060", for want of a sprite
	SpeedPercent int32  `json:"speed_percent"`   // at which people cross it, of that on grass; zero if nobody can
	Builds       Builds `json:"builds"`
	YieldPercent int32  `json:"yield_percent"` // of a field on it
}

// Builds says what may be built on an added ground, besides the buildings that ask for it.
type Builds string

// What may be built.
const (
	BuildsAnything Builds = "anything"
	BuildsRoads    Builds = "roads" // and whatever else has the shape of a tile
	BuildsNothing  Builds = "nothing"
)

// AddedGround returns the ground that a Fertility stands for, or nil if it is ordinary, poor or rich.
func (c *Catalog) AddedGround(f Fertility) *GroundInfo {
	if i := int(f) - int(FirstAddedGround); i >= 0 && i < len(c.AddedGrounds) {
		return &c.AddedGrounds[i]
	}
	return nil
}
