package screens

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/chains"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// chainWork is what each building costs when the links of a chain are looked for.
const chainWork = 4

// supplies finds where the chain of each good is held up.
type supplies struct {
	w  *world.World
	of []supply // by good
}

// supply is how things stand with one good.
type supply struct {
	stock   int64
	holders group       // weighed by what they hold
	makers  stateCounts // that stand, or have burnt down
	planned stateCounts // the makers that do not stand yet
	waiting group
	waiter  world.Place // the first of those
}

func newSupplies(w *world.World) *supplies { return &supplies{w, make([]supply, w.Rules.GoodCount())} }

// survey returns the pass that fills the supplies in, for a screen to finish.
func (all *supplies) survey() survey {
	return survey{personWork: 1, placeWork: 8 + work(len(all.of))/2, place: all.addPlace, person: func(p world.Person) {
		load := all.w.Loads.At(p)
		all.of[load.Good].stock += int64(load.Amount)
	}}
}

func (all *supplies) addPlace(place world.Place) {
	w, kind, isSite := all.w, all.w.KindOf(place), all.w.Sites.Get(place) != nil
	for g := range w.Rules.GoodCount() {
		s := &all.of[g]
		if held := int64(w.Held(place, g)); held > 0 && !isSite {
			s.stock += held
			s.holders.addPlace(w, place, held)
		}
		switch {
		case kind == nil || kind.Makes[g] == 0 && kind.Sideline[g] == 0:
		case stands(w, place) || w.Buildings.At(place).Ruined:
			s.makers.of(w, place, stateOf(w, place)).addPlace(w, place, 0)
		default:
			s.planned.of(w, place, stateOf(w, place)).addPlace(w, place, 0)
		}
	}
	if kind == nil {
		return
	}
	if g, waits := awaitedAt(w, place); waits {
		all.of[g].waiting.addPlace(w, place, 0)
		all.of[g].waiter = cmp.Or(all.of[g].waiter, place)
	}
}

// isHeldUp reports whether makers in a state would make more if they could.
func isHeldUp(c *stateCount) bool {
	return c.Reason != protocol.OK && c.Reason != protocol.EnoughInStock && c.Reason != protocol.StorageFull
}

// worst returns the commonest state in which makers are held up, or nil, and counts all the makers and those
// that are not held up.
func (s *supply) worst() (worst *stateCount, makers, able int64) {
	for i := range s.makers {
		c := &s.makers[i]
		makers += c.count
		if !isHeldUp(c) {
			able += c.count
		} else if worst == nil || c.count > worst.count {
			worst = c
		}
	}
	return worst, makers, able
}

// holdUp is where a chain is held up, or else how it runs.
type holdUp struct {
	protocol.Cell
	lead protocol.Lead
}

// holdUpOf follows a good's makers to what they wait for, and so on, and words the last link.
func (all *supplies) holdUpOf(g protocol.GoodID) holdUp {
	first, last := g, g
	for seen := (world.GoodSet{}); !seen[g]; {
		seen[g], last = true, g
		if worst, _, _ := all.of[g].worst(); worst != nil && worst.Reason == protocol.NeedsInputs {
			g = worst.Good
		}
	}
	own := all.linkOf(first)
	if last == first {
		return own
	}
	end := all.linkOf(last)
	if end.Tone == protocol.PlainTone { // The input is made as it should be, so the fault is in getting it there.
		return own
	}
	end.Text, end.Tone = fmt.Sprintf("Lack of %s. %s", all.w.Rules.Goods[last].Noun(), end.Text), own.Tone
	return end
}

