// Package forecast plays copies of a game ahead, and puts what happens in them into curves and words.
// It never changes the game that it copies, and it reads no clock. It may import history and what that
// imports, but not runner.
package forecast

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/systems/progress"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// sampleStep is the time between two samples. They fall on the same ticks in every copy of a game.
const sampleStep = economy.SampleStep

// sample is how a game stood at one tick.
type sample struct {
	protocol.FuturePoint
	happiness protocol.Permille
	rank      protocol.Rank
	outcome   protocol.Outcome
	ended     bool // Nobody is left.
	shortages [shortageCount]shortfall
	losses    []loss // since the sample before

	burntDown, fallenSick int32 // in the whole game
}

// shortage is something that a town can run out of.
type shortage uint8

const (
	ofFood shortage = iota
	ofFuel
	ofMoney
	ofPower
	shortageCount
)

// shortfall is the extent of a shortage. It is zero while there is none.
type shortfall struct {
	acute     bool
	good      string // the fuel that is lacking
	buildings int32  // that go without fuel or power
	at        protocol.Tile
}

// cause is why people die or leave.
type cause struct {
	reason protocol.Reason
	need   protocol.Need // for DiedOfNeed
}

// loss is people who died or left for one cause.
type loss struct {
	cause
	count int32
	tick  protocol.Tick // when the first did
	at    protocol.Tile
}

// event is a hazard, and the building in which it began if it has one.
type event struct {
	hazard.Event
	building string
}

// Observer takes notes on a world as it is stepped.
type Observer struct {
	w       *world.World
	samples []sample
	losses  []loss // for the next sample

	gone        [protocol.ReasonCount - world.FirstCause]int32 // as the ledger last had them
	diedOfNeeds world.ByNeed[int32]
	alarms      uint64
	buildings   map[protocol.Origin]string // in which hazards began
}

// Observe starts to take notes on a world, as it is now.
func Observe(w *world.World) *Observer {
	o := &Observer{w: w, gone: w.Ledger.Gone, diedOfNeeds: w.Ledger.DiedOfNeeds, alarms: w.Alarms, buildings: map[protocol.Origin]string{}}
	o.sample()
	return o
}

// Stepped must follow each step of the world. It reports whether it took a sample.
func (o *Observer) Stepped() (sampled bool) {
	w := o.w
	if w.Alarms != o.alarms {
		o.noteAlarms()
	}
	if w.Ledger.Gone != o.gone {
		o.noteLosses()
	}
	sampled = w.Tick%sampleStep == 0 || w.Lost() && !o.samples[len(o.samples)-1].ended
	if sampled {
		o.sample()
	}
	return sampled
}

func (o *Observer) noteAlarms() {
	w := o.w
	o.alarms = w.Alarms
	for _, notice := range w.Notices.Since(0, nil) {
		if !notice.Alarm || !notice.Origin.Known || notice.Tick != w.Tick-1 {
			continue
		}
		if place := w.Occupant(notice.Spot.At); place != 0 {
			o.buildings[notice.Origin] = w.KindOf(place).Noun()
		}
	}
}

func (o *Observer) noteLosses() {
	ledger := &o.w.Ledger
	for i, count := range ledger.Gone {
		if reason := world.FirstCause + protocol.Reason(i); reason != protocol.OldAge && reason != protocol.DiedOfNeed {
			o.noteLoss(cause{reason: reason}, count-o.gone[i])
		}
	}
	for need, count := range ledger.DiedOfNeeds {
		o.noteLoss(cause{protocol.DiedOfNeed, protocol.Need(need)}, count-o.diedOfNeeds[need])
	}
	o.gone, o.diedOfNeeds = ledger.Gone, ledger.DiedOfNeeds
}

func (o *Observer) noteLoss(why cause, count int32) {
	if count > 0 {
		o.losses = append(o.losses, loss{why, count, o.w.Tick - 1, o.w.LastDeath.Spot.At})
	}
}

