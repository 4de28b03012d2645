package mapgen

import (
	"slices"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

var (
	soilDice = dice.PurposeNamed("soil")
	fishDice = dice.PurposeNamed("fish")
	coalDice = dice.PurposeNamed("coal")
	ruinDice = dice.PurposeNamed("ruin")
)

// These levels of noise make about a fifth of the soil poor and a fifth rich. Silt makes most of a
// river's banks rich.
const (
	poorBelow = 385
	richAbove = 650
	siltAdds  = 340
)

// enrich adds the soil and the deposits that the rules ask for.
func (l *land) enrich(r *rules.Land) {
	if r.Soil.Patch > 0 || r.Fish.Spacing > 0 {
		l.Fertility = make([]protocol.Fertility, len(l.Ground))
	}
	l.scatter(&r.Coal, coalDice, l.laySeam)
	l.scatter(&r.Ruin, ruinDice, l.ruinHamlet)
	if r.Soil.Patch > 0 {
		l.spreadSoil(r.Soil.Patch)
	}
	if r.Fish.Spacing > 0 {
		l.stockNearestWater(r.Fish.Radius)
		l.scatter(&r.Fish, fishDice, l.stockWater)
	}
}

func (l *land) setFertility(t protocol.Tile, fertility protocol.Fertility) {
	if l.Fertility != nil && l.Bounds().Contains(t) {
		l.Fertility[l.cell(t)] = fertility
	}
}

// spreadSoil varies the soil in patches. That of the camp's clearing is ordinary, so that its farm feeds it
// on every map.
func (l *land) spreadSoil(patch int32) {
	quality := l.newNoise(soilDice, [3]int32{patch, patch / 3, 5})
	for t := range l.Bounds().Tiles() {
		level := quality.at(t)
		if l.silt != nil {
			level += siltAdds * int32(l.silt[l.cell(t)]) / 100
		}
		switch level = blend(noiseRange/2, level, l.wildness(t)); {
		case l.At(t) == protocol.Water:
		case level < poorBelow:
			l.setFertility(t, protocol.Poor)
		case level > richAbove:
			l.setFertility(t, protocol.Rich)
		}
	}
}

// These are how many spots are tried for each deposit, and for the first of a map that has found room for none.
const (
	depositTries = 40
	lastTries    = 4000
)

// scatter tries to lay one deposit in each square of the map. On a small map they may lie nearer to the camp
// than the rules say, though never in its clearing, and a map with room for none gets a smaller one.
func (l *land) scatter(d *rules.Deposit, purpose dice.Purpose, lay func(centre protocol.Tile, radius int32, roll *dice.Dice) bool) {
	if d.Spacing == 0 {
		return
	}
	roll, beyond := l.roll(0, purpose), max(min(d.Beyond, l.Width*2/5), clearingEdge)
	layIn := func(area protocol.Rect, radius int32, tries int) bool {
		for range tries {
			if t := roll.In(area); squared(t, l.centre) >= beyond*beyond && lay(t, radius, &roll) {
				return true
			}
		}
		return false
	}
	laid, across := false, max((l.Width+d.Spacing/2)/d.Spacing, 1)
	for square := range protocol.Square(protocol.Tile{}, across).Tiles() {
		side := l.Width / across
		laid = layIn(protocol.Square(protocol.Tile{X: square.X * side, Y: square.Y * side}, side), d.Radius, depositTries) || laid
	}
	for radius := d.Radius; !laid && radius > 0; radius-- {
		laid = layIn(l.Bounds(), radius, lastTries)
	}
}

// patch returns the tiles of the map in an uneven blot of about a radius, which fits within patchArea.
func (l *land) patch(centre protocol.Tile, radius int32, roll *dice.Dice) (tiles []protocol.Tile) {
	lobes := [...]protocol.Tile{centre, roll.Near(centre, radius/2), roll.Near(centre, radius/2)}
	for t := range patchArea(centre, radius).Intersect(l.Bounds()).Tiles() {
		if slices.ContainsFunc(lobes[:], func(lobe protocol.Tile) bool { return squared(t, lobe) <= radius*(radius-1) }) {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

func patchArea(centre protocol.Tile, radius int32) protocol.Rect {
	return protocol.Square(centre, 1).Grow(radius - 1 + radius/2)
}

// campSurroundings returns the tiles that are kept free for the camp to grow in.
func (l *land) campSurroundings() protocol.Rect {
	return protocol.Square(l.centre, 1).Grow(clearingEdge - 5)
}

// laySeam lays a seam of coal with meadow all round it, so that it cuts nothing off and has an open face.
// It takes the place of no water, rock or ruin, and keeps out of the camp's clearing.
func (l *land) laySeam(centre protocol.Tile, radius int32, roll *dice.Dice) bool {
	area := patchArea(centre, radius).Grow(1)
	if area.Intersect(l.Bounds()) != area || !area.Intersect(l.campSurroundings()).Empty() {
		return false
	}
	for t := range area.Tiles() {
		if ground := l.At(t); ground != protocol.Grass && ground != protocol.Tree {
			return false
		}
	}
	seam := l.patch(centre, radius, roll)
	for _, t := range seam {
		for near := range protocol.Square(t, 1).Grow(1).Tiles() {
			l.set(near, protocol.Grass)
		}
	}
	for _, t := range seam {
		l.set(t, protocol.Coal)
	}
	return true
}

// stockWater makes a fishing ground around a tile, if that is water beside a meadow.
func (l *land) stockWater(centre protocol.Tile, radius int32, roll *dice.Dice) bool {
	isMeadow := func(side protocol.Tile) bool {
		return l.Bounds().Contains(centre.Add(side)) && l.At(centre.Add(side)) == protocol.Grass
	}
	if l.At(centre) != protocol.Water || !slices.ContainsFunc(nav.Sides[:], isMeadow) {
		return false
	}
	for _, t := range l.patch(centre, radius, roll) {
		if l.At(t) == protocol.Water {
			l.setFertility(t, protocol.Rich)
		}
	}
	return true
}

// stockNearestWater gives the camp a fishing ground of its own.
func (l *land) stockNearestWater(radius int32) {
	roll := l.roll(1, fishDice)
	for ring := range int32(resourceRange) {
		for t := range spatial.Ring(protocol.Square(l.centre, 1).Grow(ring)) {
			if l.stockWater(t, radius, &roll) {
				return
			}
		}
	}
}