// linkOf words how things stand with the makers of one good.
func (all *supplies) linkOf(g protocol.GoodID) holdUp {
	s := &all.of[g]
	worst, makers, able := s.worst()
	link := func(lead protocol.Lead, tone protocol.Tone, text string) holdUp {
		return holdUp{protocol.Cell{Text: text, Tone: tone}, lead}
	}
	working := slices.IndexFunc(s.makers, func(c stateCount) bool { return c.Reason == protocol.OK })
	awaited := words.Counted(s.waiting.count, "waits", "wait") + " for it"
	switch {
	case makers == 0 && len(s.planned) > 0:
		return link(s.planned[0].lead, max(s.planned[0].tone(), protocol.NotableTone), all.describePlanned(&s.planned[0]))
	case makers == 0 && s.waiting.count > 0 && s.stock == 0:
		return link(s.waiting.lead, protocol.BadTone, "Nothing makes it, and "+awaited)
	case makers == 0 && s.waiting.count > 0:
		return link(s.waiting.lead, protocol.NotableTone, "Nothing makes it, and "+awaited)
	case makers == 0:
		return link(s.holders.lead, protocol.PlainTone, "Nothing makes it")
	case worst != nil && able == 0 && s.stock == 0:
		return link(worst.lead, protocol.BadTone, all.describe(worst, makers))
	case worst != nil && able == 0:
		return link(worst.lead, worst.tone(), all.describe(worst, makers))
	case worst != nil:
		return link(worst.lead, protocol.NotableTone, all.describe(worst, makers))
	case working >= 0 && s.waiting.count > 0 && s.stock < s.waiting.count:
		return link(s.makers[working].lead, protocol.NotableTone, "Too little is made: "+awaited)
	case working >= 0 && all.dwindles(g):
		return link(s.makers[working].lead, protocol.BadTone, "Too little is made: the stock is running out")
	case working >= 0:
		return link(s.makers[working].lead, protocol.PlainTone, "At work")
	default:
		return link(s.makers[0].lead, protocol.PlainTone, s.makers[0].Reason.Text())
	}
}

// dwindles reports whether the stock of a good fell so far over the last day that it would be gone within
// three. A few units come and go in any village.
func (all *supplies) dwindles(g protocol.GoodID) bool {
	const days, fewUnits = 3, 20
	recent := all.w.Recent
	if len(recent) == 0 {
		return false
	}
	stock := all.of[g].stock
	fall := int64(recent[0][g]) - stock
	return fall > fewUnits && stock < days*fall
}

// describe words some of a good's makers, as in "Mill (2 of 3 makers): no power".
func (all *supplies) describe(c *stateCount, makers int64) string {
	who, state := c.kind.Title, uncapitalised(c.cell(all.w.Rules).Text)
	if makers > 1 {
		who += fmt.Sprintf(" (%s of %s makers)", words.Number(c.count), words.Number(makers))
	}
	if c.Reason == protocol.OK {
		state = "at work"
	}
	return who + ": " + state
}

func (all *supplies) describePlanned(c *stateCount) string {
	return fmt.Sprintf("%s (%s to come): %s", c.kind.Title, words.Number(c.count), uncapitalised(c.cell(all.w.Rules).Text))
}

// noteChain says how each of a good's makers stands and who waits for it, and then follows that link by link.
func (all *supplies) noteChain(d *draft, g protocol.GoodID) {
	const mostStates = 6
	w, s := all.w, &all.of[g]
	slices.SortStableFunc(s.makers, func(a, b stateCount) int { return cmp.Compare(b.count, a.count) })
	worst, makers, _ := s.worst()
	for i := range min(len(s.makers), mostStates) {
		c := &s.makers[i]
		d.note(c.tone(), opening(c.lead, c.list(w.Rules)), "%s.", all.describe(c, makers))
	}
	for i := range min(len(s.planned), mostStates/2) {
		c := &s.planned[i]
		d.note(c.tone(), opening(c.lead, c.list(w.Rules)), "%s.", all.describePlanned(c))
	}
	if s.waiting.count > 0 {
		d.note(protocol.NotableTone, opening(s.waiting.lead, buildingsBy("waiting", w.Rules.Goods[g].Name)), "%s for it.", words.Counted(s.waiting.count, "building or site waits", "buildings and sites wait"))
	}
	var links []chains.Link
	switch {
	case worst != nil && w.Places.Alive(worst.first) && chains.Waits(w, worst.first):
		links = chains.NewIndex(w).Links(worst.first)
	case w.Places.Alive(s.waiter) && chains.Waits(w, s.waiter) && worst == nil:
		links = chains.NewIndex(w).Links(s.waiter)
	case makers == 0 && len(s.planned) == 0:
		links = []chains.Link{{Text: chains.NoMaker(w, g)}}
	}
	for _, link := range links {
		var lead protocol.Lead
		if link.Place != 0 {
			lead = toPlace(w, link.Place)
		}
		d.note(protocol.NotableTone, lead, "%s", link.Text)
	}
}