func (o *Observer) sample() {
	w := o.w
	stock, _ := w.Stocktake()
	food, _ := w.Food(&stock)
	budget, people := treasury.Budget(w, 0), int32(w.Identities.Len())
	s := sample{
		FuturePoint: protocol.FuturePoint{Tick: w.Tick, People: people, Food: food, Fuel: fuelIn(w, &stock), Money: budget.Money},
		happiness:   society.Summary(w).Mean, rank: w.Town.Rank, outcome: progress.Outcome(w), ended: w.Lost(), losses: o.losses,
	}
	// The last few meals may lie where nobody comes for them.
	const peopleToAMeal = 10
	s.shortages[ofFood].acute = w.Settings.Feels[protocol.Hunger] && people > 0 && int32(food) <= people/peopleToAMeal
	hadMoney := len(o.samples) > 0 && o.samples[len(o.samples)-1].Money > 0
	s.shortages[ofMoney].acute = budget.Closed > 0 || budget.Money == 0 && hadMoney
	s.shortages[ofFuel], s.shortages[ofPower] = surveyBuildings(w, &stock)
	for e := range hazard.Begun(w) {
		switch e.Kind {
		case protocol.Fire:
			s.burntDown += e.Lost
		case protocol.Sickness:
			s.fallenSick += e.Struck
		default:
		}
	}
	o.samples, o.losses = append(o.samples, s), nil
}

// fuelIn returns all that burns among some goods, as the amount of the first fuel that would give as much heat.
func fuelIn(w *world.World, stock *protocol.Amounts) protocol.Amount {
	var heat, unit int64
	for g := range w.Rules.GoodCount() {
		worth := int64(w.Rules.Goods[g].Heat)
		heat += worth * int64(stock[g])
		if unit == 0 {
			unit = worth
		}
	}
	return protocol.Amount(min(heat/max(unit, 1), 1<<30))
}

// surveyBuildings finds those that go without. Fuel has run out once there is too little of it outside the
// hearths to give each cold one a unit. Power has failed once a twentieth of the lots lack it.
func surveyBuildings(w *world.World, stock *protocol.Amounts) (unfuelled, unpowered shortfall) {
	const lotsToAFailure = 20
	spare, lots := *stock, int32(0)
	var lacking protocol.GoodID
	for place, b := range ecs.Query(w.Buildings) {
		kind := &w.Rules.Kinds[b.Kind]
		if kind.Burns > 0 && w.Finished(place) {
			for _, g := range kind.Fuels {
				spare[g] -= w.Held(place, g)
			}
			if b.Status.Reason == protocol.NoFuel || fuel.Unheated(w, place) {
				lacking = fuel.Lack(w, place).Good
				unfuelled.add(w, place)
			}
		}
		if lot := w.Lots.Get(place); lot != nil && lot.State == protocol.Developed {
			lots++
			if b.Status.Reason == protocol.NoPower || b.Status.Reason == protocol.NoHeating {
				unpowered.add(w, place)
			}
		}
	}
	unfuelled.acute, unfuelled.good = int32(spare[lacking]) < unfuelled.buildings, w.Rules.Goods[lacking].Noun()
	unpowered.acute = unpowered.buildings > lots/lotsToAFailure
	return unfuelled, unpowered
}

func (s *shortfall) add(w *world.World, place world.Place) {
	if s.buildings == 0 {
		s.at = w.Centre(place)
	}
	s.buildings++
}

// Notes returns what has been seen so far, up to the world's present tick. Later steps leave them as they are.
func (o *Observer) Notes() Notes {
	if o.samples[len(o.samples)-1].Tick != o.w.Tick {
		o.sample()
	}
	notes := Notes{rules: o.w.Rules, samples: slices.Clip(o.samples)}
	for e := range hazard.Begun(o.w) {
		if e.Tick >= o.samples[0].Tick {
			notes.events = append(notes.events, event{e, o.buildings[e.Origin()]})
		}
	}
	return notes
}

// forget drops the samples that no reader at a tick has use for.
func (o *Observer) forget(before protocol.Tick) { o.samples = from(o.samples, before) }
