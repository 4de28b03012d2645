package backdrop

import (
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// pathBands go from grass that is only flattened to bare earth. Snow hides only the first.
var pathBands = []band{{66, "path-trodden", turf(3)}, {84, "path-thin", bare(5)}, {118, "path-bare", bare(5)}}

// wearLevels has the level of a tile for each grade of wear.
var wearLevels = [...]level{protocol.Slight: 118, protocol.Marked: 160, protocol.Severe: 236}

// leastPathTile is the smallest tile, in pixels, at which paths show. Further out, a view is not told of them.
const leastPathTile = 8

// paintPaths paints where feet have worn the grass.
func (p *Painter) paintPaths(wear *protocol.Raster[protocol.Grade], area protocol.Rect) {
	if wear.Area.Empty() || p.tile < leastPathTile {
		return
	}
	at := func(x, y int32) level {
		if t := (protocol.Tile{X: x, Y: y}); wear.Area.Contains(t) {
			return wearLevels[min(wear.At(t), protocol.Severe)]
		}
		return 0
	}
	var levels levelGrid
	for t := range area.Grow(1).Tiles() {
		// A tile in the crook of a slanting path takes some of its wear, which joins the steps into a line.
		// One beside a path takes some here and there, which makes the line wander.
		across, down := max(at(t.X-1, t.Y), at(t.X+1, t.Y)), max(at(t.X, t.Y-1), at(t.X, t.Y+1))
		noise := patches().at(4*int(t.X), 4*int(t.Y))
		beside := level(int(max(across, down)) * min(max(noise-96, 0), 72) / 150)
		own := at(t.X, t.Y) - level(sprites.TileHash(t)%12)*min(at(t.X, t.Y), 1)
		levels[t.Y-p.levels.first.Y][t.X-p.levels.first.X] = max(own, min(across, down)/5*3, beside)
	}
	var bands bandSet
	bands.load(p.art, pathBands, p.tile, p.look)
	p.paintContours(&levels, &bands, area)
}

// isWorn reports whether a path shows on a tile.
func (p *Painter) isWorn(wear *protocol.Raster[protocol.Grade], t protocol.Tile) bool {
	return p.tile >= leastPathTile && wear.Area.Contains(t) && wear.At(t) > protocol.Ungraded
}

// wearStamp returns a number that changes whenever a block's wear does.
func wearStamp(block *protocol.Block) (stamp uint64) {
	for _, grade := range block.Wear.Cells {
		stamp = mixed(stamp, uint64(grade))
	}
	return stamp
}
