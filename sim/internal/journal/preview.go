package journal

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/stakes"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// mostMarks is how many things a preview marks one by one, of those that go and of those that return.
const mostMarks = 4096

// Preview fills in what Reverse would do, and returns the error that it would.
func Preview(w *world.World, c protocol.Command, preview *protocol.Preview) error {
	r, err := newReversal(w, c)
	if err != nil {
		return err
	}
	if r.entry.isSetting() {
		if r.wanted().Paused {
			stakes.WeighPause(preview, w, w.Occupant(r.entry.Area.Min))
		}
		return nil
	}
	if err := r.whyNoMove(); err != nil {
		return err
	}
	var places []world.Place
	var tiles []protocol.Tile
	built, unbuilt := 0, 0
	for _, m := range r.moves {
		marks := &preview.Goes
		switch place, _ := m.find(w); {
		case m.returns:
			marks = &preview.Returns
			if m.returnsUnbuilt(w) {
				unbuilt++
			}
			// What returns in place of something that goes cannot be judged until that has gone.
			if _, err := r.whyItIsAway(m.thing, placement.Fits); err != nil && m.Role != rebuilt && len(preview.Goes) == 0 && !m.Ground.Blocks() {
				preview.Skipped = cmp.Or(preview.Skipped, err.Error())
			}
		case place == 0:
			tiles = append(tiles, m.At)
		case w.OnFire(place):
			_, err := m.whyItStays(w)
			preview.Skipped = cmp.Or(preview.Skipped, err.Error())
			continue
		case m.Role != rebuilt:
			places = append(places, place)
			if m.Role == added && isBuilt(w, place) && (!w.Settings.Sandbox || w.Lots.Get(place) != nil) {
				built++
			}
		}
		if len(*marks) < mostMarks {
			*marks = append(*marks, m.area(w))
		}
	}
	if built > 0 {
		stakes.Warn(preview, builtSince(built, len(r.moves)))
	}
	stakes.Weigh(preview, w, places, tiles)
	WarnOfLimits(preview, w, places, 0)
	if unbuilt > 0 {
		stakes.Mention(preview, "It is too late to put it back as it stood. "+toBeBuiltAgain(unbuilt, len(r.moves)))
	}
	return nil
}

func builtSince(built, all int) string {
	switch {
	case all == 1:
		return "It has been built since, and would be demolished"
	case built == 1:
		return "One of its buildings has been built since, and would be demolished"
	default:
		return fmt.Sprintf("%d of its buildings have been built since, and would be demolished", built)
	}
}

// whyNoMove returns why the first move cannot be made, if none can.
func (r *reversal) whyNoMove() (first error) {
	for _, m := range r.moves {
		var err error
		if m.returns {
			_, err = r.whyItIsAway(m.thing, placement.Refusal)
		} else {
			_, err = m.whyItStays(r.w)
		}
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// WarnOfLimits adds to the preview of a demolition what could not be taken back as usual. pieces counts all that
// would go, the places included.
func WarnOfLimits(preview *protocol.Preview, w *world.World, places []world.Place, pieces int) {
	isNearFire := func(place world.Place) bool { return graceOf(w, place) == graceNearFire }
	switch {
	case pieces > mostPieces:
		stakes.Warn(preview, "This is too much to remember, so it cannot be taken back")
	case w.AnyFire() && !w.Settings.Sandbox && slices.ContainsFunc(places, isNearFire):
		stakes.Mention(preview, "So near a fire, it comes back only as a site once time has moved on")
	}
}
