package protocol

// Ground is what a tile is made of. Saves store these numbers.
type Ground uint8

// The kinds of ground.
const (
	Grass Ground = iota
	Floor
	Wall
	Door
	Water
	Tree
	Rock
	Road
	PowerLine
	GroundCount
)

// Blocks reports whether nobody can stand on g.
func (g Ground) Blocks() bool { return g == Wall || g >= Water && g <= Rock }

// Conducts reports whether power passes along g.
func (g Ground) Conducts() bool { return g == Road || g == PowerLine }

// GroundNames returns the grounds' names, indexed by Ground.
func GroundNames() []string {
	return []string{"grass", "floor", "wall", "door", "water", "tree", "rock", "road", "power line"}
}

// GroundMarks has the character that stands for each Ground in a drawn map.
const GroundMarks = "._#+~T^=-"

// ChunkSize is the side, in tiles, of the squares in which changes are tracked.
const ChunkSize = 32

// Terrain is the ground of a whole map, the walls and floors of rooms included.
type Terrain struct {
	Width, Height int32
	Ground        []Ground // row by row

	// Revisions has a number for each chunk, row by row. It is never zero, and
	// changes whenever the ground in the chunk does.
	Revisions []uint32
}

// Bounds returns all the tiles of the map.
func (t *Terrain) Bounds() Rect { return Rect{Max: Tile{t.Width, t.Height}} }

// At returns the ground of a tile, which must be on the map.
func (t *Terrain) At(tile Tile) Ground { return t.Ground[tile.Y*t.Width+tile.X] }

// ChunksAcross returns the number of chunks in a row.
func (t *Terrain) ChunksAcross() int32 { return (t.Width + ChunkSize - 1) / ChunkSize }

// Chunk returns the tiles of the chunk with the given index in Revisions.
func (t *Terrain) Chunk(index int) Rect {
	i, across := int32(index), t.ChunksAcross()
	return Square(Tile{i % across * ChunkSize, i / across * ChunkSize}, ChunkSize).Intersect(t.Bounds())
}
