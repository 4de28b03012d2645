package sprites

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/protocol"
)

// outfits has the sprite of what is worn at each workplace that the rules alone do not tell from the others.
var outfits = map[string]string{
	"woodcutter": "outfit-woodcutter", "sawmill": "outfit-woodcutter",
	"quarry": "outfit-miner", "mine": "outfit-miner", "salvage_yard": "outfit-miner",
	"mill": "outfit-baker", "bakery": "outfit-baker",
	"toolmaker": "outfit-smith", "brewery": "outfit-brewer", "tavern": "outfit-brewer",
	"fishery": "outfit-fisher", "school": "outfit-teacher",
}

// outfitOf returns the name of the sprite that a kind's workers wear.
func outfitOf(kind *protocol.Kind) string {
	switch named := outfits[ruleset.Original(kind.Name)]; {
	case named != "":
		return named
	case kind.Shape == protocol.ShapeField:
		return "outfit-farmer"
	case kind.CartLoad > 0:
		return "outfit-carter"
	case kind.Douses:
		return "outfit-firefighter"
	case kind.Wards > 0:
		return "outfit-nurse"
	case kind.Zone == protocol.Commercial:
		return "outfit-shopkeeper"
	case kind.Trades || kind.Amenity != "" || kind.Upkeep > 0 && kind.Outputs == protocol.Amounts{} && kind.Supplies+kind.Draws == 0:
		return "outfit-clerk"
	default:
		return "outfit-labourer"
	}
}

// Wardrobe dresses people for their trades. It holds a library's sprites, so it has to be filled again
// after the art is replaced.
type Wardrobe struct {
	art     *Library
	plain   []Sprite // by look; nil for a look that a mod has drawn, which no outfit would fit
	outfits []Sprite // by KindID
}

// Fill looks up the outfits of a game's workplaces.
func (w *Wardrobe) Fill(art *Library, kinds []protocol.Kind) {
	w.art, w.plain, w.outfits = art, w.plain[:0], w.outfits[:0]
	for look := range art.people[protocol.Adult] {
		w.plain = append(w.plain, art.named["person_"+strconv.Itoa(look)+"-plain"])
	}
	for i := range kinds {
		w.outfits = append(w.outfits, art.named[outfitOf(&kinds[i])])
	}
}

// Dressed returns a frame of someone, and the outfit to draw over it, if they wear one.
func (w *Wardrobe) Dressed(p *protocol.Person, pose int) (body, outfit *ebiten.Image) {
	if p.Employed && p.Stage == protocol.Adult && pose != asleep {
		if plain := w.plain[int(p.ID)%len(w.plain)]; plain != nil {
			return plain.Frame(pose), w.outfits[p.Trade].Frame(pose)
		}
	}
	return w.art.Person(p.ID, p.Stage).Frame(pose), nil
}
