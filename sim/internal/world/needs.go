package world

import (
	"cmp"
	"iter"
	"math/bits"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/protocol"
)

// ByNeed is a value for each need that a game can have.
type ByNeed[T any] [protocol.NeedLimit]T

// NeedSet has a bit for each need.
type NeedSet uint16

// The compiler refuses this if the limit outgrows the set.
const _ NeedSet = 1<<protocol.NeedLimit - 1

// Has reports whether a need is in the set.
func (s NeedSet) Has(n protocol.Need) bool { return s>>n&1 != 0 }

// Put adds a need to the set or removes it.
func (s *NeedSet) Put(n protocol.Need, member bool) {
	*s &^= 1 << n
	if member {
		*s |= 1 << n
	}
}

// First returns the lowest need of a set that is not empty.
func (s NeedSet) First() protocol.Need { return protocol.Need(bits.TrailingZeros16(uint16(s))) }

// All visits the needs of the set in order.
func (s NeedSet) All() iter.Seq[protocol.Need] {
	return func(yield func(protocol.Need) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1
		}
	}
}

// Needs is the state of a person's body and mind. The levels of their needs are stored separately, in
// a slice sized for the game's number of needs. See Level.
type Needs struct {
	Misery     protocol.Tick
	Unmet      NeedSet // the needs that they last found no way to meet
	Trouble    protocol.Reason
	TroubledBy protocol.Need // set if Trouble is NeedLacking or NeedDesperate
}

var needsComponent = Component[Person, Needs]{
	Name: "needs", Everyone: true, Rows: needsRows,
	Check: func(w *World, p Person, needs *Needs) error {
		return cmp.Or(
			Unless(Within(-LongestTime, LongestTime, w.SinceOf(p)...) && Within(0, LongestTime, needs.Misery), "has a need out of range"),
			Unless(needs.Trouble < protocol.ReasonCount && needs.TroubledBy < w.Rules.NeedCount(), "has an unknown reason"),
		)
	},
}

// storedNeeds is Needs in a save, together with the levels.
type storedNeeds struct {
	Since      ByNeed[protocol.Tick]
	Unmet      ByNeed[bool]
	Misery     protocol.Tick
	Trouble    protocol.Reason
	TroubledBy protocol.Need
}

func (w *World) needsForm() schema.Form[Person, Needs, storedNeeds] {
	return schema.Form[Person, Needs, storedNeeds]{
		Save: func(p Person, to *storedNeeds, needs *Needs) {
			to.Misery, to.Trouble, to.TroubledBy = needs.Misery, needs.Trouble, needs.TroubledBy
			for n, since := range w.SinceOf(p) {
				to.Since[n], to.Unmet[n] = since, needs.Unmet.Has(protocol.Need(n))
			}
		},
		Load: func(p Person, to *Needs, stored *storedNeeds) error {
			*to = Needs{Misery: stored.Misery, Trouble: stored.Trouble, TroubledBy: stored.TroubledBy}
			for n, unmet := range stored.Unmet {
				to.Unmet.Put(protocol.Need(n), unmet)
			}
			w.growNeeds()
			copy(w.SinceOf(p), stored.Since[:])
			return Unless(to.Unmet>>w.needCount == 0 && Within(0, 0, stored.Since[w.needCount:]...), "has a need that the rules lack")
		},
	}
}

func needsRows(w *World, p Person, needs *Needs, rows []protocol.Row) []protocol.Row {
	warn := func(text string) {
		rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: text, Icon: "icon_warning", Tone: protocol.BadTone})
	}
	if needs.Trouble != protocol.OK {
		warn(w.TroubleText(needs))
	}
	// The alerts count every unmet need at once, while Trouble is only the worst, and up to a second old.
	for n := range needs.Unmet.All() {
		if lacking := w.Rules.Need(n).Lacking; lacking != "" && lacking != w.TroubleText(needs) {
			warn(lacking)
		}
	}
	for n := range w.Rules.NeedCount() {
		if rule, level := w.Rules.Need(n), w.Level(p, n); w.Settings.Feels[n] {
			rows = append(rows, Gauge(rule.Title, rule.Icon, level, NeedTone(level)))
		}
	}
	if misery := Share(needs.Misery, w.Rules.Comfort.Misery); misery > 0 {
		rows = append(rows, Gauge("Misery", "icon_skull", misery, protocol.BadTone))
	}
	return rows
}

// NeedTone returns the colour of a need at a level.
func NeedTone(level protocol.Permille) protocol.Tone {
	switch {
	case level >= protocol.Full*4/5:
		return protocol.BadTone
	case level >= protocol.Full/2:
		return protocol.NotableTone
	default:
		return protocol.GoodTone
	}
}

// TroubleText returns what ails someone most, in plain words.
func (w *World) TroubleText(needs *Needs) string {
	switch needs.Trouble {
	case protocol.NeedLacking:
		return w.Rules.Need(needs.TroubledBy).Lacking
	case protocol.NeedDesperate:
		return w.Rules.Need(needs.TroubledBy).Desperate
	default:
		return needs.Trouble.Text()
	}
}

// growNeeds makes room for the levels of the people in every slot.
func (w *World) growNeeds() {
	w.since = append(w.since, make([]protocol.Tick, w.People.Slots()*w.needCount-len(w.since))...)
}

// SinceOf returns the tick at which each of someone's needs stood at zero. Levels
// thus rise with the clock, and nothing is written from tick to tick.
func (w *World) SinceOf(p Person) []protocol.Tick {
	return w.since[ecs.Index(p)*w.needCount:][:w.needCount]
}

// Rising returns for how long one of someone's needs has been rising from zero.
func (w *World) Rising(p Person, n protocol.Need) protocol.Tick {
	return w.Tick - w.since[ecs.Index(p)*w.needCount+int(n)]
}

// AdvanceNeed raises a need by so many ticks' worth, or lowers it if ticks is negative.
func (w *World) AdvanceNeed(p Person, n protocol.Need, ticks protocol.Tick) { w.SinceOf(p)[n] -= ticks }

// Level returns how pressing a need is. One that is switched off stays at zero.
func (w *World) Level(p Person, n protocol.Need) protocol.Permille {
	if !w.Settings.Feels[n] {
		return 0
	}
	span := w.Rules.Need(n).Span
	// The rules bound the span so that this fits 32 bits, which divide much faster.
	return protocol.Permille(uint32(min(max(w.Rising(p, n), 0), span)) * uint32(protocol.Full) / uint32(span))
}

// Risen reports whether a need has reached the given level, which must be above zero. It is cheaper
// than Level.
func (w *World) Risen(p Person, n protocol.Need, level protocol.Permille) bool {
	return w.Settings.Feels[n] && w.Rising(p, n)*protocol.Tick(protocol.Full) >= protocol.Tick(level)*w.Rules.Need(n).Span
}

// SetLevel sets a need's level. A negative level delays the need's return.
func (w *World) SetLevel(p Person, n protocol.Need, level protocol.Permille) {
	w.SinceOf(p)[n] = w.Tick - w.Rules.Need(n).Span*protocol.Tick(level)/protocol.Tick(protocol.Full)
}

// Hungry reports whether someone is hungry enough to look for food.
func (w *World) Hungry(p Person) bool {
	return w.Risen(p, protocol.Hunger, w.Rules.Need(protocol.Hunger).Seek)
}
