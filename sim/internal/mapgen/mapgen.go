// Package mapgen makes new maps: terrain, rivers, soil, deposits, ruins, the standard camp and whole
// towns, from a seed and in whole numbers only. It imports world and what world imports.
package mapgen

import (
	"fmt"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// smallestSize leaves room for the camp and its landmarks.
const smallestSize = 64

// CheckSize says why no map can be generated with such a side, or returns nil.
func CheckSize(size int32) error {
	if size < smallestSize || size > world.LargestSide {
		return fmt.Errorf("the size is %d; it must be from %d to %d", size, smallestSize, world.LargestSide)
	}
	return nil
}

// land is a map that is being generated.
type land struct {
	protocol.Terrain
	seed   int64
	centre protocol.Tile
	silt   []uint8 // by tile: how much silt a river has left, in percent; nil without rivers
}

func newLand(seed int64, size int32) *land {
	terrain := protocol.Terrain{Width: size, Height: size, Ground: make([]protocol.Ground, size*size)}
	return &land{Terrain: terrain, seed: seed, centre: protocol.Tile{X: size / 2, Y: size / 2}}
}

func (l *land) cell(t protocol.Tile) int32 { return t.Y*l.Width + t.X }

func (l *land) set(t protocol.Tile, ground protocol.Ground) {
	if l.Bounds().Contains(t) {
		l.Ground[l.cell(t)] = ground
	}
}

func (l *land) roll(key uint64, purpose dice.Purpose) dice.Dice {
	return dice.Roll(l.seed, 0, key, purpose)
}

// generateLand returns the land, and the rooms of its ruins that must be in reach of the camp.
func generateLand(all *rules.Rules, seed int64, size int32) (*land, []protocol.Rect) {
	r, l := &all.Land, newLand(seed, size)
	l.generateTerrain()
	freeCorner := l.placeLandmarks()
	l.cutTrails()
	rooms := l.scatterRuins(freeCorner, &r.Ruin)
	if r.Rivers.Spacing > 0 {
		l.cutRivers(r.Rivers)
		rooms = nil // Some are now on a far bank.
	}
	l.enrich(r)
	l.addGrounds(all.AddedGrounds, l.campSurroundings().Contains)
	return l, rooms
}

// Wilderness returns the terrain that Generate would make, without the camp.
func Wilderness(r *rules.Rules, seed int64, size int32) (*protocol.Terrain, error) {
	if err := CheckSize(size); err != nil {
		return nil, err
	}
	l, _ := generateLand(r, seed, size)
	return &l.Terrain, nil
}

// Generate returns a world of the settings' size with the standard camp in its middle.
func Generate(r *rules.Rules, settings world.Settings) (*world.World, error) {
	if err := CheckSize(settings.Width); err != nil {
		return nil, err
	}
	l, rooms := generateLand(r, settings.Seed, settings.Width)
	w := world.NewOn(r, settings, &l.Terrain)
	if err := buildCamp(w, l.centre); err != nil {
		return nil, err
	}
	if err := l.validate(rooms); err != nil {
		return nil, fmt.Errorf("seed %d gives an unplayable map: %w", settings.Seed, err)
	}
	return w, nil
}
