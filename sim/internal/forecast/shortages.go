package forecast

import (
	"cmp"

	"hearthgrid/sim/protocol"
)

// want sums up one shortage in one future.
type want struct {
	good   string
	begins protocol.Tick // the first spell that is more than brief, or never
	lasts  protocol.Tick // all the spells together
}

func (n Notes) want(of shortage) want {
	n.samples = n.samples[min(1, len(n.samples)-1):] // The first is from before the order.
	sum := want{begins: never}
	for _, s := range n.spells(of) {
		sum.lasts += s.lasts
		if !s.brief && sum.begins == never {
			sum.good, sum.begins = s.good, s.begins
		}
	}
	return sum
}

// shortages compares each by how long it lasts if that differs much, and otherwise by when it begins. A brief gap alone is no trouble.
func (c *comparison) shortages() {
	for of := range shortageCount {
		with, without := c.with.want(of), c.without.want(of)
		said := shortageWords(of, cmp.Or(without.good, with.good))
		shorter, longer := min(with.lasts, without.lasts), max(with.lasts, without.lasts)
		inBoth := with.begins != never && without.begins != never
		cutShort := c.with.last().ended || c.without.last().ended // A shortage ends with the colony, which is no relief.
		if inBoth && !cutShort && longer-shorter > max(briefSpell, longer/4) {
			c.differs(with.lasts < without.lasts, said.short+forSpan(with.lasts), forSpan(without.lasts)[1:])
			continue
		}
		if with.begins == never && with.lasts > 0 || without.begins == never && without.lasts > 0 {
			said.holds += ", but for a brief gap"
		}
		c.timing(with.begins, without.begins, false, said.fails, said.holds)
	}
}
