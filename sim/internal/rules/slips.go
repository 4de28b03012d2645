package rules

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// SlipsSince words the values of buildings that are allowed but are likely to be mistakes, leaving out those that
// earlier rules had too. The categories of those rules and of the others are taken to be meant.
func (r *Rules) SlipsSince(earlier *Rules, others ...*Rules) (slips []string) {
	var pages []string
	for _, known := range append(others, earlier) {
		for i := range known.Kinds {
			pages = append(pages, known.Kinds[i].Category)
		}
	}
	old := earlier.slips(pages)
	return slices.DeleteFunc(r.slips(pages), func(slip string) bool { return slices.Contains(old, slip) })
}

func (r *Rules) slips(pages []string) (slips []string) {
	const mostSeatsOnATile = 2
	folded := make([]string, len(pages))
	for i, page := range pages {
		folded[i] = PageOf(page)
	}
	for i := range r.Kinds {
		k := &r.Kinds[i]
		page := PageOf(k.Category)
		if near, found := tomlfile.Nearest(page, folded); found && !slices.Contains(folded, page) {
			slips = append(slips, fmt.Sprintf("building %q: its category %q is a page of its own in the build bar; did you mean %q?", k.Name, k.Category, pages[slices.Index(folded, near)]))
		}
		inside := k.Footprint(protocol.Tile{}, 0).Grow(-1)
		if floor := (inside.Max.X - inside.Min.X) * (inside.Max.Y - inside.Min.Y); k.Shape == protocol.ShapeRoom && k.Seats > mostSeatsOnATile*floor {
			slips = append(slips, fmt.Sprintf("building %q: its %d seats are on a floor of %d tiles, so guests will stand on one another; raise its size or lower its seats", k.Name, k.Seats, floor))
		}
	}
	return slips
}

// PageOf returns what two categories have in common if they are the same page of the build bar.
func PageOf(category string) string {
	return strings.ToLower(strings.Join(strings.Fields(category), " "))
}
