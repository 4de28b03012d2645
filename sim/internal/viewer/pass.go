package viewer

import "hearthgrid/ecs"

const (
	// passSlices is the most snapshots over which a pass is spread, which is about two seconds.
	passSlices = 60
	// leastSlice is the fewest slots in a slice, so that a village is covered in one snapshot.
	leastSlice = 1024
)

// pass is a scan of the slots of the game's entities, which does one slice for each snapshot.
type pass struct {
	begun     refreshKey
	next, end int
}

func (p *pass) begin(now refreshKey, slots int) { *p = pass{begun: now, end: slots} }

func (p *pass) finished() bool { return p.next == p.end }

// settled reports whether the pass has seen everything as it is now.
func (p *pass) settled(now refreshKey) bool { return p.finished() && p.begun == now }

// take returns the next slice of slots, or all that are left.
func (p *pass) take(all bool) (from, to int) {
	from, p.next = p.next, min(p.next+max(p.end/passSlices+1, leastSlice), p.end)
	if all {
		p.next = p.end
	}
	return from, p.next
}

// slotsOf returns one more than the highest slot in use in a store.
func slotsOf[E ecs.ID, C any](store *ecs.Store[E, C]) (slots int) {
	for entity := range ecs.Query(store) {
		slots = ecs.Index(entity) + 1
	}
	return slots
}
