// Package overlays is the table of a game's overlays. The window's buttons and key, and the
// names on the network, all follow from it. It imports world and what world imports.
package overlays

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Overlay is one way of colouring the map. It sets one of its two grading functions, unless it is
// among the first four, which the window or the viewer work out in ways of their own.
// No function may change the world.
type Overlay struct {
	protocol.OverlayInfo
	// Offered reports whether a game with some rules has the overlay. If it is nil, every game does.
	Offered func(*rules.Rules) bool
	// GradeTile grades one tile. From afar, the middle tile of each cell stands for it.
	GradeTile func(*world.World, protocol.Tile) protocol.Grade
	// Costly is set if GradeTile searches around a tile. Fewer and larger cells are then graded.
	Costly bool
	// Trace adds to GradeTile what is too small or thin to be sampled from afar. A cell takes the worst
	// grade of the areas that touch it. It may be nil.
	Trace func(w *world.World, mark func(protocol.Rect, protocol.Grade))
	// Variants returns the overlays that are chosen in this one's key. It may be nil.
	Variants func(*rules.Rules) []Overlay
	// GradePerson grades someone. A cell is Severe if anyone in it is, and Marked if a third of them are.
	GradePerson func(*world.World, world.Person) protocol.Grade
}

var declared []Overlay

// Declare adds an overlay to the table, and returns its name. It is for the initial value of a package-level variable.
func Declare(o Overlay) string {
	if slices.ContainsFunc(declared, func(other Overlay) bool { return other.Name == o.Name }) {
		panic(fmt.Sprintf("the overlay %s is declared twice", o.Name))
	}
	declared = append(declared, o)
	slices.SortFunc(declared, func(a, b Overlay) int { return strings.Compare(a.Name, b.Name) })
	return o.Name
}

// For returns the overlays of a game, indexed by protocol.Overlay: those that protocol numbers,
// then those of the needs that the rules add, and then those that were declared.
func For(r *rules.Rules) []Overlay {
	all := []Overlay{
		protocol.NoOverlay:      {OverlayInfo: info("none", "", "", "", "")},
		protocol.PowerOverlay:   {OverlayInfo: info("power", "Power", "Has power", "Network overloaded", "No power")},
		protocol.RoadOverlay:    {OverlayInfo: info("road", "Roads", "Road access", "", "No road access")},
		protocol.JobOverlay:     {OverlayInfo: info("jobs", "Jobs", "Fully staffed", "Jobs open", "Out of work")},
		protocol.TrafficOverlay: {OverlayInfo: info("traffic", "Traffic", "Few walk here", "Many walk here", "The busiest ways")},
		protocol.NeedsOverlay:   {OverlayInfo: info("needs", "Needs", "Content", "In need", "Desperate, or finds none"), GradePerson: gradeAllNeeds},
	}
	for n := range r.NeedCount() {
		all = append(all, ofNeed(n, r.Need(n)))
	}
	for _, o := range declared {
		if o.Offered == nil || o.Offered(r) {
			all = o.appendTo(all, r)
		}
	}
	return all
}

func (o Overlay) appendTo(all []Overlay, r *rules.Rules) []Overlay {
	parent := protocol.Overlay(len(all))
	all = append(all, o)
	if o.Variants != nil {
		for _, variant := range o.Variants(r) {
			variant.Parent = parent
			all = append(all, variant)
		}
	}
	return all
}

func info(name, title, best, middling, worst string) protocol.OverlayInfo {
	return protocol.OverlayInfo{Name: name, Title: title, Meanings: [...]string{best, middling, worst}}
}

// ofNeed prefixes the name of an added need, which can then never clash with that of another overlay.
func ofNeed(n protocol.Need, rule *rules.Need) Overlay {
	o := Overlay{
		OverlayInfo: protocol.OverlayInfo{Name: rule.Name, Title: rule.Overlay, Meanings: [3]string(rule.Grades), Parent: protocol.NeedsOverlay},
		GradePerson: func(w *world.World, p world.Person) protocol.Grade { return gradeNeed(w, p, n) },
	}
	if n >= protocol.NeedCount {
		o.Name = "need_" + rule.Name
	}
	return o
}

func gradeAllNeeds(w *world.World, p world.Person) (worst protocol.Grade) {
	for n := range w.Rules.NeedCount() {
		worst = max(worst, gradeNeed(w, p, n))
	}
	return worst
}

func gradeNeed(w *world.World, p world.Person, n protocol.Need) protocol.Grade {
	switch {
	case w.Needs.At(p).Unmet.Has(n) || w.Risen(p, n, protocol.Full):
		return protocol.Severe
	// People go to bed long before they are tired, so Seek alone would mark everyone.
	case w.Risen(p, n, max(w.Rules.Need(n).Seek, protocol.Full/2)):
		return protocol.Marked
	default:
		return protocol.Slight
	}
}
