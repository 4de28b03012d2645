package annals

import (
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// Migrate renumbers the accounts for other rules. Those of a good or a need that they lack go, and those of a
// building that they lack count as nobody's.
func (a *Annals) Migrate(numbers *rules.Renumbering) {
	accounts := &a.Accounts
	old := accounts.all
	accounts.all, accounts.index = make([]Account, 0, usualAccounts), make(map[Key]int, usualAccounts)
	for i := range old {
		if key, kept := old[i].under(numbers); kept {
			accounts.find(key).absorb(&old[i])
		}
	}
}

func (k Key) under(numbers *rules.Renumbering) (now Key, kept bool) {
	if k.Flow.OfGoods() {
		if !rules.Keeps(numbers.Goods, k.Of) {
			return k, false
		}
		k.Of = rules.NewNumber(numbers.Goods, k.Of)
	}
	switch {
	case k.Flow == Needed, k.Flow == Gone && protocol.Reason(k.Of) == protocol.DiedOfNeed:
		k.By = int16(numbers.Needs[k.By])
		return k, k.By != rules.Lacking
	case k.By == Nobody:
	case numbers.Kinds[k.By] == rules.Lacking:
		k.By = Nobody
	default:
		k.By = int16(numbers.Kinds[k.By])
	}
	return k, true
}

func (a *Account) absorb(other *Account) {
	a.At, a.total = other.At, a.total+other.total
	for i := range a.hours {
		a.hours[i] += other.hours[i]
	}
	for i := range a.days {
		a.days[i] += other.days[i]
	}
}
