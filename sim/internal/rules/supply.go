package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/protocol"
)

// supply records which goods a colony can obtain.
type supply [protocol.GoodLimit]bool

// lacking returns the first of some goods that cannot be had.
func (s *supply) lacking(goods protocol.Amounts) (good int, lacks bool) {
	for g, n := range goods {
		if n > 0 && !s[g] {
			return g, true
		}
	}
	return 0, false
}

// lacksFuel reports whether a kind has a furnace, and none of its fuels can be had.
func (s *supply) lacksFuel(k *Kind) bool {
	return k.HasFurnace() && !slices.ContainsFunc(k.Fuels, func(g protocol.GoodID) bool { return s[g] })
}

// traceSupply starts from the camp's stock and some goods that are taken for granted, and adds the products of each workplace that can be ordered, and
// whose cost, inputs and fuel can be obtained. Recipes that depend only on each other thus supply nothing.
func (r *Rules) traceSupply(s supply) supply {
	for g, n := range r.Camp.Stock {
		s[g] = s[g] || n > 0
	}
	for range r.Goods {
		for i := range r.Kinds {
			k := &r.Kinds[i]
			_, unfed := s.lacking(k.Takes)
			_, unbuilt := s.lacking(k.Cost)
			if k.Produces() && !k.Hidden && !unfed && !unbuilt && !s.lacksFuel(k) {
				for g := range s {
					s[g] = s[g] || k.Makes[g]+k.Sideline[g] > 0
				}
			}
		}
	}
	return s
}

// shortage is a good that something depends on, and that cannot be obtained.
type shortage struct {
	good   int
	kind   int // that depends on it, or -1 for a need
	report func(a *checker)
}

// checkSupply reports each good that something depends on and that cannot be obtained. It does so once, and
// then takes the good for granted, so that whatever is made from it is not reported too.
func (r *Rules) checkSupply(file locator, listed []Kind) error {
	a := &checker{file: file}
	r.checkHidden(a)
	if len(a.mistakes) > 0 {
		return a.mistakes
	}
	for s := r.traceSupply(supply{}); ; s = r.traceSupply(s) {
		all := r.shortages(&s)
		if len(all) == 0 {
			return a.mistakes.OrNil()
		}
		cause := slices.MinFunc(all, func(x, y shortage) int { return cmp.Compare(r.remoteness(x, listed), r.remoteness(y, listed)) })
		cause.report(a)
		s[cause.good] = true
	}
}

// remoteness is least for the likeliest cause of the other shortages: a good that nothing makes, or else one
// that a workplace which the layer lists depends on.
func (r *Rules) remoteness(s shortage, listed []Kind) (steps int) {
	if slices.ContainsFunc(r.Kinds, func(k Kind) bool { return !k.Hidden && k.Makes[s.good]+k.Sideline[s.good] > 0 }) {
		steps += 4
	}
	if s.kind >= 0 && indexOfKind(listed, r.Kinds[s.kind].Name) < 0 {
		steps += 2
	}
	if s.kind < 0 || !r.Kinds[s.kind].Produces() {
		steps++
	}
	return steps
}

func (r *Rules) shortages(s *supply) (all []shortage) {
	for i := range r.Kinds {
		if !r.Kinds[i].Hidden {
			all = append(all, r.shortagesOfKind(s, i)...)
		}
	}
	for _, need := range r.needs {
		if need.MetBy == ByGood && !s[need.Good] {
			all = append(all, shortage{int(need.Good), -1, func(a *checker) {
				a.report("needs."+need.Name+".good", fmt.Errorf("need %q: it is met by %s, which nothing can supply", need.Name, r.Goods[need.Good].Name))
			}})
		}
	}
	return all
}

func (r *Rules) shortagesOfKind(s *supply, i int) (all []shortage) {
	type use struct {
		key, words string
		goods      protocol.Amounts
	}
	k := &r.Kinds[i]
	if s.lacksFuel(k) {
		all = append(all, shortage{int(k.Fuels[0]), i, func(a *checker) { r.reportKind(a, i, "fuels", errors.New("nothing can supply any of its fuels")) }})
	}
	uses := []use{{"takes", "its recipe takes", k.Takes}, {"cost", "it costs", k.Cost}}
	if k.ServesGuests() {
		served := use{key: "serves_good", words: "it serves"}
		served.goods[k.ServesGood] = 1
		uses = append(uses, served)
	}
	for _, materials := range k.Materials {
		uses = append(uses, use{"materials", "its materials include", materials})
	}
	for _, u := range uses {
		g, lacks := s.lacking(u.goods)
		if !lacks {
			continue
		}
		all = append(all, shortage{g, i, func(a *checker) {
			if maker := r.hidden(func(other *Kind) bool { return other.Makes[g] > 0 }); maker >= 0 {
				r.reportKind(a, maker, "hidden", fmt.Errorf("it cannot be hidden, as nothing else makes %s, which the %s needs", r.Goods[g].Name, k.Noun()))
				return
			}
			r.reportKind(a, i, u.key, fmt.Errorf(
				"%s %s, which nothing can supply; add a building that makes it from goods that can be had", u.words, r.Goods[g].Name))
		}})
	}
	return all
}

// traceFood marks the workplaces that make food, and those upstream of them.
func (r *Rules) traceFood() {
	var ingredient [protocol.GoodLimit]bool
	for range r.Goods {
		for i := range r.Kinds {
			k := &r.Kinds[i]
			switch {
			case slices.ContainsFunc(k.Products, func(g protocol.GoodID) bool { return r.Goods[g].Feeds > 0 }):
				k.Feeding = MakesFood
			case slices.ContainsFunc(k.Products, func(g protocol.GoodID) bool { return ingredient[g] }):
				k.Feeding = MakesIngredient
			default:
				continue
			}
			for g, n := range k.Takes {
				ingredient[g] = ingredient[g] || n > 0
			}
		}
	}
}
