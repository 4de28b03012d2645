package wire

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"hearthgrid/sim/protocol"
)

// Model is a game as far as its events have told it. Its zero value is ready. Its
// revisions and notices carry on from one WorldSnapshot to the next, so to a reader
// a reconnection is like any other change.
type Model struct {
	protocol.Snapshot
	Catalog *protocol.Catalog // another one only if the events are of another game
	Fault   string            // of the last crash

	drawn map[protocol.PersonID]protocol.Point // scratch
}

// Apply takes in an update that came at a moment. People set out for their new
// positions from wherever they are being drawn.
func (m *Model) Apply(batch *Batch, now time.Time) {
	if clear(m.drawn); m.drawn == nil {
		m.drawn = map[protocol.PersonID]protocol.Point{}
	}
	blend, before := m.Pace.Blend(now), m.Tick
	for _, p := range m.People {
		m.drawn[p.ID] = protocol.Point{
			X: p.Previous.X + int32(float64(p.Position.X-p.Previous.X)*blend),
			Y: p.Previous.Y + int32(float64(p.Position.Y-p.Previous.Y)*blend),
		}
	}
	for _, apply := range batch.changes {
		apply(m)
	}
	for i := range m.People {
		m.resume(&m.People[i])
	}
	m.resume(&m.Person.Person)
	// The tick to spare keeps people moving when the next update is a little late.
	m.Pace.Stepped, m.Pace.Span = now, min(max(m.Tick-before, 0), protocol.TicksPerSecond*protocol.Tick(max(m.Pace.Speed, 0)))+1
}

func (m *Model) resume(p *protocol.Person) {
	if at, known := m.drawn[p.ID]; known {
		p.Previous = at
	}
}

func (m *Model) setWorld(w world) {
	old := m.Snapshot
	t := protocol.Terrain{Width: w.Width, Height: w.Height, Ground: slices.Concat(w.Ground...)}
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
	*b = protocol.Block{Revision: b.Revision + 1, Outlines: change.Outlines, Wires: change.Wires}
}

func (m *Model) setHistory(change history) {
	line := &m.Timeline
	line.Start, line.Population, line.Readings = change.Start, change.Population.onto(line.Population), change.Readings.onto(line.Readings)
	line.Orders, line.Deaths = change.Orders.onto(line.Orders), change.Deaths.onto(line.Deaths)
	m.Chronicle = line.Population
}

// sync puts the buildings in the order of a local snapshot, in which they are drawn.
func (m *Model) sync(tick protocol.Tick, s sync) {
	m.Tick, m.View, m.Timeline.End, m.Timeline.Lost = tick, s.View, tick, m.Stats.GameOver
	m.Pace.Speed, m.Pace.Reached, m.Pace.Brakes = s.Speed, s.Reached, s.Brakes
	top := s.View.Area.Min.Y
	slices.SortFunc(m.Buildings, func(a, b protocol.Building) int {
		return cmp.Or(cmp.Compare(max(a.Area.Min.Y, top), max(b.Area.Min.Y, top)), cmp.Compare(a.Area.Min.X, b.Area.Min.X))
	})
}
