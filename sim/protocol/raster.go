package protocol

// Raster is a value for each square cell of a part of the map. The further out the
// view, the larger the cells, which bounds their number.
type Raster[T any] struct {
	Side  int32 // of a cell, in tiles: a power of two up to ChunkSize
	Area  Rect  // in cells, from the corner of the map
	Cells []T   // row by row
}

// Grade is how much there is in a cell of what an overlay measures.
type Grade uint8

// The grades. Of a need, they are those of whoever in the cell is worst off: content,
// wanting, and desperate or without a source. Of traffic, they compare the busiest
// tile of the cell with the busiest of the map.
const (
	Ungraded Grade = iota // nobody is there
	Slight
	Marked
	Severe
)
