package rules

import (
	"fmt"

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

// traceSupply starts from the camp's stock, and adds the product of each workplace whose cost and
// inputs can be obtained. Recipes that depend only on each other thus supply nothing.
func (r *Rules) traceSupply() (s supply) {
	for g, n := range r.Camp.Stock {
		s[g] = n > 0
	}
	for range r.Goods {
		for i := range r.Kinds {
			k := &r.Kinds[i]
			_, unfed := s.lacking(k.Takes)
			_, unbuilt := s.lacking(k.Cost)
			if k.Produces() && !unfed && !unbuilt {
				s[k.Product] = true
				for g, n := range k.Sideline {
					s[g] = s[g] || n > 0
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
	for i := range r.Kinds {
		k := &r.Kinds[i]
		uses := []use{{"takes", "its recipe takes", k.Takes}, {"cost", "it costs", k.Cost}}
		for _, materials := range k.Materials {
			uses = append(uses, use{"materials", "its materials include", materials})
		}
		for _, u := range uses {
			if g, lacks := s.lacking(u.goods); lacks {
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
			case k.Produces() && r.Goods[k.Product].Feeds > 0:
				k.Feeding = MakesFood
			case k.Produces() && ingredient[k.Product]:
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
