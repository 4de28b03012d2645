package viewer

import (
	"math/bits"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Eye is what a Viewer remembers for one of its readers. It starts afresh with another Viewer.
type Eye struct {
	View protocol.View

	people    []world.Person // in the View's Area, as last gathered
	preview   protocol.Preview
	previewed moment
	person    selection[protocol.PersonID, world.Person]
	place     selection[protocol.BuildingID, world.Place]
}

// eyeSet has a bit for each eye of one scan.
type eyeSet uint64

const eyesInAScan = 64

// Gather finds the people in each eye's area. The eyes share one scan of everyone.
func (v *Viewer) Gather(eyes ...*Eye) {
	for ; len(eyes) > 1; eyes = eyes[min(len(eyes), eyesInAScan):] {
		v.scan(eyes[:min(len(eyes), eyesInAScan)])
	}
	for _, eye := range eyes {
		eye.people = append(eye.people[:0], v.pick(eye.View.Area, 0)...)
	}
}

func (v *Viewer) scan(eyes []*Eye) {
	terrain := &v.w.Terrain
	v.watchers = append(v.watchers[:0], make([]eyeSet, len(terrain.Revisions))...)
	var areas [eyesInAScan]protocol.Rect
	for i, eye := range eyes {
		eye.people, areas[i] = eye.people[:0], eye.View.Area
		for chunk := range terrain.Chunks(areas[i]).Tiles() {
			v.watchers[terrain.ChunkIndex(chunk)] |= 1 << i
		}
	}
	watchers, across := v.watchers, uint32(terrain.ChunksAcross())
	for p, position := range ecs.Query(v.w.Positions) {
		at := position.Tile
		for set := watchers[uint32(at.Y)/protocol.ChunkSize*across+uint32(at.X)/protocol.ChunkSize]; set != 0; set &= set - 1 {
			if i := bits.TrailingZeros64(uint64(set)); areas[i].Contains(at) {
				eyes[i].people = append(eyes[i].people, p)
			}
		}
	}
}
