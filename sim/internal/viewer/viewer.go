// Package viewer answers a View with a Snapshot, at a cost that depends on the size of the view. Work
// that needs a pass over the whole game is spread over several snapshots. It never changes the game.
// It imports world, what world imports, and the packages that describe the systems' state.
package viewer

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/chains"
	"hearthgrid/sim/internal/deprecated"
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/screens"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// refreshStep is the fewest ticks between two passes over the game, and between
// two previews of one order.
const refreshStep = 10

// Viewer fills snapshots from one world. Its readers share its passes over the game.
type Viewer struct {
	// Still is set while the game is paused. Results that are normally refreshed only every few ticks are
	// then brought up to the current tick, and the recount that orders are waiting for is drafted.
	Still bool

	w    *world.World
	town *town.Systems

	refreshKey refreshKey // of the last Advance
	summary    summary
	blocks     blocks
	overlays   []overlayState
	traffic    traffic
	wear       wear
	minimap    minimap
	undoing    journal.Describer
	screens    *screens.Queries
	makers     *chains.Index // made on demand
	indexed    refreshKey
	reader     ReaderState // used by Fill

	// These are scratch space.
	picked   []world.Person
	nearby   *headcount
	watchers []readerSet // by chunk
}

// refreshKey identifies the state for which a result was computed. When it changes, the result is due
// to be computed again.
type refreshKey struct {
	valid    bool
	step     protocol.Tick
	still    protocol.Tick // one more than the tick, in a pause
	commands int
	over     bool
}

// New returns a viewer of w.
func New(w *world.World, t *town.Systems) *Viewer {
	return &Viewer{w: w, town: t, blocks: newBlocks(w, t), overlays: newOverlayStates(w), screens: screens.New(w, w.Annals)}
}

// Recall has the screens of a forecast's world, which has no annals, show those of the present.
func (v *Viewer) Recall(present *world.World) { v.screens = screens.New(v.w, present.Annals) }

// Follow switches to the same game at another time. Revisions and notices continue from those shown so
// far, so a reader sees an ordinary change.
func (v *Viewer) Follow(w *world.World, t *town.Systems) {
	old := &v.w.Terrain
	for i, revision := range old.Revisions {
		if !sameChunk(old, &w.Terrain, i) {
			revision++
		}
		w.Terrain.Revisions[i] = revision
	}
	w.Notices = v.w.Notices
	v.blocks.follow(w, t)
	*v = Viewer{w: w, town: t, blocks: v.blocks, overlays: newOverlayStates(w), screens: screens.New(w, cmp.Or(w.Annals, v.screens.Annals()))}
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

// Fill rewrites s for a single reader, reusing its memory. commands is the number of commands given so
// far.
func (v *Viewer) Fill(s *protocol.Snapshot, view *protocol.View, commands int) {
	v.reader.View = *view
	v.Advance(commands, view)
	v.Gather(&v.reader)
	v.Answer(s, &v.reader)
	v.FillPlaces(s, view)
	copyTerrain(&s.Terrain, &v.w.Terrain)
}

// Recount makes the next snapshot's figures, alerts and outlines those of its own tick, whatever the
// viewer has been asked before.
func (v *Viewer) Recount() {
	v.w.Draft()
	v.summary.pass, v.blocks.pass = pass{}, pass{}
}

// Advance takes the next slice of each pass that any of the views needs.
func (v *Viewer) Advance(commands int, views ...*protocol.View) {
	w := v.w
	v.refreshKey = (refreshKey{valid: true, step: w.Tick / refreshStep, commands: commands, over: w.Lost()})
	if v.Still {
		v.refreshKey.still = w.Tick + 1
		w.Draft()
	}
	v.summary.advance(w, v.town, v.refreshKey)
	v.screens.Advance(views, commands, v.Still)
	for i := range v.overlays {
		v.overlays[i].far = false
	}
	traffic := false
	for _, view := range views {
		traffic = traffic || view.Overlay == protocol.TrafficOverlay
		if view.Crowd != protocol.NoCrowd {
			v.overlayOf(view).far = true
		}
	}
	v.blocks.advance(v.refreshKey, v.overlays[protocol.JobOverlay].far, views)
	v.wear.advance(w, v.blocks.byChunk, views)
	for i := range v.overlays {
		if o := &v.overlays[i]; o.far && o.GradePerson != nil {
			o.count.advance(w, &o.Overlay, v.refreshKey)
		} else {
			o.count = farCount{}
		}
	}
	if traffic {
		v.traffic.advance(w)
	} else {
		v.traffic.pass = pass{}
	}
}

// Answer rewrites s, except for its terrain and what FillPlaces writes. First call Advance with the
// reader's view, and Gather with the reader.
func (v *Viewer) Answer(s *protocol.Snapshot, reader *ReaderState) {
	w, view := v.w, &reader.View
	if reader.previewed != v.refreshKey || view.Order != reader.preview.Order {
		reader.preview, reader.previewed = orders.Preview(w, view.Order), v.refreshKey
		warnOfReach(&reader.preview, w)
		warnOfGap(&reader.preview, w)
		warnOfThreats(&reader.preview, w)
		appeal.Forecast(&reader.preview, w)
	}
	if reader.copied != v.refreshKey || view.Copy != reader.copy.Area {
		reader.copy, reader.copied = orders.Copy(w, view.Copy), v.refreshKey
	}
	s.Tick, s.View, s.Notices, s.Copy = w.Tick, *view, w.Notices, reader.copy
	s.Preview = reader.preview // its pieces are shared between snapshots, and never written again
	v.summary.fill(s, w)
	v.fillPeople(s, reader.people)
	v.fillCrowd(s, view)
	s.Caravans = trade.AppendCaravans(s.Caravans[:0], w, cmp.Or(view.Wide, view.Area))
	v.fillDetails(s, reader)
	v.fillUndoing(s)
	s.Screen = v.screens.Answer(&view.Screen)
	v.fillGrades(s, view)
	v.fillDiagnosis(s, reader)
	v.minimap.fill(s, w, v.refreshKey)
	deprecated.FillSnapshot(s)
}

// FillPlaces rewrites what stands still: buildings, piles, stumps, wires and blocks.
func (v *Viewer) FillPlaces(s *protocol.Snapshot, view *protocol.View) {
	v.fillBuildings(s, view.Area)
	v.fillPilesAndStumps(s, view.Area)
	v.fillWires(s, view)
	v.blocks.fill(s, view.Wide)
	deprecated.FillSnapshot(s)
}

// Settled reports whether another look at the same game and views would give the
// same snapshots.
func (v *Viewer) Settled() bool {
	for i := range v.overlays {
		if !v.overlays[i].count.settled(v.refreshKey) {
			return false
		}
	}
	return v.summary.pass.settled(v.refreshKey) && v.blocks.settled(v.refreshKey) && v.traffic.pass.finished() && v.screens.Settled()
}

// Counting reports whether any reader is waiting for a screen.
func (v *Viewer) Counting() bool { return v.screens.Awaited() }

// copyTerrain copies the chunks that have changed since to was last filled.
func copyTerrain(to, from *protocol.Terrain) {
	if to.Ground == nil {
		*to = protocol.Terrain{
			Width: from.Width, Height: from.Height, Fertility: from.Fertility,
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
