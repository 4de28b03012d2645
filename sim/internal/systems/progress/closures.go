package progress

import (
	"fmt"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// closure is why a building that stands does not count towards a rank.
type closure uint8

const (
	open closure = iota
	burning
	paused
	unfunded
	unstaffed
	stalled // It hires nobody, for want of a road or the like.
	closureCount
)

var closureWords = [closureCount]struct{ one, many string }{
	burning:   {"is on fire", "are on fire"},
	paused:    {"is paused", "are paused"},
	unfunded:  {"is closed for lack of money", "are closed for lack of money"},
	unstaffed: {"has no staff", "have no staff"},
	stalled:   {"cannot work", "cannot work"},
}

func closureOf(w *world.World, place world.Place) closure {
	switch b := w.Buildings.At(place); {
	case w.OnFire(place):
		return burning
	case b.Paused:
		return paused
	case b.Unfunded:
		return unfunded
	case w.JobsAt(place) == 0, len(w.Jobs.At(place)) > 0, rests(b.Status.Reason):
		return open
	case b.Status.Reason == protocol.OK, b.Status.Reason == protocol.NoWorkers:
		return unstaffed
	default:
		return stalled
	}
}

// rests reports whether a workplace has nothing to do just now, and so needs nobody.
func rests(why protocol.Reason) bool {
	switch why {
	case protocol.Dormant, protocol.EnoughInStock, protocol.StorageFull, protocol.NothingToCart, protocol.NoSurplus, protocol.NoRoadToStore:
		return true
	default:
		return false
	}
}

// closureCounts has a number of buildings for each closure.
type closureCounts [closureCount]int64

// countByClosure counts the finished buildings or the developed lots of a kind.
func countByClosure(w *world.World, kind protocol.KindID) (counts closureCounts) {
	for place, b := range ecs.Query(w.Buildings) {
		if b.Kind != kind || !w.Finished(place) {
			continue
		}
		if lot := w.Lots.Get(place); lot == nil || lot.State == protocol.Developed {
			counts[closureOf(w, place)]++
		}
	}
	return counts
}

// whyUncounted returns words to follow a target's, such as " (1 is paused)", or "" if all are open.
func (counts closureCounts) whyUncounted() string {
	var parts []string
	for why := open + 1; why < closureCount; why++ {
		if n := counts[why]; n == 1 {
			parts = append(parts, "1 "+closureWords[why].one)
		} else if n > 1 {
			parts = append(parts, fmt.Sprint(n, " ", closureWords[why].many))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}
