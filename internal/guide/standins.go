package guide

import (
	"cmp"
	"regexp"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// standInFor returns the name of the kind to order instead of one, which is its own unless it has a stand-in.
func standInFor(name string, catalog *protocol.Catalog) string {
	if kind := kindNamed(name, catalog); kind != nil {
		return cmp.Or(kind.StandIn, name)
	}
	return name
}

// kindNamed returns a kind itself, and never its stand-in. It returns nil if the game has none of that name.
func kindNamed(name string, catalog *protocol.Catalog) *protocol.Kind {
	for i := range catalog.Kinds {
		if catalog.Kinds[i].Name == name {
			return &catalog.Kinds[i]
		}
	}
	return nil
}

// withStandIn returns a hidden kind's stand-in, and the count of the two together.
func (c colony) withStandIn(hidden *protocol.Kind, count protocol.KindCount) (*protocol.Kind, protocol.KindCount) {
	for i := range c.catalog.Kinds {
		if other := c.Stats.Kinds[i]; c.catalog.Kinds[i].Name == hidden.StandIn {
			count.Standing, count.Coming, count.Idle = count.Standing+other.Standing, count.Coming+other.Coming, count.Idle+other.Idle
			count.Why = cmp.Or(other.Why, count.Why)
			return &c.catalog.Kinds[i], count
		}
	}
	return hidden, count
}

// useStandIns makes advice that was worked out for the built-in kinds ask for their stand-ins.
func (a *Advice) useStandIns(catalog *protocol.Catalog) {
	for _, order := range [...]*string{&a.Goal.Order, &a.Winter.Food.Order, &a.Winter.Fuel.Order, &a.Winter.Power.Order} {
		*order = standInFor(*order, catalog)
	}
	for _, text := range [...]*string{&a.Goal.Title, &a.Goal.Hint, &a.Goal.Tip, &a.Winter.Food.Hint, &a.Winter.Fuel.Hint, &a.Winter.Power.Hint} {
		*text = WithStandIns(*text, catalog)
	}
}

// beforeAKind matches the words that advice puts before a kind of building. They tell "a well" from "as well".
var beforeAKind = regexp.MustCompile(`\b([Aa]n?|another|second|Order|Pick) `)

// WithStandIns returns advice in which each hidden building that has a stand-in is called by that one's title.
func WithStandIns(advice string, catalog *protocol.Catalog) string {
	for i := range catalog.Kinds {
		if hidden := &catalog.Kinds[i]; hidden.StandIn != "" {
			if other := kindNamed(hidden.StandIn, catalog); other != nil {
				advice = replaceKind(advice, hidden.Title, other.Title)
			}
		}
	}
	return advice
}

func replaceKind(text, title, otherTitle string) string {
	var result strings.Builder
	for {
		match := beforeAKind.FindStringSubmatchIndex(text)
		if match == nil {
			return result.String() + text
		}
		before, old, other := text[match[2]:match[3]], strings.ToLower(title), strings.ToLower(otherTitle)
		if before == "Pick" {
			old, other = title, otherTitle
		}
		rest, named := strings.CutPrefix(text[match[1]:], old)
		if !named || rest != "" && rest[0] >= 'a' && rest[0] <= 'z' {
			result.WriteString(text[:match[1]])
			text = text[match[1]:]
			continue
		}
		if len(before) <= len("an") {
			before = before[:1] + words.Article(other)[1:] // The first letter keeps its case.
		}
		result.WriteString(text[:match[0]] + before + " " + other)
		text = rest
	}
}
