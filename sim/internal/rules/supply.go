package rules

import (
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

// traceSupply starts from the camp's stock, and adds the products of each workplace that can be ordered, and
// whose cost, inputs and fuel can be obtained. Recipes that depend only on each other thus supply nothing.
func (r *Rules) traceSupply() (s supply) {
	for g, n := range r.Camp.Stock {
		s[g] = n > 0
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

// checkSupply reports every building and need that depends on a good which cannot be obtained.
func (r *Rules) checkSupply(file locator) error {
	type use struct {
		key, words string
		goods      protocol.Amounts
	}
	s := r.traceSupply()
	a := &checker{file: file}
	r.checkHidden(a)
	if len(a.mistakes) > 0 {
		return a.mistakes
	}
	for i := range r.Kinds {
		k := &r.Kinds[i]
		if k.Hidden {
			continue
		}
		if s.lacksFuel(k) {
			r.reportKind(a, i, "fuels", errors.New("nothing can supply any of its fuels"))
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
			if g, lacks := s.lacking(u.goods); lacks {
				if maker := r.hidden(func(other *Kind) bool { return other.Makes[g] > 0 }); maker >= 0 {
					r.reportKind(a, maker, "hidden", fmt.Errorf("it cannot be hidden, as nothing else makes %s, which the %s needs", r.Goods[g].Name, k.Noun()))
					return a.mistakes // Whatever else lacks a good may lack it for the same reason.
				}
				r.reportKind(a, i, u.key, fmt.Errorf(
					"%s %s, which nothing can supply; add a building that makes it from goods that can be had", u.words, r.Goods[g].Name))
				break
			}
		}
	}
	for _, need := range r.needs {
		if need.MetBy == ByGood && !s[need.Good] {
			a.report("needs."+need.Name+".good", fmt.Errorf("need %q: it is met by %s, which nothing can supply", need.Name, r.Goods[need.Good].Name))
		}
	}
	return a.mistakes.OrNil()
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
