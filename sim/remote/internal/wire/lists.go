package wire

import (
	"cmp"
	"slices"

	"hearthgrid/sim/protocol"
)

func personID(p *protocol.Person) protocol.PersonID { return p.ID }

func buildingID(b *protocol.Building) protocol.BuildingID { return b.ID }

// roster is the things of a list as they were last sent.
type roster[ID ~uint32, T comparable] struct {
	entries map[ID]*entry[T]
	round   uint64
}

type entry[T any] struct {
	item  T
	round uint64 // in which it was last listed
}

// update takes on a list, and returns how it differs from the last, or nil. tidy, if
// there is one, clears what is not sent of an item.
func (r *roster[ID, T]) update(list []T, id func(*T) ID, tidy func(*T)) *turnover[ID, T] {
	if r.round++; r.entries == nil {
		r.entries = map[ID]*entry[T]{}
	}
	var change turnover[ID, T]
	for i := range list {
		item := &list[i]
		if tidy != nil {
			tidy(item)
		}
		had := r.entries[id(item)]
		if had == nil {
			had = &entry[T]{}
			r.entries[id(item)] = had
		}
		if had.round = r.round; had.item != *item {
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

// patch returns a list after a turnover, by ID.
func patch[ID ~uint32, T any](list []T, change turnover[ID, T], id func(*T) ID) []T {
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

// spliceTo makes had a copy of now, and returns how, or nil if it was one.
func spliceTo[T comparable](had *[]T, now []T) *splice[T] {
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

// onto returns a list after the splice, if there is one. It leaves the old list as it
// was, as a Timeline's have to be.
func (s *splice[T]) onto(list []T) []T {
	if s == nil {
		return list
	}
	return slices.Concat(list[:min(max(s.Keep, 0), len(list))], s.Add)
}
