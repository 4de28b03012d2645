package journal

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Describer words what can be taken back and done again. It keeps the words, so that it allocates only when
// they change. Its zero value is ready for use.
type Describer struct{ takeBack, redo wording }

type wording struct {
	of   entry
	text string
}

// Describe returns the entries that are next in either direction.
func (d *Describer) Describe(w *world.World) protocol.Undoing {
	return protocol.Undoing{TakeBack: d.takeBack.describe(w, next(w, protocol.TakeBack)), Redo: d.redo.describe(w, next(w, protocol.Redo))}
}

func (kept *wording) describe(w *world.World, e *entry) protocol.Entry {
	if e == nil {
		return protocol.Entry{}
	}
	if kept.of != *e {
		kept.of, kept.text = *e, describe(w, e)
	}
	return protocol.Entry{ID: e.ID, Text: kept.text, Tick: e.Tick, Area: e.Area}
}

// describe returns an entry as a noun, such as "the demolition of the storage at 4,9".
func describe(w *world.World, e *entry) string {
	building, good := w.Plan(e.Kind, e.Area.Min, protocol.South), w.Rules.Goods[e.Good].Noun()
	change := func(what string, word func(*value) string) string {
		return fmt.Sprintf("the change of %s from %s to %s", what, word(&e.Before), word(&e.After))
	}
	switch e.Deed {
	case settingPriority:
		return change("priority", func(v *value) string { return fmt.Sprint(v.Priority) }) + " for " + building.String()
	case settingPause:
		if e.After.Paused {
			return "the pausing of " + building.String()
		}
		return "the resuming of " + building.String()
	case settingLimit:
		return change("the limits for "+good, func(v *value) string { return fmt.Sprintf("%d–%d", v.Least, v.Most) }) + " in " + building.String()
	case settingTarget:
		return change("the target for "+good, wordTarget)
	case settingTax:
		return change("tax", func(v *value) string { return fmt.Sprint(v.TaxPercent, "%") })
	case settingTrade:
		return change("trade in "+good, wordTrade)
	case naming:
		if e.Person == 0 {
			return "the renaming of the town to " + e.After.Name.String()
		}
		return "the renaming of someone to " + e.After.Name.String()
	case acceptingContract:
		return "the accepting of a contract"
	case droppingContract:
		return "the dropping of a contract"
	default:
		return describeWork(w, e)
	}
}

func wordTarget(v *value) string {
	if v.Target == protocol.NoTarget {
		return "no limit"
	}
	return fmt.Sprint(v.Target)
}

func wordTrade(v *value) string {
	var parts []string
	if v.BuyBelow > 0 {
		parts = append(parts, fmt.Sprint("buying below ", v.BuyBelow))
	}
	if v.SellAbove != protocol.NeverSell {
		parts = append(parts, fmt.Sprint("selling above ", v.SellAbove))
	}
	if len(parts) == 0 {
		return "none"
	}
	return strings.Join(parts, " and ")
}

// describeWork words an entry that has pieces.
func describeWork(w *world.World, e *entry) string {
	named := pieces.of(w, e.ID)
	start := map[deed]string{ordering: "the order for ", demolishing: "the demolition of ", rebuilding: "the order to rebuild "}[e.Deed]
	switch {
	case len(named) == 0:
		size := e.Area.Max.Add(protocol.Tile{X: -e.Area.Min.X, Y: -e.Area.Min.Y})
		return fmt.Sprintf("%san area of %d×%d at %v", start, size.X, size.Y, e.Area.Min)
	case e.Deed == ordering: // The trees that it felled are not what was ordered.
		named = slices.DeleteFunc(slices.Clone(named), func(p piece) bool { return p.Role == removed })
	case !slices.ContainsFunc(named, func(p piece) bool { return p.Ground != protocol.Tree }):
		start = "the clearing of "
	}
	if len(named) == 1 {
		return fmt.Sprintf("%sthe %s at %v", start, named[0].noun(w), named[0].At)
	}
	return fmt.Sprintf("%s%s at %v", start, listPieces(w, named), e.Area.Min)
}

func (p *piece) noun(w *world.World) string {
	if p.isTile() {
		return protocol.GroundNames()[p.Ground]
	}
	return w.Rules.Kinds[p.Kind].Noun()
}

// listPieces counts some pieces, as in "the storage, 8 lots and 40 tiles of road".
func listPieces(w *world.World, all []piece) string {
	var buildings, lots, tiles, trees []*piece
	for i := range all {
		switch p := &all[i]; {
		case p.Ground == protocol.Tree:
			trees = append(trees, p)
		case p.isTile():
			tiles = append(tiles, p)
		case w.Rules.Kinds[p.Kind].Zone != protocol.NoZone:
			lots = append(lots, p)
		default:
			buildings = append(buildings, p)
		}
	}
	tileWords := "tiles"
	if len(tiles) > 0 && !slices.ContainsFunc(tiles, func(p *piece) bool { return p.Ground != tiles[0].Ground }) {
		tileWords = "tiles of " + tiles[0].noun(w)
	}
	var parts []string
	for _, group := range [...]struct {
		pieces []*piece
		plural string
	}{{buildings, "buildings"}, {lots, "lots"}, {tiles, tileWords}, {trees, "trees"}} {
		if len(group.pieces) == 1 {
			parts = append(parts, "the "+group.pieces[0].noun(w))
		} else if len(group.pieces) > 1 {
			parts = append(parts, words.Number(len(group.pieces))+" "+group.plural)
		}
	}
	return words.List(parts)
}
