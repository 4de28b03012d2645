package protocol

// Block is what stands in one chunk, as far as it shows from a distance.
type Block struct {
	Revision uint32    `json:"-"`        // changes whenever the rest does
	Outlines []Outline `json:"outlines"` // of every building with a tile in the chunk
	Wires    []Wire    `json:"wires"`    // its roads and power lines; kept up only for PowerOverlay with a Crowd

	// Wear is how far feet have worn the grass of each tile in and beside the chunk, or is empty if none
	// is worn. It is kept up only in the View's Area, and is no part of the game's state.
	Wear Raster[Grade] `json:"wear,omitzero"`
}

// Outline is the part of a Building that seldom changes.
type Outline struct {
	ID     BuildingID `json:"id"`
	Area   Rect       `json:"area"`
	Kind   KindID     `json:"kind"`
	Facing Facing     `json:"facing,omitzero"`
	Site   bool       `json:"site,omitzero"`
	State  LotState   `json:"state,omitzero"`
	Level  Level      `json:"level,omitzero"`
	Reason Reason     `json:"reason"` // Burning and Ruined change its looks.

	Wealth    Wealth `json:"wealth,omitzero"`    // of a home or a lot
	Declining bool   `json:"declining,omitzero"` // Its appeal is too low for its level. Only a Block says so.

	Powered    bool     `json:"powered,omitzero"`
	RoadAccess bool     `json:"road_access,omitzero"`
	Staffing   Staffing `json:"staffing,omitzero"` // in a Block, only for JobOverlay
}

// Outline returns what shows of b from a distance.
func (b *Building) Outline() Outline {
	return Outline{
		ID: b.ID, Area: b.Area, Kind: b.Kind, Facing: b.Facing, Site: b.Site, State: b.State, Level: b.Level, Wealth: WealthOf(b.Appeal),
		Reason: b.Status.Reason, Powered: b.Powered, RoadAccess: b.RoadAccess, Staffing: StaffingOf(b.Workers, b.Jobs, b.Jobless),
	}
}

// Wealth is a place's appeal, in steps that are coarse enough to change seldom.
type Wealth uint8

// The steps of wealth.
const (
	NoWealth Wealth = iota // The place has no appeal.
	PoorArea
	MiddlingArea
	RichArea
)

// WealthOf returns the step that an appeal is in.
func WealthOf(appeal Permille) Wealth {
	const middling, rich = 400, 600
	switch {
	case appeal <= 0:
		return NoWealth
	case appeal < middling:
		return PoorArea
	case appeal < rich:
		return MiddlingArea
	default:
		return RichArea
	}
}

// Staffing says whether a building's jobs are filled, or its residents are out of work.
type Staffing uint8

// The states of staffing.
const (
	NoStaffing Staffing = iota // it has neither jobs nor residents out of work
	FullyStaffed
	JobsOpen
	OutOfWork
)

// StaffingOf sums up a building's workers, jobs and residents without one.
func StaffingOf(workers, jobs, jobless int32) Staffing {
	switch {
	case jobs > 0 && workers == jobs:
		return FullyStaffed
	case jobs > 0:
		return JobsOpen
	case jobless > 0:
		return OutOfWork
	default:
		return NoStaffing
	}
}

// Crowd says who is listed as a Figure.
type Crowd uint8

// The crowds.
const (
	NoCrowd  Crowd = iota
	Outdoors       // everyone who is not in a lot or a room
	Walkers        // those on the move, without their Look and Stage
)

// StepsPerTile is the resolution of a Figure. At this, the largest map fits 16 bits.
const StepsPerTile = 16

// Figure is someone in a crowd, in eight bytes.
type Figure struct {
	X, Y    uint16 // like a Point, but in steps
	Look    uint8  // the low bits of their PersonID
	Stage   Stage
	Facing  Facing
	Walking bool
}

// Chunks returns the chunks that overlap an area of the map, as a rectangle in chunk coordinates.
func (t *Terrain) Chunks(area Rect) Rect {
	area = area.Intersect(t.Bounds())
	if area.Empty() {
		return Rect{}
	}
	return Span(Tile{area.Min.X / ChunkSize, area.Min.Y / ChunkSize}, Tile{(area.Max.X - 1) / ChunkSize, (area.Max.Y - 1) / ChunkSize})
}

// ChunkIndex returns the place of a chunk in Revisions and in Snapshot.Blocks.
func (t *Terrain) ChunkIndex(chunk Tile) int { return int(chunk.Y*t.ChunksAcross() + chunk.X) }
