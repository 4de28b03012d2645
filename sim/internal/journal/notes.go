package journal

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// NoteBuilding notes an order that places things, and may fell trees for them.
func NoteBuilding(w *world.World, _ protocol.Command) Note {
	lastBuilding, stumps := w.Ledger.LastBuilding, len(w.Stumps)
	return Note{func() {
		var things []thing
		first := len(w.Orders)
		for first > 0 && w.Orders[first-1].Building > lastBuilding {
			first--
		}
		for _, placed := range w.Orders[first:] {
			p := piece{Role: added, At: placed.At, Building: placed.Building, Kind: placed.Kind}
			if kind := &w.Rules.Kinds[placed.Kind]; kind.Shape == protocol.ShapeTile {
				p.Ground, p.Under = kind.Ground, placed.Was
			}
			things = append(things, thing{piece: p})
		}
		for _, stump := range w.Stumps[stumps:] {
			things = append(things, thing{piece: piece{Role: removed, At: stump.At, Ground: protocol.Tree, Away: true, Finished: true}})
		}
		if len(things) > 0 {
			record(w, entry{Deed: ordering}, things)
		}
	}}
}

// NoteDemolition notes an order that removes some buildings or sites, and some tiles.
func NoteDemolition(w *world.World, places []world.Place, tiles []protocol.Tile) Note {
	things := make([]thing, 0, len(places)+len(tiles))
	for _, place := range places {
		things = append(things, thing{piece: pieceOf(w, place, removed)})
	}
	for _, t := range tiles {
		p := piece{Role: removed, At: t, Ground: w.Terrain.At(t)}
		if p.Ground == protocol.Bridge {
			p.Under = protocol.Water
		}
		things = append(things, thing{piece: p})
	}
	for i := range things {
		things[i].remember(w)
	}
	return Note{func() { record(w, entry{Deed: demolishing}, things) }}
}

// NoteRebuilding notes an order to rebuild some ruins.
func NoteRebuilding(w *world.World, ruins []world.Place) Note {
	var things []thing
	for _, ruin := range ruins {
		things = append(things, thing{piece: pieceOf(w, ruin, rebuilt)})
	}
	return Note{func() { record(w, entry{Deed: rebuilding}, things) }}
}

// NoteContract notes that a contract is accepted or dropped. That is final, and has an entry only so
// that a TakeBack does not go past it to an older order.
func NoteContract(w *world.World, c protocol.Command) Note {
	e := entry{Deed: acceptingContract}
	if c.Do == protocol.DropContract {
		e.Deed = droppingContract
	}
	return Note{func() { record(w, e, nil) }}
}

func pieceOf(w *world.World, place world.Place, r role) piece {
	b := w.Buildings.At(place)
	p := piece{Role: r, At: b.At, Building: b.ID, Kind: b.Kind, Facing: b.Facing}
	if kind := w.KindOf(place); kind.Shape == protocol.ShapeTile {
		p.Ground, p.Under = kind.Ground, w.Terrain.At(b.At)
	}
	return p
}
