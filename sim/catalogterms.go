package sim

import (
	"slices"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// describeTerms adds to a kind whether it can be ordered, where it can stand, and what it burns, grows and serves.
func describeTerms(kind *protocol.Kind, r *rules.Rules, k *rules.Kind) {
	kind.Hidden, kind.Site, kind.Fuel, kind.Feeds = k.Hidden, k.SiteText(), fuelText(r, k), fedBy(r, k)
	if k.StandInName != "" {
		kind.StandIn = r.Kinds[k.StandIn].Name
	}
	if k.IsOblong() {
		kind.Depth = k.Depth
	}
	if k.Serves != protocol.Fun {
		kind.Need = r.Need(k.Serves).Name
	}
	if k.ServesGuests() {
		kind.Serving = r.Goods[k.ServesGood].Name
	}
}

// fuelText returns how much of each of its fuels a kind would burn in a day.
func fuelText(r *rules.Rules, k *rules.Kind) string {
	if k.Burns == 0 {
		return ""
	}
	var choices []string
	for _, g := range k.Fuels {
		good := &r.Goods[g]
		choices = append(choices, words.Number(max((k.Burns+good.Heat/2)/good.Heat, 1))+" "+good.Noun())
	}
	return strings.Join(choices, " or ")
}

// fedBy returns how many people a field, or what stands in for one, would feed if work there never stopped.
func fedBy(r *rules.Rules, k *rules.Kind) int32 {
	isField := func(field rules.Kind) bool {
		return field.Shape == protocol.ShapeField && (field.Name == k.Name || field.StandInName != "" && r.Kinds[field.StandIn].Name == k.Name)
	}
	if k.Feeding != rules.MakesFood || !slices.ContainsFunc(r.Kinds, isField) {
		return 0
	}
	var hungerLifted int64 // by one batch
	for _, g := range k.Products {
		hungerLifted += int64(k.Makes[g]) * int64(r.Goods[g].Feeds)
	}
	fed := int64(k.Jobs) * hungerLifted / int64(protocol.Full) * int64(r.Need(protocol.Hunger).Span) / int64(k.Batch)
	return int32(min(max(fed, 1), 1<<16))
}
