package scene

import (
	"math"
	"slices"
	"strconv"

	"hearthgrid/sim/protocol"
)

const (
	// tallySide is the side, in tiles, of the squares of the map in which marks are counted.
	tallySide = 4
	// leastTally is how many people in a square have to have a mark before they share one, with their number.
	leastTally = 5
)

// personMarks are the marks that stand over someone's head, from the lowest.
var personMarks = [...]struct {
	sprite string
	has    func(*protocol.Person) bool
}{
	{"mark_hungry", func(p *protocol.Person) bool { return p.Hungry }},
	{"mark_cold", func(p *protocol.Person) bool { return p.Cold }},
	{"mark_sick", func(p *protocol.Person) bool { return p.Sick }},
}

// markTally counts the marks in one square.
type markTally struct {
	counts   [len(personMarks)]int
	sleepers int
	sum      Position // of the places of those with a mark, each times its weight
	weight   float64
}

// markTallies has a tally for each square on screen.
type markTallies struct {
	squares protocol.Rect
	all     []markTally // row by row
}

func squareOf(at Position) protocol.Tile { return Position{at.X / tallySide, at.Y / tallySide}.Tile() }

func (m *markTallies) reset(area protocol.Rect) {
	m.squares = protocol.Rect{Min: squareOf(corner(area.Min)), Max: squareOf(corner(area.Max))}.Grow(1)
	count := int(max(m.squares.Max.X-m.squares.Min.X, 0) * max(m.squares.Max.Y-m.squares.Min.Y, 0))
	m.all = slices.Grow(m.all[:0], count)[:count]
	clear(m.all)
}

// at returns the tally of the square that a position is in, or of the nearest.
func (m *markTallies) at(at Position) *markTally {
	square, first, end := squareOf(at), m.squares.Min, m.squares.Max
	x, y := min(max(square.X, first.X), end.X-1), min(max(square.Y, first.Y), end.Y-1)
	return &m.all[(y-first.Y)*(end.X-first.X)+x-first.X]
}

// add counts someone in the square where the game has them, so that one file of people has one label.
func (m *markTallies) add(p placedPerson) {
	for i, mark := range personMarks {
		if mark.has(p.Person) {
			// People weigh next to nothing at the square's edge, so the shared mark does not jump as they come and go.
			weight := 0.01 + math.Abs(math.Sin(p.actual.X*math.Pi/tallySide)*math.Sin(p.actual.Y*math.Pi/tallySide))
			tally := m.at(p.actual)
			tally.counts[i]++
			tally.sum, tally.weight = tally.sum.plus(p.actual.X*weight, p.actual.Y*weight), tally.weight+weight
		}
	}
}

// markPeople draws the marks over heads. In a crowd they would hide everyone, so one mark stands for many.
func (s *Scene) markPeople() {
	tallies := &s.crowd.tallies
	tallies.reset(s.crowd.ways.area)
	for _, p := range s.crowd.placed {
		tallies.add(p)
	}
	for _, p := range s.crowd.placed {
		s.markPerson(p, tallies.at(p.actual))
	}
	for i := range tallies.all {
		s.markTally(&tallies.all[i])
	}
}

func (s *Scene) markPerson(p placedPerson, tally *markTally) {
	if !p.Hungry && !p.Cold && !p.Sick && p.Activity != protocol.Sleeping && !hasBucket(p.Person) {
		return
	}
	body, outfit := s.crowd.wardrobe.Dressed(p.Person, 0)
	top := s.headroom(body)
	if outfit != nil {
		top = min(top, s.headroom(outfit))
	}
	above := p.at.plus(0, (top-12)*pixel)
	if p.Activity == protocol.Sleeping {
		tally.sleepers++
		if tally.sleepers < leastTally {
			s.put(s.art.Named("mark_sleep").Frame(int(s.snapshot.Tick/20)), above.plus(5*pixel, 0))
		}
	}
	if hasBucket(p.Person) {
		s.markFirefighter(above)
		above.Y -= 10 * pixel
	}
	for i, mark := range personMarks {
		if mark.has(p.Person) && tally.counts[i] < leastTally {
			s.put(s.art.Scenery(mark.sprite).Frame(0), above)
			above.Y -= 7 * pixel
		}
	}
}

// markTally draws a label for each mark that many in a square share: the mark, and how many have it.
func (s *Scene) markTally(tally *markTally) {
	const digitWidth = 4
	above := Position{tally.sum.X / tally.weight, tally.sum.Y / tally.weight}.plus(-12*pixel, -22*pixel)
	for i, count := range tally.counts {
		if count < leastTally {
			continue
		}
		digits := strconv.Itoa(count)
		right := float64(13 + digitWidth*len(digits))
		s.fill(above.shifted(Position{5, 4}), above.shifted(Position{right - 1, 13}), faded(barBack, 0xd8))
		s.fill(above.shifted(Position{4, 5}), above.shifted(Position{5, 12}), faded(barBack, 0xd8))
		s.fill(above.shifted(Position{right - 1, 5}), above.shifted(Position{right, 12}), faded(barBack, 0xd8))
		s.put(s.art.Scenery(personMarks[i].sprite).Frame(0), above)
		for place, digit := range digits {
			s.put(s.art.Named("mark-count").Frame(int(digit-'0')), above.shifted(Position{float64(12 + digitWidth*place), 6}))
		}
		above.Y -= 10 * pixel
	}
}
