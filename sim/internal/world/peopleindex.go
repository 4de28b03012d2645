package world

import (
	"iter"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// scansPerIndex is about how many scans of everyone cost as much as indexing them does.
const scansPerIndex = 4

// peopleIndex files people under the chunks and the places that their tasks depend on, so that a run of
// orders need not scan everyone for each. Nobody walks or starts a task between two steps, so it holds
// until the next. It may list more people than it needs to.
type peopleIndex struct {
	inOrders bool // An order has been given since the last step.
	scans    int  // of everyone, since then
	built    bool

	byChunk, byPlace []entryNumber // the first entry of each
	entries          []indexEntry
	found            []Person
}

// entryNumber counts from one, and is zero at the end of a list.
type entryNumber int32

type indexEntry struct {
	slot int32
	next entryNumber
}

// BeginOrders says that nobody will walk or start a task until EndOrders.
func (w *World) BeginOrders() { w.peopleIndex.inOrders = true }

// EndOrders says that a step is about to begin.
func (w *World) EndOrders() {
	x := &w.peopleIndex
	x.inOrders, x.scans, x.built = false, 0, false
}

// usePeopleIndex is called in place of a scan of everyone. It reports whether to use the index instead,
// which it builds once the scans have cost as much as that.
func (w *World) usePeopleIndex() bool {
	x := &w.peopleIndex
	if !x.inOrders || x.built {
		return x.built
	}
	if x.scans < scansPerIndex {
		x.scans++
		return false
	}
	x.byChunk = append(x.byChunk[:0], make([]entryNumber, spatial.ChunkCount(&w.Terrain))...)
	x.byPlace = append(x.byPlace[:0], make([]entryNumber, w.Places.Slots())...)
	x.entries, x.built = x.entries[:0], true
	for p := range ecs.Query(w.Positions) {
		w.indexPerson(p)
	}
	return true
}

func (w *World) indexPerson(p Person) {
	x, task, at := &w.peopleIndex, w.Tasks.At(p), w.Positions.At(p).Tile
	for _, place := range [...]Place{task.From, task.To, task.Venue, w.Loads.At(p).For} {
		if place != 0 {
			x.add(&x.byPlace[ecs.Index(place)], p)
		}
	}
	w.indexPersonAt(p, at)
	w.indexPersonAt(p, task.Goal)
	if task.Felling {
		w.indexPersonAt(p, task.Source)
	}
	if w.Places.Alive(task.To) {
		for side := range w.AccessOf(task.To).Tiles() {
			w.indexPersonAt(p, side)
		}
	}
	for from, heading := range w.Routes.At(p).Path.Steps(at) {
		w.indexPersonAt(p, from.Add(heading.Offset()))
	}
}

func (w *World) indexPersonAt(p Person, t protocol.Tile) {
	if x := &w.peopleIndex; x.built && w.OnMap(t) {
		x.add(&x.byChunk[spatial.ChunkOf(&w.Terrain, t)], p)
	}
}

func (x *peopleIndex) add(first *entryNumber, p Person) {
	if slot := int32(ecs.Index(p)); *first == 0 || x.entries[*first-1].slot != slot {
		x.entries = append(x.entries, indexEntry{slot, *first})
		*first = entryNumber(len(x.entries))
	}
}

// listed visits the people of the list that starts at an entry.
func (w *World) listed(first entryNumber) iter.Seq[Person] {
	return func(yield func(Person) bool) {
		x := &w.peopleIndex
		for n := first; n != 0; n = x.entries[n-1].next {
			if !yield(w.People.At(int(x.entries[n-1].slot))) {
				return
			}
		}
	}
}

// PeopleNearEdits returns, in slot order, people among whom are all those that the dirty set affects.
// The list is valid until the next call. If indexed is false, the caller has to scan everyone instead.
func (w *World) PeopleNearEdits() (people []Person, indexed bool) {
	if !w.usePeopleIndex() {
		return nil, false
	}
	x := &w.peopleIndex
	people = x.found[:0]
	for _, t := range w.dirtySet.chunkList {
		people = slices.AppendSeq(people, w.listed(x.byChunk[spatial.ChunkOf(&w.Terrain, t)]))
	}
	for _, slot := range w.dirtySet.placeList {
		if slot < len(x.byPlace) {
			people = slices.AppendSeq(people, w.listed(x.byPlace[slot]))
		}
	}
	slices.SortFunc(people, compareSlots)
	x.found = slices.Compact(people)
	return x.found, true
}

// PeopleOn returns those who stand in an area of the map, in slot order. The list is valid until the
// next call.
func (w *World) PeopleOn(area protocol.Rect) []Person {
	x := &w.peopleIndex
	x.found = x.found[:0]
	switch {
	case !w.mayBeOccupied(area):
	case !w.usePeopleIndex():
		for p, position := range ecs.Query(w.Positions) {
			if area.Contains(position.Tile) {
				x.found = append(x.found, p)
			}
		}
	default:
		for chunk := range spatial.ChunksOf(area) {
			for p := range w.listed(x.byChunk[spatial.ChunkOf(&w.Terrain, chunk.Min)]) {
				if area.Contains(w.Positions.At(p).Tile) {
					x.found = append(x.found, p)
				}
			}
		}
		slices.SortFunc(x.found, compareSlots)
		x.found = slices.Compact(x.found)
	}
	return x.found
}

func compareSlots(p, q Person) int { return ecs.Index(p) - ecs.Index(q) }
