package rules

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// longestGoodTitle is about twice what the list of goods has room for, in characters.
const longestGoodTitle = 32

// Label returns the good as a heading or a table names it.
func (g *Good) Label() string { return protocol.Good{Name: g.Name, Title: g.Title}.Label() }

// Noun returns the good as it reads inside a sentence.
func (g *Good) Noun() string { return protocol.Good{Name: g.Name, Title: g.Title}.Noun() }

// resolveGoodUses checks the goods' titles, lists the drinks, and gives each good its room in the stores. It
// runs once the buildings are resolved.
func (r *Rules) resolveGoodUses(a *checker) {
	for g := range r.GoodCount() {
		good := &r.Goods[g]
		report := func(key string, err error) {
			if err != nil {
				a.report(fmt.Sprintf("good.%d.%s", g, key), fmt.Errorf("good %q: %w", good.Name, err))
			}
		}
		report("title", checkGoodTitle(good.Title))
		report("kept_with", r.keepWith(g))
		if good.Quenches > 0 {
			r.Drinks = append(r.Drinks, g)
		}
	}
}

func checkGoodTitle(title string) error {
	switch {
	case utf8.RuneCountInString(title) > longestGoodTitle:
		return fmt.Errorf("its title is longer than the limit of %d characters", longestGoodTitle)
	case title != strings.TrimSpace(title), strings.ContainsFunc(title, unicode.IsControl):
		return errors.New("its title has to be one line, with no space at either end")
	}
	return nil
}

// keepWith makes every store that keeps the good which g is kept with keep g too.
func (r *Rules) keepWith(g protocol.GoodID) error {
	if r.Goods[g].KeptWithName == "" {
		return nil
	}
	other, err := r.GoodNamed(r.Goods[g].KeptWithName)
	if err != nil {
		return err
	}
	if r.Goods[other].KeptWithName != "" {
		return fmt.Errorf("%s has a kept_with of its own; name a good that has none", r.Goods[other].Name)
	}
	for i := range r.Kinds {
		k := &r.Kinds[i]
		k.Keeps[g] = k.Keeps[g] || k.Stores && k.Keeps[other]
	}
	return nil
}

// ProductsText returns what a workplace makes, as in "mutton and wool".
func (r *Rules) ProductsText(k *Kind) string {
	var nouns []string
	for _, g := range k.Products {
		nouns = append(nouns, r.Goods[g].Noun())
	}
	return words.List(nouns)
}
