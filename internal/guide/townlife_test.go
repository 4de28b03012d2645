package guide_test

import (
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// misses makes a town of a thousand unhappy, with every amenity served, and one part of happiness costing so much.
func (w *town) misses(part string, points protocol.Points) {
	w.grownTo("town", 1000)
	w.Stats.Children, w.Stats.Happiness.Mean = 200, 620
	for i, amenity := range w.catalog.Amenities {
		w.Stats.Happiness.Served[i] = protocol.Full
		if amenity.Title == part {
			w.Stats.Happiness.Served[i] = 200
		}
	}
	w.Stats.Happiness.Parts[slices.Index(w.catalog.HappinessParts, part)] = -points
}

// setDiet sets what a varied diet adds to the mean happiness, if the game has any.
func (w *town) setDiet(points protocol.Points) {
	w.Stats.Happiness.Parts[protocol.DietPart] = points
}

func TestAPartOfHappinessIsAnsweredWhateverItIsCalled(t *testing.T) {
	w := newTown(fullCatalog(t))
	w.misses("A job", 60)
	for i := range w.catalog.HappinessParts {
		w.catalog.HappinessParts[i] = "Reworded"
	}
	expect(t, w.goal(), "industrial", "no job")
}

func TestAdviceOnHappinessAndAppeal(t *testing.T) {
	lowLots := func(w *town) {
		w.kind("residential").Standing, w.Stats.Demand[protocol.Residential] = 20, protocol.Full
		w.hasBeds(86)
	}
	tell(t, map[string]story{
		"the worst part comes first": {func(w *town) { w.misses("Park", 20); w.misses("A job", 60) }, "industrial", "no job"},
		"one with no answer gives way": {func(w *town) {
			w.misses("The way to work", 90)
			w.misses("Park", 20)
		}, "park", "no park to go to"},
		"it is named when few come":    {func(w *town) { w.misses("The way to work", 90); w.Stats.Happiness.Mean = 500 }, "", "walk a long way"},
		"beds come before it":          {func(w *town) { w.misses("A job", 60); w.hasBeds(1000); w.Stats.Demand[protocol.Residential] = 500 }, "district", "newcomers need more"},
		"a content town is left alone": {func(w *town) { w.misses("Park", 20); w.Stats.Happiness.Mean = 720 }, "", "Next: Large town"},
		"a park cannot be kept":        {func(w *town) { w.misses("Park", 20); w.Stats.Budget.Daily[protocol.Upkeep] = -400 }, "", "Next: Large town"},
		"a school is full":             {func(w *town) { w.misses("School", 20) }, "school", "another school"},
		"ale runs out":                 {func(w *town) { w.misses("Ale", 40); w.good("ale").Target = 500 }, "brewery", "make more ale"},
		"taverns are too few":          {func(w *town) { w.misses("Ale", 40) }, "tavern", "miss ale"},
		"shops are too few":            {func(w *town) { w.misses("Wares", 90); w.Stats.Demand[protocol.Commercial] = 300 }, "commercial", "sells wares"},
		"the diet is dull":             {func(w *town) { w.misses("Varied diet", 30); w.lacks("fishery") }, "fishery", "one kind of food"},
		"homes are dismal":             {func(w *town) { w.misses("Home and its appeal", 30); w.kind("residential").Standing = 100 }, "park", "dislike where they live"},
		"tax is needlessly high":       {func(w *town) { w.misses("Tax", 80); w.Stats.Budget.TaxPercent = 20 }, "Set tax to 15%", "would balance with less"},
		"one bakery is outgrown":       {func(w *town) { w.misses("Varied diet", -4) }, "bakery", "one kind of food"},
		"a high tax is remembered": {func(w *town) {
			w.misses("Tax", 150)
			w.Stats.Happiness.Mean, w.Stats.Budget.Resented = 550, 30
		}, "", "still remember a tax of 30%"},
		"a ruinous tax is cut at once": {func(w *town) {
			w.misses("Tax", 400)
			w.Stats.Budget.TaxPercent, w.Stats.Budget.Daily[protocol.Taxes] = 100, 2000
		}, "Set tax to 30%", "would balance with less"},
		"tax is modest":           {func(w *town) { w.misses("Tax", 40) }, "", "Next: Large town"},
		"many have no work":       {func(w *town) { w.Stats.Employed, w.Stats.Demand[protocol.Industrial] = 30, 500 }, "industrial", "Work for everyone"},
		"lots stay low":           {lowLots, "park", "too little appeal to rise"},
		"they wait for materials": {func(w *town) { lowLots(w); w.good("planks").Owed = 9 }, "", "Next: Town"},
		"lots are falling":        {func(w *town) { w.kind("residential").Standing = 20; w.warn(protocol.AlertDeclining) }, "park", "will lose a level"},
		"shops are sold out": {func(w *town) {
			w.warn(protocol.AlertSoldOut)
			w.Alerts[0].ByGood[w.goodID("wares")], w.Stats.Demand[protocol.Industrial] = 1, 500
		}, "industrial", "Sold out of wares"},
	})
}

func TestEachPartOfHappinessThatCanBeHelpedHasAnAnswer(t *testing.T) {
	stories := map[string]story{}
	for part, words := range map[string]string{"Needs": "Needs overlay", "The way to work": "long way", "Recent deaths": "mourn"} {
		stories[part] = story{func(w *town) { w.misses(part, 50); w.needs(protocol.MeasureHappiness, "", 650) }, "", words}
	}
	tell(t, stories)
}

func TestAdviceOnMoneyAndTrade(t *testing.T) {
	losing := func(w *town) { w.warn(protocol.AlertMoneyLow); w.Stats.Budget.Daily[protocol.Upkeep] = -400 }
	trading := func(w *town) {
		w.Stats.Trade.Posts, w.good("stone").Stock, w.good("stone").Target = 1, 60, 60
		w.good("grain").Dealing.SellAbove = 100
	}
	offer := func(good string) func(w *town) {
		return func(w *town) {
			trading(w)
			w.inSeason(protocol.Autumn)
			w.good("wood").Stock = 500
			w.Stats.Trade.Contract = protocol.Contract{Good: w.goodID(good), Amount: 200, Reward: 150, Deadline: 6 * protocol.TicksPerDay}
		}
	}
	tell(t, map[string]story{
		"the treasury runs out": {losing, "Set tax to 15%", "services close"},
		"services have closed": {func(w *town) {
			w.Stats.Budget.Closed, w.Stats.Budget.Daily[protocol.Taxes] = 3, 100
		}, "Set tax to 15%", "Services have closed"},
		"tax is high already": {func(w *town) { losing(w); trading(w); w.Stats.Budget.TaxPercent = 30 }, "Sell stone above 30", "Balance the budget"},
		"imports drain it": {func(w *town) {
			trading(w)
			w.warn(protocol.AlertMoneyLow)
			w.Stats.Budget.Daily[protocol.Imports], w.good("wood").Dealing.BuyBelow = -500, 900
		}, "Stop buying wood", "You make wood yourself"},
		"a post has no orders":      {func(w *town) { trading(w); w.good("grain").Dealing.SellAbove = protocol.NeverSell }, "Sell stone above 30", "no standing orders"},
		"a post has one":            {trading, "", "Next: Town"},
		"a sale is outgrown":        {func(w *town) { trading(w); w.good("grain").Target = 800 }, "Sell grain above 800", "Keep more grain"},
		"a contract is offered":     {offer("stone"), "Accept the contract", "150 coins for 200 stone within 6 days"},
		"it pays little beside tax": {func(w *town) { offer("stone")(w); w.Stats.Budget.Daily[protocol.Taxes] = 1000 }, "", "Next: Town"},
		"a step comes before it":    {func(w *town) { offer("stone")(w); w.lacks("power_plant") }, "power_plant", "Order a power plant"},
		"so does a winter that can only be waited out": {func(w *town) {
			offer("stone")(w)
			w.Stats.Outlook.Food.Verdict = protocol.Short
		}, "", "Food for the winter"},
		"tax covers small imports": {func(w *town) {
			w.Stats.Budget.Closed, w.Stats.Budget.Daily[protocol.Taxes], w.Stats.Budget.Daily[protocol.Imports] = 1, 3340, -31
			trading(w)
			w.good("wood").Dealing.BuyBelow = 900
		}, "", "Next: Town"},
		"winter needs the wood": {offer("wood"), "", "Next: Town"},
		"it has been accepted":  {func(w *town) { offer("stone")(w); w.Stats.Trade.Contract.Accepted = true }, "", "Next: Town"},
		"it takes what a site needs": {func(w *town) {
			offer("stone")(w)
			w.Stats.Trade.Contract.Accepted, w.good("stone").Owed = true, 40
		}, "quarry", "Building waits for stone"},
		"hearths take all the wood": {func(w *town) {
			trading(w)
			w.inSeason(protocol.Winter)
			w.kind("woodcutter").Standing, w.good("wood").Stock, w.good("wood").Owed, w.good("wood").Dealing.Buying = 9, 100, 12, 100
		}, "Buy wood up to 160", "Building waits for wood"},
		"food can be bought for the winter": {func(w *town) {
			trading(w)
			w.inSeason(protocol.Winter)
			w.Stats.Outlook.Food.Stock, w.Stats.Outlook.Food.Verdict, w.kind("fishery").Idle = 8, protocol.Short, 1
		}, "Buy food up to 400", "Food for the winter"},
		"a town lives by trade": {func(w *town) {
			trading(w)
			w.warn(protocol.AlertNoFarm)
			w.good("food").Dealing.BuyBelow = 400
		}, "", "Next: Town"},
	})
}

func TestOneClickAtATimeTheGuideReopensTheServicesOfAGeneratedTown(t *testing.T) {
	t.Parallel()
	n := newNovice(t, sim.Setup{Seed: 1, People: 300, Ruleset: "full", NoHazards: true, Money: new(protocol.Money)})
	n.send(protocol.Command{Do: protocol.SetTax})
	n.pass(protocol.TicksPerDay / 8)
	expect(t, n.goal(), "", "Services have closed")
	for n.now().Stats.Budget.Closed > 0 {
		if n.Tick() > 4*protocol.TicksPerDay {
			t.Fatalf("services are still closed, with the budget %+v", n.now().Stats.Budget)
		}
		n.follow(n.goal())
	}
}
