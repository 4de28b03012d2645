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
	Bridge // It is a road with water under it.
	Avenue
	Coal // It is a part of a seam.
	Ruin
	GroundCount
)

// Blocks reports whether nobody can stand on g.
func (g Ground) Blocks() bool { return g == Wall || g >= Water && g <= Rock || g == Coal || g == Ruin }

// IsRoad reports whether g is a road, a bridge or an avenue. All three give road access.
func (g Ground) IsRoad() bool { return g == Road || g == Bridge || g == Avenue }

// Conducts reports whether power passes along g.
func (g Ground) Conducts() bool { return g.IsRoad() || g == PowerLine }

// GroundNames returns the grounds' names, indexed by Ground.
func GroundNames() []string {
	return []string{"grass", "floor", "wall", "door", "water", "tree", "rock", "road", "power line", "bridge", "avenue", "coal", "ruin"}
}

// groundMarks has the character that stands for each Ground up to PowerLine in a drawn map.
// CoverMarks has them all.
const groundMarks = "._#+~T^=-"

// Fertility is how much a tile gives. On land it is the quality of the soil, and rich water is a
// fishing ground. From FirstAddedGround on it is a kind of ground that the rules add. Saves store these numbers.
type Fertility uint8

// The degrees of Fertility.
const (
	Ordinary Fertility = iota
	Poor
	Rich
)

// ChunkSize is the side, in tiles, of the squares in which changes are tracked.
const ChunkSize = 32

// Terrain is the ground of a whole map, the walls and floors of rooms included.
type Terrain struct {
	Width, Height int32
	Ground        []Ground // row by row

	// Fertility is that of each tile, row by row, whatever is built on it. It is empty if every tile is
	// Ordinary. It never changes, so snapshots share it.
	Fertility []Fertility

	// Revisions has a number for each chunk, row by row. It is never zero, and
	// changes whenever the ground in the chunk does.
	Revisions []uint32
}

// Bounds returns all the tiles of the map.
func (t *Terrain) Bounds() Rect { return Rect{Max: Tile{t.Width, t.Height}} }

// At returns the ground of a tile, which must be on the map.
func (t *Terrain) At(tile Tile) Ground { return t.Ground[tile.Y*t.Width+tile.X] }

// FertilityAt returns the fertility of a tile, which must be on the map.
func (t *Terrain) FertilityAt(tile Tile) Fertility {
	if len(t.Fertility) == 0 {
		return Ordinary
	}
	return t.Fertility[tile.Y*t.Width+tile.X]
}

// CoverAt returns the ground of a tile, or the cover that shows its fertility if it is bare.
func (t *Terrain) CoverAt(tile Tile) Cover {
	switch ground, fertility := t.At(tile), t.FertilityAt(tile); {
	case ground == Grass && fertility == Poor:
		return CoverPoorSoil
	case ground == Grass && fertility == Rich:
		return CoverRichSoil
	case ground == Grass && fertility >= FirstAddedGround:
		return FirstAddedCover + Cover(fertility-FirstAddedGround)
	case ground == Water && fertility == Rich:
		return CoverFishingGround
	default:
		return Cover(ground)
	}
}

// ChunksAcross returns the number of chunks in a row.
func (t *Terrain) ChunksAcross() int32 { return (t.Width + ChunkSize - 1) / ChunkSize }

// Chunk returns the tiles of the chunk with the given index in Revisions.
func (t *Terrain) Chunk(index int) Rect {
	i, across := int32(index), t.ChunksAcross()
	return Square(Tile{i % across * ChunkSize, i / across * ChunkSize}, ChunkSize).Intersect(t.Bounds())
}
