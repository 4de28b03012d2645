package wire

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"hearthgrid/sim/internal/deprecated"
	"hearthgrid/sim/protocol"
)

// Model is a game as described by the events received so far. Its zero value is ready to use.
// Revisions and notices carry over from one WorldSnapshot to the next, so a reader sees a
// reconnection as an ordinary change.
type Model struct {
	protocol.Snapshot
	Catalog *protocol.Catalog // replaced only when the events come from a different game
	Fault   string            // the message of the last crash

	drawn map[protocol.PersonID]protocol.Point // scratch
}

// Apply applies an update that arrived at the given time. People move towards their new positions
// from wherever they are being drawn.
func (m *Model) Apply(batch *Batch, now time.Time) {
	clear(m.drawn)
	if m.drawn == nil {
		m.drawn = map[protocol.PersonID]protocol.Point{}
	}
	blend, before := m.Pace.Blend(now), m.Tick
	for _, p := range m.People {
		m.drawn[p.ID] = between(p.Previous, p.Position, blend)
	}
	var drawnCaravans []protocol.Point
	for _, c := range m.Caravans {
		drawnCaravans = append(drawnCaravans, between(c.Previous, c.Position, blend))
	}
	for _, apply := range batch.changes {
		apply(m)
	}
	for i := range m.People {
		m.keepDrawnPosition(&m.People[i])
	}
	m.keepDrawnPosition(&m.Person.Person)
	keepDrawnCaravans(m.Caravans, drawnCaravans)
	// The extra tick keeps people moving when the next update is a little late.
	m.Pace.Stepped, m.Pace.Span = now, min(max(m.Tick-before, 0), protocol.TicksPerSecond*protocol.Tick(max(m.Pace.Speed, 0)))+1
}

func between(from, to protocol.Point, blend float64) protocol.Point {
	return protocol.Point{X: from.X + int32(float64(to.X-from.X)*blend), Y: from.Y + int32(float64(to.Y-from.Y)*blend)}
}

func (m *Model) keepDrawnPosition(p *protocol.Person) {
	if at, known := m.drawn[p.ID]; known {
		p.Previous = at
	}
}

func (m *Model) setWorld(w world) {
	deprecated.FillCatalog(w.Catalog)
	old := m.Snapshot
	t := protocol.Terrain{Width: w.Width, Height: w.Height, Ground: slices.Concat(w.Ground...), Fertility: slices.Concat(w.Fertility...)}
	chunks := t.Chunks(t.Bounds()).Max
	t.Revisions = make([]uint32, chunks.X*chunks.Y)
	m.Snapshot = protocol.Snapshot{Terrain: t, Blocks: make([]protocol.Block, len(t.Revisions)), Notices: old.Notices}
	if t.Bounds() == old.Terrain.Bounds() && reflect.DeepEqual(w.Catalog, m.Catalog) {
		copy(t.Revisions, old.Terrain.Revisions)
		for i := range m.Blocks {
			m.Blocks[i].Revision = old.Blocks[i].Revision + 1
		}
	} else {
		m.Catalog, m.Notices = w.Catalog, protocol.Notices{}
	}
	for i := range t.Revisions {
		t.Revisions[i]++
	}
	clear(m.drawn)
}

func (m *Model) setTile(change tile) {
	if t := &m.Terrain; t.At(change.Tile) != change.Ground {
		t.Ground[change.Y*t.Width+change.X] = change.Ground
		t.Revisions[t.ChunkIndex(protocol.Tile{X: change.X / protocol.ChunkSize, Y: change.Y / protocol.ChunkSize})]++
	}
}

func (m *Model) setBlock(change block) {
	b := &m.Blocks[m.Terrain.ChunkIndex(change.Chunk)]
	*b = protocol.Block{Revision: b.Revision + 1, Outlines: change.Outlines, Wires: change.Wires, Wear: change.Wear}
}

func (m *Model) setHistory(change history) {
	line := &m.Timeline
	line.Start, line.Population, line.Readings = change.Start, change.Population.applyTo(line.Population), change.Readings.applyTo(line.Readings)
	line.Orders, line.Deaths = change.Orders.applyTo(line.Orders), change.Deaths.applyTo(line.Deaths)
	m.Chronicle = line.Population
}

// sync ends an update. It sorts the buildings as a local snapshot does, because they are drawn in
// that order.
func (m *Model) sync(tick protocol.Tick, s sync) {
	line, shown := &m.Timeline, cmp.Or(s.Ahead, &ahead{Present: tick})
	m.Tick, m.View, line.End, line.Lost = tick, s.View, shown.Present, m.Stats.GameOver && s.Ahead == nil
	line.Past, line.Future, line.Target, line.Seeking = s.Ahead != nil, s.Ahead != nil, shown.Target, shown.Seeking
	m.Pace.Speed, m.Pace.Reached, m.Pace.Brakes = s.Speed, s.Reached, s.Brakes
	deprecated.FillSnapshot(&m.Snapshot)
	top := s.View.Area.Min.Y
	slices.SortFunc(m.Buildings, func(a, b protocol.Building) int {
		return cmp.Or(cmp.Compare(max(a.Area.Min.Y, top), max(b.Area.Min.Y, top)), cmp.Compare(a.Area.Min.X, b.Area.Min.X))
	})
}
