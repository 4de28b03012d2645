package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// comparison is two futures over the same span.
type comparison struct {
	with, without Notes
	subject       string // such as "this granary"

	changes, remaining []protocol.Difference // what the order changes, and the troubles that it leaves as they are
}

// Compare says how some orders change the future, as far as the notes on both futures go. The weightiest
// difference comes first. It returns none only if the notes have no span in common.
func Compare(with, without Notes, orders ...protocol.Command) []protocol.Difference {
	start, end := max(with.first().Tick, without.first().Tick), min(with.knownUntil(), without.knownUntil())
	end = min(end, max(with.last().Tick, without.last().Tick))
	if end <= start {
		return nil
	}
	c := comparison{with: with.between(start, end), without: without.between(start, end), subject: "these orders"}
	if len(orders) == 1 {
		c.subject = subjectOf(with.rules, orders[0])
	}
	c.milestone(ending)
	doomed := c.with.last().ended && c.without.last().ended
	if doomed { // Everyone is lost either way, and that says more than the causes or the goals would.
		c.changes, c.remaining = slices.Concat(c.changes, c.remaining), nil
	} else {
		c.losses()
	}
	c.shortages()
	c.tolls()
	if !doomed {
		c.milestones()
	}
	weighty := len(c.changes) // A trouble that remains matters more than the figures that follow.
	c.figures(end)
	if len(c.changes) == 0 {
		verb := " makes"
		if len(orders) > 1 {
			verb = " make"
		}
		c.changes = []protocol.Difference{{Text: fmt.Sprint(words.Capitalised(c.subject), verb, " little difference by day ", (end - 1).Day())}}
		weighty = 1
	}
	return slices.Concat(c.changes[:weighty], c.remaining, c.changes[weighty:])
}

// knownUntil returns how far the notes tell what happens. Once a colony is lost, nothing more does.
func (n Notes) knownUntil() protocol.Tick {
	if n.last().ended {
		return protocol.Present
	}
	return n.last().Tick
}

func (c *comparison) it() string {
	if c.subject == "these orders" {
		return "them"
	}
	return "it"
}

func (c *comparison) differs(better bool, with, without string) {
	tone := protocol.BadTone
	if better {
		tone = protocol.GoodTone
	}
	subject := c.subject
	if strings.HasSuffix(subject, "%") { // Another figure may follow.
		subject += ","
	}
	c.changes = append(c.changes, protocol.Difference{Text: fmt.Sprintf("With %s %s; without %s %s", subject, with, c.it(), without), Tone: tone})
}

// remains notes a trouble that the order does not mend.
func (c *comparison) remains(trouble string) {
	c.remaining = append(c.remaining, protocol.Difference{Text: words.Capitalised(trouble) + " either way", Tone: protocol.NotableTone})
}

// apart reports whether two figures differ by enough to be put down to the order. Any order nudges
// everyone's day a little, and with that their luck.
func apart[N ~int32 | ~int64](a, b, least N) bool {
	const leastShare = 20
	return max(a-b, b-a) >= max(least, (max(a, b)+leastShare-1)/leastShare)
}

func (c *comparison) counts(f fate, with, without int32) {
	if apart(with, without, 1) {
		c.differs(with < without, f.of(with), f.likewise(without))
	} else if with > 0 {
		c.remains(f.of(with))
	}
}

func (c *comparison) losses() {
	with, without := c.with.waves(), c.without.waves()
	total := func(waves []loss, why cause) (count int32) {
		for _, wave := range waves {
			if wave.cause == why {
				count += wave.count
			}
		}
		return count
	}
	var causes []cause
	for _, wave := range slices.Concat(without, with) {
		if !slices.Contains(causes, wave.cause) {
			causes = append(causes, wave.cause)
		}
	}
	change := func(why cause) int32 { gap := total(with, why) - total(without, why); return max(gap, -gap) }
	slices.SortStableFunc(causes, func(a, b cause) int { return cmp.Compare(change(b), change(a)) })
	for _, why := range causes {
		if !c.without.negligible(why, change(why)) || change(why) == 0 && !c.without.negligible(why, total(with, why)) {
			c.counts(fateOf(c.with.rules, why), total(with, why), total(without, why))
		}
	}
}

// timing notes when something happens in each future. A tick of never means that it does not.
func (c *comparison) timing(with, without protocol.Tick, welcome bool, happens, not string) {
	switch {
	case with == never && without == never:
	case with == never && c.with.endedBy(without), without == never && c.without.endedBy(with): // It was spared nothing.
	case with == never:
		c.differs(!welcome, not, happens+onDay(without))
	case without == never:
		c.differs(welcome, happens+onDay(with), not)
	case with.Day() != without.Day():
		c.differs(with < without == welcome, happens+onDay(with), onDay(without)[1:])
		if !welcome && with > without { // It is only put off.
			c.changes[len(c.changes)-1].Tone = protocol.NotableTone
		}
	case !welcome:
		c.remains(happens + onDay(with))
	}
}

// endedBy reports whether the colony was lost before a tick.
func (n Notes) endedBy(tick protocol.Tick) bool {
	lost, found := n.reaches(ending.holds)
	return found && lost < tick
}

const never protocol.Tick = -1

func (c *comparison) milestones() {
	for _, m := range c.with.milestones() {
		c.milestone(m)
	}
}

func (c *comparison) milestone(m milestone) {
	first := func(n Notes) protocol.Tick {
		if tick, found := n.reaches(m.holds); found {
			return tick
		}
		return never
	}
	c.timing(first(c.with), first(c.without), m.kind.Good(), m.happens, m.not)
}

func (c *comparison) tolls() {
	before, with, without := c.with.first(), c.with.last(), c.without.last()
	c.counts(burnDown, with.burntDown-before.burntDown, without.burntDown-before.burntDown)
	c.counts(fallSick, with.fallenSick-before.fallenSick, without.fallenSick-before.fallenSick)
}

// figures compares how the town stands in the end.
func (c *comparison) figures(end protocol.Tick) {
	const leastStock, leastHappiness = 20, 10
	with, without := c.with.last(), c.without.last()
	if with.ended || without.ended {
		return
	}
	figure := func(form string, with, without, least int64) {
		if apart(with, without, least) {
			c.differs(with > without, fmt.Sprintf(form, words.Number(with))+onDay(end-1), words.Number(without))
		}
	}
	figure("the population is %s", int64(with.People), int64(without.People), 1)
	figure("the treasury has %s", int64(with.Money), int64(without.Money), leastStock)
	if gap := with.happiness - without.happiness; max(gap, -gap) >= leastHappiness {
		c.differs(gap > 0, fmt.Sprintf("happiness is %d%%", with.happiness/10)+onDay(end-1), fmt.Sprintf("%d%%", without.happiness/10))
	}
	figure("there is %s food", int64(with.Food), int64(without.Food), leastStock)
	figure("there is %s fuel", int64(with.Fuel), int64(without.Fuel), leastStock)
}
