package ecs_test

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/ecs"
	"hearthgrid/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m) }

// twin does everything to a world and to a plain map, and compares the two.
type twin struct {
	world    ecs.World[entity]
	stores   [4]*ecs.Store[entity, int]
	model    map[entity]map[int]int // entity, component, value
	deferred []func()
	issued   []entity // stale ones too
}

func newTwin() *twin {
	w := &twin{model: map[entity]map[int]int{}, issued: []entity{0}}
	for i := range w.stores {
		w.stores[i] = ecs.NewStore[int](&w.world)
	}
	return w
}

// spawn adds a batch, so that runs cross the words of the bitsets.
func (w *twin) spawn(t *rapid.T) {
	components := rapid.IntRange(0, 4).Draw(t, "components")
	for range rapid.IntRange(1, 70).Draw(t, "batch") {
		e := w.world.Spawn()
		if slices.Contains(w.issued, e) {
			t.Fatalf("ID %x was issued twice", e)
		}
		for i := range ecs.Index(e) {
			if w.world.At(i) == 0 {
				t.Fatalf("Spawn took slot %d while %d was free", ecs.Index(e), i)
			}
		}
		w.issued, w.model[e] = append(w.issued, e), map[int]int{}
		for c := range components {
			w.stores[c].Set(e, len(w.issued)+c)
			w.model[e][c] = len(w.issued) + c
		}
	}
}

func (w *twin) change(t *rapid.T) {
	e := rapid.SampledFrom(w.issued).Draw(t, "entity")
	c, v := rapid.IntRange(0, 3).Draw(t, "component"), rapid.Int().Draw(t, "value")
	s := w.stores[c]
	ways := rapid.SampledFrom([]struct{ now, later, model func() }{
		{func() { w.world.Despawn(e) }, func() { w.world.DespawnLater(e) }, func() { delete(w.model, e) }},
		{func() { s.Remove(e) }, nil, func() { delete(w.model[e], c) }},
		{func() { s.Set(e, v) }, nil, func() {
			if w.model[e] != nil {
				w.model[e][c] = v
			}
		}},
	}).Draw(t, "change")
	if ways.later != nil && rapid.Bool().Draw(t, "later") {
		ways.later()
		w.deferred = append(w.deferred, ways.model)
		return
	}
	ways.now()
	ways.model()
}

func (w *twin) flush(*rapid.T) {
	w.world.Flush()
	for _, apply := range w.deferred {
		apply()
	}
	w.deferred = nil
}

type match struct {
	entity entity
	values [4]int
}

func (w *twin) queries() (found [4][]match) {
	s := w.stores
	for e, a := range ecs.Query(s[0]) {
		found[0] = append(found[0], match{e, [4]int{*a}})
	}
	for e, r := range ecs.Query2(s[0], s[1]) {
		found[1] = append(found[1], match{e, [4]int{*r.A, *r.B}})
	}
	for e, r := range ecs.Query3(s[0], s[1], s[2]) {
		found[2] = append(found[2], match{e, [4]int{*r.A, *r.B, *r.C}})
	}
	for e, r := range ecs.Query4(s[0], s[1], s[2], s[3]) {
		found[3] = append(found[3], match{e, [4]int{*r.A, *r.B, *r.C, *r.D}})
	}
	return found
}

func (w *twin) compare(t *rapid.T) {
	var counts [4]int
	for _, e := range w.issued {
		if w.world.Alive(e) != (w.model[e] != nil) {
			t.Fatalf("Alive(%x) = %v", e, w.world.Alive(e))
		}
		for c, s := range w.stores {
			want, has := w.model[e][c]
			if got := s.Get(e); (got != nil) != has || has && *got != want {
				t.Fatalf("component %d of %x is %v, want %d (present: %v)", c, e, got, want, has)
			}
			if has {
				counts[c]++
			}
		}
	}
	var want [4][]match
	for _, e := range slices.SortedFunc(maps.Keys(w.model), func(a, b entity) int { return cmp.Compare(ecs.Index(a), ecs.Index(b)) }) {
		m := match{entity: e}
		for c := range want {
			var has bool
			if m.values[c], has = w.model[e][c]; !has {
				break
			}
			want[c] = append(want[c], m)
		}
	}
	for c, got := range w.queries() {
		if !slices.Equal(got, want[c]) || w.stores[c].Len() != counts[c] {
			t.Fatalf("query of %d found %v, want %v; Len %d, want %d", c+1, got, want[c], w.stores[c].Len(), counts[c])
		}
	}
}

func TestAWorldBehavesLikeAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newTwin()
		t.Repeat(map[string]func(*rapid.T){
			"spawn": w.spawn, "change": w.change, "change again": w.change, "flush": w.flush, "": w.compare,
		})
		var restored ecs.World[entity]
		restored.Restore(w.world.Generations())
		for range 10 {
			if got, want := restored.Spawn(), w.world.Spawn(); got != want {
				t.Fatalf("a restored world spawned %x, the original %x", got, want)
			}
		}
	})
}

func TestQueriesAndTheBufferDoNotAllocate(t *testing.T) {
	w := newTwin()
	fill := func() {
		for range 1000 {
			e := w.world.Spawn()
			for _, s := range w.stores {
				s.Set(e, 1)
			}
		}
	}
	fill()
	s, visits := w.stores, 0
	allocations := testing.AllocsPerRun(9, func() {
		for e := range ecs.Query(s[0]) {
			w.world.DespawnLater(e)
		}
		w.world.Flush()
		fill()
		for _, r := range ecs.Query2(s[0], s[1]) {
			visits += *r.B
		}
		for _, r := range ecs.Query3(s[0], s[1], s[2]) {
			visits += *r.C
		}
		for _, r := range ecs.Query4(s[0], s[1], s[2], s[3]) {
			visits += *r.D
		}
	})
	if allocations != 0 || visits != 30_000 {
		t.Errorf("%v allocations in %d visits, want none in 30000", allocations, visits)
	}
}
