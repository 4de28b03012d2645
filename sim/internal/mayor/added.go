package mayor

import (
	"slices"
	"strings"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() {
	register(concern{name: "added needs", urgency: vital, weigh: weighAddedNeeds})
	register(concern{name: "added goods", urgency: unblocking, weigh: weighAddedGoods})
}

// peoplePerService is the fewest people for each further building that meets one need, or makes one good.
const peoplePerService = 20

// weighAddedNeeds provides the service or the good for each need that the rules add, once people go without.
func weighAddedNeeds(t *town) (waiting planning.Plan) {
	for n, need := range t.Catalog.Needs {
		if t.Lacking[n] == 0 || t.Lacking[n]*peoplePerService < t.People {
			continue
		}
		p, service := t.provideNamed(need.Good), t.Orderable(func(k *protocol.Kind) bool { return k.Need == need.Name })
		if service != nil && t.hasRoomFor(service) {
			p = t.BuildKind(service, t.Central())
		}
		if p.Acts() {
			return p.Because("%s cannot meet a need: %s.", counted(t.Lacking[n], "resident"), strings.ToLower(need.Title))
		}
		waiting = p
	}
	return waiting
}

// hasRoomFor reports whether there is none of a kind, or all are in full use and the town is large enough for another.
func (t *town) hasRoomFor(k *planning.Kind) bool {
	all := t.AllWhere(func(other *protocol.Kind) bool { return other.Name == k.Name })
	return t.OrderedOf(k) <= t.People/peoplePerService && planning.HowMany(all, isIdle) == 0
}

// weighAddedGoods provides the goods that sites wait for or guests are served, unless another concern does.
func weighAddedGoods(t *town) planning.Plan {
	for _, alert := range t.Snapshot.Alerts {
		if alert.Kind != protocol.AlertNoSupplier && alert.Kind != protocol.AlertSoldOut {
			continue
		}
		for g, good := range t.Catalog.Goods {
			if alert.ByGood[g] == 0 || good.Name == "ale" && t.Kind("brewery") != nil && t.Count("tavern") > 0 {
				continue
			}
			if p := t.provide(protocol.GoodID(g), 0); p.Acts() {
				return p.Because("There is no %s to be had.", good.Noun())
			}
		}
	}
	return planning.Plan{}
}

// provideNamed is provide for a good's name. The plan for "" is zero.
func (t *town) provideNamed(name string) planning.Plan {
	if g, found := t.Good(name); found {
		return t.provide(g, 0)
	}
	return planning.Plan{}
}

// provide plans a workplace for a good, or for what its workplaces take. It leaves the materials to their own concern,
// unless their workshop is hidden. depth counts how far up the chain it has gone, as that may form a cycle.
func (t *town) provide(g protocol.GoodID, depth int) planning.Plan {
	seenTo := slices.ContainsFunc(materials, func(m material) bool { return m.good == t.Catalog.Goods[g].Name && !t.Kind(m.maker).Hidden })
	maker := t.Orderable(func(k *protocol.Kind) bool { return k.Outputs[g] > 0 && k.Zone == protocol.NoZone })
	if seenTo || maker == nil || depth > len(t.Catalog.Goods) {
		return planning.Plan{}
	}
	for input := range protocol.GoodID(len(t.Catalog.Goods)) {
		if t.ByGood[input].Stock < maker.Inputs[input] {
			if p := t.provide(input, depth+1); p.Acts() {
				return p
			}
		}
	}
	if why := t.Kinds[maker.ID].Why; why.Reason == protocol.NoFuel {
		return t.provide(why.Good, depth+1)
	}
	if !t.hasRoomFor(maker) {
		return planning.Plan{}
	}
	return t.BuildKind(maker, t.Central())
}
