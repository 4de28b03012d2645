package census

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// claim is how much of a good all those of one precedence have asked for. It may be more than there is.
type claim struct {
	Good       protocol.GoodID
	Precedence world.Precedence
	Amount     protocol.Amount
}

// Claim keeps some of a good from those of lower precedence. A negative amount gives it up again.
func (l *Locality) Claim(g protocol.GoodID, precedence world.Precedence, n protocol.Amount) {
	for i := range l.claims {
		if c := &l.claims[i]; c.Good == g && c.Precedence == precedence {
			c.Amount = min(max(c.Amount+n, 0), mostClaimed)
			return
		}
	}
	if n > 0 {
		l.claims = append(l.claims, claim{g, precedence, n})
	}
}

// mostClaimed keeps a sum of claims from overflowing.
const mostClaimed protocol.Amount = 1 << 30

// LeftBelow returns how much of a good is spare after the claims of a precedence and all higher ones.
func (l *Locality) LeftBelow(g protocol.GoodID, precedence world.Precedence) protocol.Amount {
	left := max(l.Goods[g].Spare, 0)
	for _, c := range l.claims {
		if c.Good == g && c.Precedence >= precedence {
			left = max(left-c.Amount, 0)
		}
	}
	return left
}

// RecordLeftovers stores what the claims leave, which people go by until the next census.
func (c *Census) RecordLeftovers() {
	w := c.w
	w.Leftovers = w.Leftovers[:0]
	for _, l := range c.all {
		if l.People == 0 {
			continue
		}
		for _, claim := range l.claims {
			w.Leftovers = append(w.Leftovers, world.Leftover{At: l.tile, Good: claim.Good, Below: claim.Precedence, Amount: l.LeftBelow(claim.Good, claim.Precedence)})
		}
	}
}
