// Package dice makes the simulation's random draws. A stream is keyed by seed,
// tick, entity and purpose, so no draw depends on the order of any other. It
// imports only sim/protocol.
package dice

import (
	"hash/fnv"

	"hearthgrid/sim/protocol"
)

// Purpose keeps apart the streams of one entity in one tick.
type Purpose uint64

// The purposes. Their numbers decide every outcome, so add only at the end.
const (
	Elevation Purpose = iota
	Moisture
	Scatter
	Landmarks
	Ruins
	Identity
	Wandering
	Standing
	Birth
	Seeding
	Roaming
	Resting
	Development
	Vacancy
	Wards
	Looking
)

// PurposeNamed returns a purpose for a system that declares its own, and so needs no line above.
// The name decides every outcome, so it must never change.
func PurposeNamed(name string) Purpose {
	sum := fnv.New64a()
	sum.Write([]byte(name))
	return Purpose(sum.Sum64())
}

// Dice is a stream of draws. The generator is SplitMix64, spelled out here so
// that no Go release can change a saved game's future.
type Dice uint64

// Roll starts a stream.
func Roll(seed int64, tick protocol.Tick, entity uint64, purpose Purpose) Dice {
	return Dice(mix(mix(mix(mix(uint64(seed))+uint64(tick))+entity) + uint64(purpose)))
}

// Below returns a number from 0 to n-1.
func (d *Dice) Below(n int32) int32 {
	*d += 0x9e3779b97f4a7c15
	return int32(mix(uint64(*d)) >> 32 * uint64(n) >> 32)
}

// Between returns a number from low to high, both included.
func (d *Dice) Between(low, high int32) int32 { return low + d.Below(high-low+1) }

// Near returns a tile at most radius from centre along each axis.
func (d *Dice) Near(centre protocol.Tile, radius int32) protocol.Tile {
	return centre.Add(protocol.Tile{X: d.Between(-radius, radius), Y: d.Between(-radius, radius)})
}

// In returns one of the tiles of area.
func (d *Dice) In(area protocol.Rect) protocol.Tile {
	return protocol.Tile{X: d.Between(area.Min.X, area.Max.X-1), Y: d.Between(area.Min.Y, area.Max.Y-1)}
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
