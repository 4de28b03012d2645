package journal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// reversal is the taking back of an entry, or its doing again. Each is the other with the roles exchanged.
type reversal struct {
	w      *world.World
	entry  *entry
	things []thing
	moves  []move // in the order of making them
	stumps stumpCounts
}

// move is the removal of one thing, or its return.
type move struct {
	*thing
	returns bool
}

// newReversal works out what a TakeBack or a Redo has to do, and changes nothing. If it returns an error,
// there is nothing that it could do.
func newReversal(w *world.World, c protocol.Command) (*reversal, error) {
	e, err := meantBy(w, c)
	if err != nil {
		return nil, err
	}
	r := &reversal{w: w, entry: e}
	switch {
	case e.TooLarge:
		return nil, fmt.Errorf("%s was too large to remember", describe(w, e))
	case e.Deed == acceptingContract, e.Deed == droppingContract:
		return nil, errors.New("what is said to a caravan about a contract is final")
	case e.isSetting():
		return r, e.whyUnsettable(w, r.wanted())
	}
	r.things = loadThings(w, e.ID)
	for i := range r.things {
		t := &r.things[i]
		m := move{t, (t.Role == removed) != e.TakenBack}
		place, there := t.find(w)
		there = there && (t.Role != rebuilt || !w.Buildings.At(place).Ruined)
		if m.returns && t.Away && !there || !m.returns && !t.Away && there {
			r.moves = append(r.moves, m)
		}
	}
	if len(r.moves) == 0 {
		return nil, fmt.Errorf("nothing is left of %s", describe(w, e))
	}
	slices.SortStableFunc(r.moves, func(a, b move) int { return cmp.Compare(a.turn(w), b.turn(w)) })
	return r, nil
}

// turn orders the moves so that each finds the way open: bridges go after the sites that put their goods down on
// them, and walls and trees return after the buildings that they must leave a way to.
func (m move) turn(w *world.World) int {
	switch {
	case !m.returns && (m.Ground != protocol.Bridge || w.Occupant(m.At) != 0):
		return 0
	case !m.returns:
		return 1
	case m.isTile() && !m.Ground.Blocks():
		return 2
	case !m.isTile():
		return 3
	default:
		return 4
	}
}

// wanted returns the value that a setting is to have.
func (r *reversal) wanted() value {
	if r.entry.TakenBack {
		return r.entry.After
	}
	return r.entry.Before
}

// Reverse carries out a TakeBack or a Redo as far as it can, and tells the player. If it can do nothing, it
// changes nothing and says why.
func Reverse(w *world.World, c protocol.Command) error {
	r, err := newReversal(w, c)
	if err != nil {
		return err
	}
	e := r.entry
	news := "Took back " + describe(w, e)
	if e.TakenBack {
		news = "Redid " + describe(w, e)
	}
	if e.isSetting() {
		err = e.set(w, r.wanted())
	} else {
		var rest string
		rest, err = r.makeMoves()
		news += rest
	}
	if err != nil {
		return err
	}
	e.TakenBack, e.Tick = !e.TakenBack, w.Tick
	trim(w, e.ID)
	tell(w, news)
	return nil
}

// mostPasses is how often a move is tried. One that would trap someone may be harmless once they have
// stepped aside for another.
const mostPasses = 4

// makeMoves returns what the notice has to add, or an error if no move could be made.
func (r *reversal) makeMoves() (caveats string, obstacle error) {
	w, unbuilt := r.w, 0
	// Everything is remembered as it stood before anything went.
	after := map[*thing]thing{}
	for _, m := range r.moves {
		changed := thing{piece: m.piece}
		if changed.Away = !m.returns; changed.Away && m.Role != rebuilt {
			changed.remember(w)
		}
		after[m.thing] = changed
	}
	left := slices.Clone(r.moves)
	for pass, before := 0, 0; pass < mostPasses && len(left) > 0 && len(left) != before; pass++ {
		obstacle, before = nil, len(left)
		left = slices.DeleteFunc(left, func(m move) bool {
			if err := r.make(m); err != nil {
				obstacle = cmp.Or(obstacle, err)
				return false
			}
			if m.returnsUnbuilt(w) {
				unbuilt++
			}
			under := m.Under
			*m.thing = after[m.thing]
			m.Under = under
			return true
		})
	}
	if len(left) == len(r.moves) {
		return "", obstacle
	}
	r.dropUsedStumps()
	storeThings(w, r.entry.ID, r.things)
	if len(left) > 0 {
		caveats = fmt.Sprintf(", but for %d of its %d pieces, such as %v", len(left), len(r.moves), obstacle)
	}
	if unbuilt > 0 {
		caveats += ". " + toBeBuiltAgain(unbuilt, len(r.moves))
	}
	return caveats, nil
}

func (r *reversal) make(m move) error {
	if m.returns {
		return r.restore(m.thing)
	}
	return m.remove(r.w)
}

// returnsUnbuilt reports whether a move brings back a site or an empty lot for something that had been built.
func (m move) returnsUnbuilt(w *world.World) bool {
	if !m.returns || m.Role == rebuilt || m.returnsWhole(w) {
		return false
	}
	if c := m.condition; c != nil && w.Rules.Kinds[m.Kind].Zone != protocol.NoZone {
		return c.Lot.State != protocol.Undeveloped
	}
	return m.Finished || m.condition != nil && m.condition.Site.Stage > 0
}

func toBeBuiltAgain(unbuilt, all int) string {
	if unbuilt == all {
		return "It has to be built again"
	}
	return fmt.Sprintf("Of its %d pieces, %d must be built again", all, unbuilt)
}
