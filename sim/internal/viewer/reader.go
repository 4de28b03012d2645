package viewer

import (
	"math/bits"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// ReaderState is what a Viewer remembers for one of its readers. It starts afresh with another Viewer.
type ReaderState struct {
	View protocol.View

	people    []world.Person // in the View's Area, as last gathered
	preview   protocol.Preview
	previewed refreshKey
	copy      protocol.Copy
	copied    refreshKey
	person    selection[protocol.PersonID, world.Person]
	place     selection[protocol.BuildingID, world.Place]
	chain     explanation
	caption   caption
	family    family
}

// readerSet has a bit for each reader of one scan.
type readerSet uint64

const readersPerScan = 64

// Gather finds the people in each reader's area. The readers share one scan of everyone.
func (v *Viewer) Gather(readers ...*ReaderState) {
	for ; len(readers) > 1; readers = readers[min(len(readers), readersPerScan):] {
		v.scan(readers[:min(len(readers), readersPerScan)])
	}
	for _, reader := range readers {
		reader.people = append(reader.people[:0], v.pick(reader.View.Area, 0)...)
	}
}

func (v *Viewer) scan(readers []*ReaderState) {
	terrain := &v.w.Terrain
	v.watchers = append(v.watchers[:0], make([]readerSet, len(terrain.Revisions))...)
	var areas [readersPerScan]protocol.Rect
	for i, reader := range readers {
		reader.people, areas[i] = reader.people[:0], reader.View.Area
		for chunk := range terrain.Chunks(areas[i]).Tiles() {
			v.watchers[terrain.ChunkIndex(chunk)] |= 1 << i
		}
	}
	watchers, across := v.watchers, uint32(terrain.ChunksAcross())
	for p, position := range ecs.Query(v.w.Positions) {
		at := position.Tile
		for set := watchers[uint32(at.Y)/protocol.ChunkSize*across+uint32(at.X)/protocol.ChunkSize]; set != 0; set &= set - 1 {
			if i := bits.TrailingZeros64(uint64(set)); areas[i].Contains(at) {
				readers[i].people = append(readers[i].people, p)
			}
		}
	}
}
