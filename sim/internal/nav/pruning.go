package nav

// A search that has come to a tile need not try every step from it: many lead where
// the tile before could get sooner. These are the rules for which to keep, given the
// heading of the last step and the tile's open neighbours.

// evenPaces reports whether the shorter of two ways between the neighbours of a tile
// is always the quicker. The closest call is two straight steps against two
// diagonal ones to the same tile, with the slowest pace on the straight way only.
func evenPaces(quickest, slowest Pace) bool {
	return Straight*(Cost(slowest)+Cost(quickest)) < 2*Diagonal*Cost(quickest)
}

// onward returns the steps that may be part of some quickest route.
func (g *Grid) onward(heading Direction, open directionSet) directionSet {
	if !g.even {
		return open.steps()
	}
	return pruning[heading%Directions][open].anyRoute
}

// onwardEarly returns the steps that may be part of a quickest route that takes its
// diagonals as early as it can. It holds only on a tile that is not on a seam.
func onwardEarly(heading Direction, open directionSet) directionSet {
	return pruning[heading%Directions][open].earlyDiagonals
}

var pruning = func() (table [Directions][256]struct{ anyRoute, earlyDiagonals directionSet }) {
	for heading := range Directions {
		ahead := heading.set()
		fan := ahead | ahead.turned(1) | ahead.turned(-1)
		for i := range table[heading] {
			open, kept := directionSet(i), fan
			if heading%2 == 0 {
				// A side counts only if it was blocked on the tile before.
				right, left := ahead.turned(2)&^open.turned(-1), ahead.turned(-2)&^open.turned(1)
				kept = ahead | right | right.turned(-1) | left | left.turned(1)
			}
			table[heading][i].earlyDiagonals = open.steps() & kept
			table[heading][i].anyRoute = open.steps() & (kept | fan)
		}
	}
	return table
}()
