package census

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/world"
)

// recordSettlements decides where food is short, and stores what has to outlast the census. A shortage
// lasts until there is food to spare, so that people do not change jobs with every meal.
func (c *Census) recordSettlements() {
	w := c.w
	for _, s := range w.Settlements {
		if l := c.counted(w.Grid.Region(s.At)); l != nil && s.FoodShort {
			l.FoodShort = true
		}
	}
	// A save from before there were settlements has only the flag for the whole game.
	shortEverywhere := w.Policy.FoodShort && len(w.Settlements) == 0
	w.Settlements, w.Policy.FoodShort = w.Settlements[:0], false
	for _, l := range c.all {
		if l.People == 0 {
			continue
		}
		enough := w.Rules.Food.Short
		if l.FoodShort || shortEverywhere {
			enough = w.Rules.Food.Spare
		}
		l.FoodShort = !c.feeds(l, 0, enough)
		w.Policy.FoodShort = w.Policy.FoodShort || l.FoodShort
		c.noteLacks(l)
		w.Settlements = append(w.Settlements, world.Settlement{At: l.tile, People: l.People, FoodShort: l.FoodShort})
	}
	slices.SortStableFunc(w.Settlements, func(a, b world.Settlement) int { return cmp.Compare(b.People, a.People) })
}

func (c *Census) noteLacks(l *Locality) {
	c.LacksFoodOrWater = c.LacksFoodOrWater || l.Starving || l.Thirsty
	c.LacksWarmth = c.LacksWarmth || l.Freezing
}
