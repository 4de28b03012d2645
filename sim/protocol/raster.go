package protocol

// Raster is a value for each square cell of a part of the map. The further out the
// view, the larger the cells, which bounds their number.
type Raster[T any] struct {
	Side  int32 `json:"side"`  // of a cell, in tiles: a power of two up to ChunkSize
	Area  Rect  `json:"area"`  // in cells, from the corner of the map
	Cells []T   `json:"cells"` // row by row
}

// At returns the value of a cell, which must be in the Area.
func (r *Raster[T]) At(cell Tile) T {
	return r.Cells[(cell.Y-r.Area.Min.Y)*(r.Area.Max.X-r.Area.Min.X)+cell.X-r.Area.Min.X]
}

// Grade is how much there is in a cell of what an overlay measures.
type Grade uint8

// The grades. A need is Marked where a third of the people feel it, and Severe where
// anyone is desperate or finds no source. For traffic, they compare the busiest tile
// of the cell with the busiest of the map.
const (
	Ungraded Grade = iota // nobody is there
	Slight
	Marked
	Severe
)
