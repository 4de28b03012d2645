package backdrop

import (
	"image"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

// Ring gives each chunk on screen a slot for its picture. The slots are a grid
// that wraps round, so a chunk that comes into view takes the slot of one that
// left on the other side, and memory is bounded by the screen whatever the map.
type Ring struct {
	size  image.Point
	slots []slot

	// These belong to the frame being drawn.
	frame    uint64
	look     climate.Look
	repaints int // how many more chunks may be painted just because of the climate or a gradual change
}

// Stamp stands for what a chunk's picture shows.
type Stamp struct {
	Prompt  uint64 // of what has to show in the next frame
	Gradual uint64 // of what changes a little all the time in a town, such as its lots and the wear of its grass
}

// gradualFrames is how long a picture is kept although its gradual part has changed.
const gradualFrames = 45

type slot struct {
	used    bool
	chunk   protocol.Tile
	stamp   Stamp
	look    climate.Look
	painted uint64 // in this frame
}

// NewRing returns a ring for a screen on which a chunk is at least so many pixels wide.
func NewRing(screen image.Point, chunk int, t *protocol.Terrain) Ring {
	all := t.Chunks(t.Bounds()).Max
	size := image.Pt(min(screen.X/chunk+2, int(all.X)), min(screen.Y/chunk+2, int(all.Y)))
	return Ring{size: size, slots: make([]slot, size.X*size.Y)}
}

// Size returns the number of slots each way.
func (r *Ring) Size() image.Point { return r.size }

// BeginFrame readies the ring for a frame whose tiles have so many pixels to a side. A new climate
// changes every chunk at once, so each frame repaints only a few milliseconds' worth for it.
func (r *Ring) BeginFrame(look climate.Look, tile int) {
	const repaintsAtOnePixel = 32
	r.frame, r.look, r.repaints = r.frame+1, look, repaintsAtOnePixel/tile
}

// Claim returns a chunk's slot. The slot is stale, and the caller must paint it, if it held another
// chunk or another stamp, or if its turn has come to follow the climate or a gradual change.
func (r *Ring) Claim(chunk protocol.Tile, stamp Stamp) (at image.Point, stale bool) {
	at = image.Pt(int(chunk.X)%r.size.X, int(chunk.Y)%r.size.Y)
	held := &r.slots[at.Y*r.size.X+at.X]
	if held.used && held.chunk == chunk && held.stamp.Prompt == stamp.Prompt {
		due := held.look != r.look || held.stamp.Gradual != stamp.Gradual && r.frame >= held.painted+gradualFrames
		if !due || r.repaints == 0 {
			return at, false
		}
		r.repaints--
	}
	*held = slot{used: true, chunk: chunk, stamp: stamp, look: r.look, painted: r.frame}
	return at, true
}
