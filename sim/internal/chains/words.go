package chains

import (
	"cmp"
	"fmt"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func (x *Index) name(place world.Place) string {
	at := x.w.Buildings.Get(place).At
	return fmt.Sprintf("the %s at %d, %d", x.w.KindOf(place).Noun(), at.X, at.Y)
}

func (x *Index) describeClaim(g protocol.GoodID, s *source) string {
	sentence := fmt.Sprintf("Any %s goes first to %s", x.w.Rules.Goods[g].Noun(), x.name(s.claimant))
	if !x.w.Finished(s.claimant) && s.sites > 1 {
		sentence += fmt.Sprintf(", one of %d sites that want it", s.sites)
	}
	return sentence + ". Priority decides."
}

func (x *Index) describeMaker(g protocol.GoodID, maker world.Place) string {
	w, status := x.w, x.w.Buildings.Get(maker).Status
	state := "is at work. Order more of them"
	switch lacked, waits := Awaited(w, maker); {
	case waits && w.Finished(maker):
		state = "waits for " + w.Rules.Goods[lacked].Noun()
	case waits:
		state = "cannot be built without " + w.Rules.Goods[lacked].Noun()
	case status.Reason != protocol.OK:
		state = "says: " + strings.ToLower(status.Reason.Text())
	case x.readiness(maker) != working:
		state = "is not built yet"
	}
	return fmt.Sprintf("For %s, %s %s.", w.Rules.Goods[g].Noun(), x.name(maker), state)
}

// NoMaker says that nothing makes a good, and what would.
func NoMaker(w *world.World, g protocol.GoodID) string {
	sentence := "Nothing here makes " + w.Rules.Goods[g].Noun() + "."
	switch kind := kindMaking(w, g, &world.GoodSet{}); {
	case kind == nil:
		return sentence
	case w.Unlocked(kind.Rank):
		return sentence + " Order: " + kind.Noun() + "."
	default:
		return fmt.Sprintf("%s %s unlocks the %s.", sentence, words.Capitalised(w.Rules.Ranks[kind.Rank].WithArticle()), kind.Noun())
	}
}

// wayOut names something that makes a good of a circle, and needs none of them.
func (x *Index) wayOut(sources []source, circle *world.GoodSet) string {
	for g := range x.w.Rules.GoodCount() {
		if kind := kindMaking(x.w, g, circle); circle[g] && kind != nil && kind != x.w.KindOf(sources[g].maker) {
			return "To break it, order: " + kind.Noun() + "."
		}
	}
	return "Only goods from elsewhere can break it."
}

// kindMaking returns the first kind that makes a good, and neither costs nor takes any of some others.
func kindMaking(w *world.World, g protocol.GoodID, without *world.GoodSet) *rules.Kind {
	for i := range w.Rules.Kinds {
		kind := &w.Rules.Kinds[i]
		suits := kind.Makes[g] > 0 && !kind.Hidden
		for other := range w.Rules.GoodCount() {
			suits = suits && (!without[other] || cmp.Or(kind.Cost[other], kind.Takes[other], kind.Materials[0][other]) == 0)
		}
		if suits {
			return kind
		}
	}
	return nil
}
