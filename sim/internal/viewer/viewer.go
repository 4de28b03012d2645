// Package viewer answers a View with a Snapshot, at a cost that follows the
// view. What takes a pass over the whole game is spread over several snapshots.
// It never changes the game. It imports world, nav, dice, orders and town.
package viewer

import (
	"slices"

	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/town"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// refreshStep is the fewest ticks between two passes over the game, and between
// two previews of one order.
const refreshStep = 10

// Viewer fills snapshots from one world.
type Viewer struct {
	w    *world.World
	town *town.Town

	moment  moment // of the last snapshot
	summary summary
	blocks  blocks
	wants   wants
	traffic traffic
	minimap minimap
	preview protocol.Preview
	picked  []world.Person // scratch

	selectedPerson selection[protocol.PersonID, world.Person]
	selectedPlace  selection[protocol.BuildingID, world.Place]
}

// moment changes when what was worked out earlier is due to be worked out again.
type moment struct {
	valid    bool
	step     protocol.Tick
	commands int
	over     bool
}

// New returns a viewer of w.
func New(w *world.World, t *town.Town) *Viewer {
	return &Viewer{w: w, town: t, blocks: newBlocks(w, t)}
}

// Follow turns to the same game at another time. Its revisions and notices carry
// on from those shown so far, so to a reader the change is like any other.
func (v *Viewer) Follow(w *world.World, t *town.Town) {
	old := &v.w.Terrain
	for i, revision := range old.Revisions {
		if !sameChunk(old, &w.Terrain, i) {
			revision++
		}
		w.Terrain.Revisions[i] = revision
	}
	w.Notices = v.w.Notices
	v.blocks.follow(w, t)
	*v = Viewer{w: w, town: t, blocks: v.blocks}
}

func sameChunk(a, b *protocol.Terrain, index int) bool {
	chunk := a.Chunk(index)
	for y := chunk.Min.Y; y < chunk.Max.Y; y++ {
		from, to := y*a.Width+chunk.Min.X, y*a.Width+chunk.Max.X
		if !slices.Equal(a.Ground[from:to], b.Ground[from:to]) {
			return false
		}
	}
	return true
}

// Fill rewrites s, reusing its memory. commands counts those given so far.
func (v *Viewer) Fill(s *protocol.Snapshot, view *protocol.View, commands int) {
	w := v.w
	now := moment{true, w.Tick / refreshStep, commands, w.Lost()}
	v.summary.advance(w, v.town, now)
	v.blocks.advance(view, now)
	if now != v.moment || view.Order != v.preview.Order {
		v.preview = orders.Preview(w, view.Order)
	}
	v.moment = now

	s.Tick, s.View, s.Notices = w.Tick, *view, w.Notices
	s.Preview = v.preview // its pieces are shared between snapshots, and never written again
	v.summary.fill(s, w)
	copyTerrain(&s.Terrain, &w.Terrain)
	v.fillPeople(s, view.Area)
	v.fillCrowd(s, view)
	v.fillBuildings(s, view.Area)
	v.fillLitter(s, view.Area)
	v.fillWires(s, view)
	v.fillDetails(s, view)
	v.fillGrades(s, view)
	v.fillDiagnosis(s, view)
	v.minimap.fill(s, w, now)
	v.blocks.fill(s, view.Wide)
}

func (v *Viewer) fillGrades(s *protocol.Snapshot, view *protocol.View) {
	blank(&s.Grades)
	if view.Overlay.OfNeeds() {
		v.fillNeeds(s, view)
	} else {
		v.wants.overlay = protocol.NoOverlay
	}
	if view.Overlay == protocol.TrafficOverlay {
		v.traffic.fill(s, v.w, view.Wide)
	} else {
		v.traffic.pass = pass{}
	}
}

// Settled reports whether another Fill of the same game and view would give the
// same snapshot.
func (v *Viewer) Settled() bool {
	return v.summary.pass.settled(v.moment) && v.blocks.settled(v.moment) && v.wants.settled(v.moment) && v.traffic.pass.finished()
}

// copyTerrain copies the chunks that have changed since to was last filled.
func copyTerrain(to, from *protocol.Terrain) {
	if to.Ground == nil {
		*to = protocol.Terrain{
			Width: from.Width, Height: from.Height,
			Ground: make([]protocol.Ground, len(from.Ground)), Revisions: make([]uint32, len(from.Revisions)),
		}
	}
	for i, revision := range from.Revisions {
		if to.Revisions[i] == revision {
			continue
		}
		to.Revisions[i] = revision
		chunk := from.Chunk(i)
		for y := chunk.Min.Y; y < chunk.Max.Y; y++ {
			row := y * from.Width
			copy(to.Ground[row+chunk.Min.X:row+chunk.Max.X], from.Ground[row+chunk.Min.X:])
		}
	}
}

func share(part, whole protocol.Tick) protocol.Permille {
	return protocol.Permille(min(part, whole) * protocol.Tick(protocol.Full) / max(whole, 1))
}
