package viewer

import (
	"slices"

	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// tracedChunks is how many chunks have their wires traced again for one snapshot.
const tracedChunks = 48

// blocks keeps the outlines of all buildings, indexed by chunk. The world does not report changes to
// buildings, so a pass compares each building with its outline.
type blocks struct {
	w    *world.World
	town *town.Systems

	byChunk  []protocol.Block
	byPlace  []protocol.Outline // by slot; zero where there is no building
	pass     pass
	staffing bool // The outlines include Staffing.

	traced   []uint64 // by chunk: the world's PowerEdits when its wires were traced
	untraced bool     // The wires of some chunks in view are out of date.
	turn     int      // the chunk at which tracing resumes
	wires    []protocol.Wire
}

func newBlocks(w *world.World, t *town.Systems) blocks {
	chunks := len(w.Terrain.Revisions)
	return blocks{w: w, town: t, byChunk: make([]protocol.Block, chunks), traced: make([]uint64, chunks)}
}

// follow switches to another world. It keeps the outlines, so that the next pass changes only the
// blocks that differ.
func (b *blocks) follow(w *world.World, t *town.Systems) {
	b.w, b.town, b.pass = w, t, pass{}
	clear(b.traced)
}

func (b *blocks) settled(now refreshKey) bool { return b.pass.settled(now) && !b.untraced }

// advance processes the next slice of the pass. After an order, or when staffing is first needed, it
// does the whole pass, because the player must see the effect at once.
func (b *blocks) advance(now refreshKey, staffing bool, views []*protocol.View) {
	urgent := !b.pass.begun.valid || now.commands != b.pass.begun.commands || staffing && !b.staffing
	b.staffing = staffing
	if urgent || b.pass.finished() && now != b.pass.begun {
		b.pass.begin(now, max(slotsOf(b.w.Buildings), len(b.byPlace)))
	}
	from, to := b.pass.take(urgent)
	for slot := from; slot < to; slot++ {
		b.updateOutline(slot)
	}
	b.untraced = false
	for _, view := range views {
		if view.Overlay == protocol.PowerOverlay && view.Crowd != protocol.NoCrowd {
			b.traceWires(view.Wide)
		}
	}
}

// updateOutline brings the outline of whatever is in a slot up to date.
func (b *blocks) updateOutline(slot int) {
	for len(b.byPlace) <= slot {
		b.byPlace = append(b.byPlace, protocol.Outline{})
	}
	was, is := b.byPlace[slot], b.outline(b.w.Places.At(slot))
	if was == is {
		return
	}
	b.byPlace[slot] = is
	terrain := &b.w.Terrain
	for chunk := range terrain.Chunks(was.Area).Tiles() {
		block := &b.byChunk[terrain.ChunkIndex(chunk)]
		i := slices.Index(block.Outlines, was)
		block.Outlines = slices.Delete(block.Outlines, i, i+1)
		block.Revision++
	}
	for chunk := range terrain.Chunks(is.Area).Tiles() {
		block := &b.byChunk[terrain.ChunkIndex(chunk)]
		i, _ := slices.BinarySearchFunc(block.Outlines, is.ID, func(o protocol.Outline, id protocol.BuildingID) int { return int(o.ID) - int(id) })
		block.Outlines = slices.Insert(block.Outlines, i, is)
		block.Revision++
	}
}

func (b *blocks) outline(place world.Place) protocol.Outline {
	w := b.w
	building := w.Buildings.Get(place)
	if building == nil {
		return protocol.Outline{}
	}
	o := protocol.Outline{
		ID: building.ID, Area: w.Rules.Kinds[building.Kind].Footprint(building.At, building.Facing), Kind: building.Kind, Facing: building.Facing,
		Site: w.Sites.Get(place) != nil, Reason: building.Status.Reason, Powered: building.Powered, RoadAccess: building.RoadAccess,
	}
	if lot := w.Lots.Get(place); lot != nil {
		o.State, o.Level = lot.State, lot.Level
	}
	if w.Rules.Appeal.InUse() && !o.Site && w.KindOf(place).HasAppeal() {
		o.Wealth, o.Declining = protocol.WealthOf(max(appeal.Of(w, place), 1)), appeal.Declining(w, place)
	}
	if b.staffing {
		o.Staffing = protocol.StaffingOf(int32(len(w.Jobs.At(place))), w.JobsAt(place), jobless(w, place))
	}
	return o
}

// traceWires traces every chunk in an area that has never been traced, and up to tracedChunks that are
// out of date. Those take turns, because a growing town keeps making all of them out of date.
func (b *blocks) traceWires(area protocol.Rect) {
	terrain, left, first := &b.w.Terrain, tracedChunks, b.turn
	b.turn = 0
	for chunk := range terrain.Chunks(area).Tiles() {
		switch i := terrain.ChunkIndex(chunk); {
		case b.traced[i] == b.w.PowerEdits:
		case b.traced[i] == 0:
			b.trace(i)
		case i < first || left == 0:
			b.untraced = true
		default:
			b.trace(i)
			left--
			if left == 0 {
				b.turn = i + 1
			}
		}
	}
}

func (b *blocks) trace(chunk int) {
	terrain, networks, block := &b.w.Terrain, b.town.Networks(), &b.byChunk[chunk]
	b.traced[chunk], b.wires = b.w.PowerEdits, b.wires[:0]
	for t := range terrain.Chunk(chunk).Tiles() {
		if terrain.At(t).Conducts() {
			b.wires = append(b.wires, protocol.Wire{At: t, Supply: networks.At(t).Supply()})
		}
	}
	if !slices.Equal(block.Wires, b.wires) {
		block.Wires = append(block.Wires[:0], b.wires...)
		block.Revision++
	}
}

// fill copies the blocks of an area that have changed since s last had them, and the blocks around those. A
// chunk's picture shows what leans in from its neighbours, so if a reader's two snapshots disagreed about those,
// it would be painted again for every one.
func (b *blocks) fill(s *protocol.Snapshot, area protocol.Rect) {
	if s.Blocks == nil {
		s.Blocks = make([]protocol.Block, len(b.byChunk))
	}
	if area.Empty() {
		return
	}
	terrain := &b.w.Terrain
	for chunk := range terrain.Chunks(area.Grow(protocol.ChunkSize)).Tiles() {
		i := terrain.ChunkIndex(chunk)
		if to, from := &s.Blocks[i], &b.byChunk[i]; to.Revision != from.Revision {
			to.Revision = from.Revision
			to.Outlines = append(to.Outlines[:0], from.Outlines...)
			to.Wires = append(to.Wires[:0], from.Wires...)
			to.Wear.Side, to.Wear.Area, to.Wear.Cells = from.Wear.Side, from.Wear.Area, append(to.Wear.Cells[:0], from.Wear.Cells...)
		}
	}
}
