package rules

import (
	"fmt"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// supply is which goods a colony can come by.
type supply [protocol.MaxGoods]bool

// lacking returns the first of some goods that cannot be had.
func (s *supply) lacking(goods protocol.Goods) (good int, lacks bool) {
	for g, n := range goods {
		if n > 0 && !s[g] {
			return g, true
		}
	}
	return 0, false
}

// traceSupply starts from the camp's stock, and adds the product of each workplace
// that can be built and fed. Recipes that only feed each other thus supply nothing.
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
			}
		}
	}
	return s
}

// checkSupply names every building that would wait for a good for ever.
func (r *Rules) checkSupply(file locator) error {
	type use struct {
		key, words string
		goods      protocol.Goods
	}
	s := r.traceSupply()
	var mistakes tomlfile.Mistakes
	for i := range r.Kinds {
		k := &r.Kinds[i]
		uses := []use{{"takes", "its recipe takes", k.Takes}, {"cost", "it costs", k.Cost}}
		for _, materials := range k.Materials {
			uses = append(uses, use{"materials", "its materials include", materials})
		}
		for _, u := range uses {
			if g, lacks := s.lacking(u.goods); lacks {
				mistakes = append(mistakes, file.At(fmt.Sprintf("building.%d.%s", i, u.key), fmt.Errorf(
					"building %q: %s %s, which nothing can supply; add a building that makes it from goods that can be had",
					k.Name, u.words, r.Goods[g].Name)))
				break
			}
		}
	}
	if mistakes == nil {
		return nil
	}
	return mistakes
}
