package panels

import (
	"fmt"
	"slices"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// storeGoods lists the goods that a store keeps. A click on one opens its least and most.
func (h *HUD) storeGoods(column *ui.Column, b *protocol.BuildingDetail, kind *protocol.Kind) {
	// Without carters a least would do nothing, so a game that has none shows only the most.
	carted := slices.ContainsFunc(h.catalog.Kinds, func(k protocol.Kind) bool { return k.CartLoad > 0 })
	column.Line(faint("In store, with its limits. Click a good to change them."))
	for _, limit := range b.Limits {
		name, held := h.goodLine(limit.Good, h.catalog.Goods[limit.Good].Label()), b.Held[limit.Good]
		if b.Site { // What it holds is its building materials.
			held = 0
		}
		amounts := ui.Line{Text: fmt.Sprintf("%d (up to %d)", held, limit.Most)}
		if carted && limit.Least > 0 {
			amounts.Text = fmt.Sprintf("%d (%d to %d)", held, limit.Least, limit.Most)
		}
		if limit.Why != "" {
			amounts.Colour = ui.Gold
		}
		open, top := h.openLimit != nil && *h.openLimit == limit.Good, column.Row(0)
		if column.Link(name, amounts) {
			h.openLimit = new(limit.Good)
			if open {
				h.openLimit = nil
			}
		}
		if open {
			h.limitSteppers(column, b, limit, kind.Holds, carted)
		} else if limit.Why != "" && h.ui.Over(ui.Box(top.Min.X, top.Min.Y, top.Dx(), ui.LineHeight)) {
			h.ui.Tip(ui.Line{Text: limit.Why})
		}
	}
}

func (h *HUD) limitSteppers(column *ui.Column, b *protocol.BuildingDetail, limit protocol.StoreLimit, holds protocol.Amount, carted bool) {
	least, most := limit.Least, limit.Most
	if carted {
		least = stepLimit(least, column.Stepper("Least", number(least)), holds)
		most = max(most, least)
	}
	most = stepLimit(most, column.Stepper("Most", number(limit.Most)), holds)
	if least != limit.Least || most != limit.Most {
		h.game.Send(protocol.Command{Do: protocol.SetStorage, At: b.Area.Min, Good: h.catalog.Goods[limit.Good].Name, Least: min(least, most), Most: most})
	}
	if limit.Why != "" {
		column.Line(faint(limit.Why))
	} else if coming := b.Incoming[limit.Good]; coming > 0 && !b.Site {
		column.Line(faint(number(coming) + " on the way."))
	}
	column.Rule()
}

// stepLimit goes by the steps of a stock target, up to what the store holds.
func stepLimit(limit protocol.Amount, step int, holds protocol.Amount) protocol.Amount {
	if step == 0 {
		return limit
	}
	if next := stepTarget(limit, step); next != protocol.NoTarget {
		return min(next, holds)
	}
	return holds
}
