package orders

import (
	"cmp"
	"fmt"

	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/stakes"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// largestClearance is the most tiles that one bulldozer drag may cover.
const largestClearance = 1024 * 1024

// target is something to demolish: a building or site, or, if place is zero, a tree or one built
// tile.
type target struct {
	place world.Place
	area  protocol.Rect
	bank  protocol.Tile // where whatever is on a tile of bridge is moved to
}

func init() {
	register(protocol.Bulldoze, handler{apply: bulldoze, preview: previewBulldoze, note: noteBulldoze})
}

func previewBulldoze(w *world.World, c protocol.Command, preview *protocol.Preview) error {
	targets, skipped, err := findTargets(w, c)
	if skipped != nil {
		preview.Skipped = skipped.Error()
	}
	for _, v := range targets {
		piece := protocol.Piece{Area: v.area, Allowed: true}
		if v.place != 0 {
			piece.Kind = w.Buildings.At(v.place).Kind
		}
		preview.Pieces = append(preview.Pieces, piece)
	}
	places, tiles := sortTargets(targets)
	stakes.Weigh(preview, w, places, tiles)
	preview.Weighty = preview.Weighty || preview.Razed > 1
	journal.WarnOfLimits(preview, w, places, len(targets))
	return err
}

func noteBulldoze(w *world.World, c protocol.Command) journal.Note {
	targets, _, _ := findTargets(w, c) // The order itself reports the error.
	places, tiles := sortTargets(targets)
	return journal.NoteDemolition(w, places, tiles)
}

// sortTargets separates the buildings and sites from the tiles.
func sortTargets(targets []target) (places []world.Place, tiles []protocol.Tile) {
	for _, v := range targets {
		if v.place != 0 {
			places = append(places, v.place)
		} else {
			tiles = append(tiles, v.area.Min)
		}
	}
	return places, tiles
}

func bulldoze(w *world.World, c protocol.Command) error {
	targets, _, err := findTargets(w, c)
	for _, v := range targets {
		switch {
		case v.place != 0:
			w.Demolish(v.place)
		case w.Terrain.At(v.area.Min) == protocol.Tree:
			w.Fell(v.area.Min)
		case w.Terrain.At(v.area.Min) == protocol.Bridge:
			w.Flood(v.area.Min, v.bank)
		default:
			land.Clear(w, v.area.Min)
		}
	}
	return err
}

// findTargets returns what an order demolishes, and why it spares what burns or the bridges if it does. The bridges
// come last, as the goods of a site beside one may be put down on it.
func findTargets(w *world.World, c protocol.Command) (targets []target, skipped, err error) {
	area, err := span(c.At, c.End())
	if err != nil {
		return nil, nil, err
	}
	area = area.Intersect(w.Terrain.Bounds())
	if area.Empty() {
		return nil, nil, fmt.Errorf("%v is off the map", c.At)
	}
	if tiles := (area.Max.X - area.Min.X) * (area.Max.Y - area.Min.Y); tiles > largestClearance {
		return nil, nil, fmt.Errorf("%d tiles are too many for one order; the limit is %d", tiles, largestClearance)
	}
	var bridge []protocol.Tile
	for t := range area.Tiles() {
		if place := w.Occupant(t); place != 0 {
			footprint := w.PlanOf(place).Area
			if footprint.Intersect(area).Min != t {
				continue
			}
			if why := w.WhyNoDemolition(place); why != nil {
				skipped = cmp.Or(skipped, why)
			} else {
				targets = append(targets, target{place: place, area: footprint})
			}
		} else if ground := w.Terrain.At(t); ground == protocol.Bridge {
			bridge = append(bridge, t)
		} else if ground != protocol.Grass && ground != protocol.Water && ground != protocol.Rock && ground != protocol.Coal {
			targets = append(targets, target{area: protocol.Square(t, 1)})
		}
	}
	if len(bridge) > 0 {
		banks, why := placement.Flooding(w, area, bridge)
		skipped = cmp.Or(skipped, why)
		for i, bank := range banks {
			targets = append(targets, target{area: protocol.Square(bridge[i], 1), bank: bank})
		}
	}
	if len(targets) == 0 {
		return nil, nil, cmp.Or(skipped, fmt.Errorf("there is nothing to demolish at %v", area.Min))
	}
	return targets, skipped, nil
}
