package protocol

// Summary is a short description of a game, for telling one save from another.
type Summary struct {
	Name      string // of the town; empty if the save that it comes from has none
	Seed      int64
	Tick      Tick
	People    int32
	Thumbnail Thumbnail // empty if the save that it comes from has none
}

// Thumbnail is a small plan of a map, or of part of one.
type Thumbnail struct {
	Width  int32   `json:"width"`
	Height int32   `json:"height"`
	Covers []Cover `json:"covers"` // row by row
}

// The largest thumbnail of a Summary, and the longer side of a minimap.
const (
	MinimapSide     = 128
	ThumbnailWidth  = 96
	ThumbnailHeight = 64
)

// Cover is what a thumbnail shows in one place: a Ground, or one of the constants.
// Saves store these numbers.
type Cover uint8

// The covers of buildings, which leave room for more grounds below them.
const (
	CoverHomes Cover = 32 + iota
	CoverShops
	CoverWorks
	CoverFields
	CoverOther
)

// These are the covers of grass and water whose Fertility is not ordinary.
const (
	CoverPoorSoil Cover = CoverOther + 1 + iota
	CoverRichSoil
	CoverFishingGround
)

// CoverTall is the cover of a lot above TopLevel, which marks the centre of a town. Only a minimap has it.
const CoverTall = CoverFishingGround + 1

// CoverMarks returns the character that stands for each Cover, and so for each Ground, in a drawn map.
// A number that is no Cover has a space.
func CoverMarks() string { return groundMarks + "BA*&                   " + "HSWFO" + ",:%" + "!" }
