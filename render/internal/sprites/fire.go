package sprites

import "hearthgrid/sim/protocol"

// FlameFrame is how long a frame of a flame lasts, in ticks.
const FlameFrame = 3

// Puffs returns how many puffs of smoke are over a burning building at a time.
func Puffs(building protocol.Rect) int { return 1 + 3*int(building.Max.X-building.Min.X) }

// Puff is one of the puffs of smoke over a burning building.
type Puff struct {
	DX, DY float64           // from the middle of the building, in tiles
	Age    protocol.Permille // of its life
}

// PuffOf returns one of a building's puffs. They rise in turn and lean with the wind.
func PuffOf(building protocol.Rect, n int, tick protocol.Tick) Puff {
	const (
		life = 108 // ticks
		rise = 4.5 // tiles
		lean = 2.0 // tiles
	)
	clock := int(tick) + TileHash(building.Min) + n*life/Puffs(building)
	age := float64(clock%life) / life
	across := float64(TileHash(protocol.Tile{X: int32(clock / life), Y: int32(n)})%9-4) / 16
	side := float64(building.Max.X - building.Min.X)
	return Puff{
		DX:  across*side + lean*age*age,
		DY:  -0.3*side - rise*age,
		Age: protocol.Permille(age * float64(protocol.Full)),
	}
}
