package people

import (
	"math"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// threshold is how long a need has to rise before it counts. Everyone's needs are compared with these once a
// second, which is far cheaper than working out their levels.
type threshold struct{ sought, desperate, fatal protocol.Tick }

const never protocol.Tick = math.MaxInt64 / 2

func appendThresholds(all []threshold, w *world.World) []threshold {
	for n := range w.Rules.NeedCount() {
		t, rule := threshold{never, never, never}, w.Rules.Need(n)
		if w.Settings.Feels[n] {
			t.sought, t.desperate = protocol.Tick(rule.Seek)*rule.Span/protocol.Tick(protocol.Full), rule.Span
			if rule.DeathReason != protocol.OK {
				t.fatal = rule.Span + rule.Fatal
			}
		}
		all = append(all, t)
	}
	return all
}

// wants is which of someone's needs have passed each threshold. A need that is not sought has no urge.
type wants struct{ sought, desperate, fatal world.NeedSet }

func (c *Systems) wantsOf(p world.Person) (all wants) {
	now := c.w.Tick
	for n, since := range c.w.SinceOf(p) {
		t, rising := &c.thresholds[n], now-since
		if rising >= t.sought {
			all.sought |= 1 << n
			all.desperate.Put(protocol.Need(n), rising >= t.desperate)
			all.fatal.Put(protocol.Need(n), rising >= t.fatal)
		}
	}
	return all
}
