package wire

import (
	"cmp"
	"slices"

	"hearthgrid/sim/protocol"
)

func personID(p *protocol.Person) protocol.PersonID { return p.ID }

func buildingID(b *protocol.Building) protocol.BuildingID { return b.ID }

// sentList holds the items of a list as they were last sent.
type sentList[ID ~uint32, T comparable] struct {
	entries map[ID]*sentItem[T]
	round   uint64
}

type sentItem[T any] struct {
	item  T
	round uint64 // the last update that listed the item
}

// update records a new list and returns how it differs from the last one, or nil if it does not. If
// normalise is not nil, it is called on each item to clear the fields that are never sent.
func (r *sentList[ID, T]) update(list []T, id func(*T) ID, normalise func(*T)) *listDelta[ID, T] {
	r.round++
	if r.entries == nil {
		r.entries = map[ID]*sentItem[T]{}
	}
	var change listDelta[ID, T]
	for i := range list {
		item := &list[i]
		if normalise != nil {
			normalise(item)
		}
		had := r.entries[id(item)]
		if had == nil {
			had = &sentItem[T]{}
			r.entries[id(item)] = had
		}
		had.round = r.round
		if had.item != *item {
			had.item, change.Changed = *item, append(change.Changed, *item)
		}
	}
	if len(r.entries) > len(list) {
		for key, had := range r.entries {
			if had.round != r.round {
				change.Gone = append(change.Gone, key)
				delete(r.entries, key)
			}
		}
		slices.Sort(change.Gone)
	}
	if len(change.Changed)+len(change.Gone) == 0 {
		return nil
	}
	return &change
}

// applyDelta applies a delta to a list, and returns the result sorted by ID.
func applyDelta[ID ~uint32, T any](list []T, change listDelta[ID, T], id func(*T) ID) []T {
	dropped := make(map[ID]bool, len(change.Gone)+len(change.Changed))
	for _, key := range change.Gone {
		dropped[key] = true
	}
	for i := range change.Changed {
		dropped[id(&change.Changed[i])] = true
	}
	list = append(slices.DeleteFunc(list, func(item T) bool { return dropped[id(&item)] }), change.Changed...)
	slices.SortFunc(list, func(a, b T) int { return cmp.Compare(id(&a), id(&b)) })
	return list
}

// diffAndCopy returns the splice that turns had into now, or nil if they are equal, and updates had
// to match.
func diffAndCopy[T comparable](had *[]T, now []T) *splice[T] {
	keep := 0
	for keep < min(len(*had), len(now)) && (*had)[keep] == now[keep] {
		keep++
	}
	if keep == len(*had) && keep == len(now) {
		return nil
	}
	*had = append((*had)[:keep], now[keep:]...)
	return &splice[T]{keep, now[keep:]}
}

// applyTo returns the list with the splice applied; a nil splice changes nothing. It never modifies
// the old list, because a Timeline's slices are shared.
func (s *splice[T]) applyTo(list []T) []T {
	if s == nil {
		return list
	}
	return slices.Concat(list[:min(max(s.Keep, 0), len(list))], s.Add)
}
