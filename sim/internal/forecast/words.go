package forecast

import (
	"fmt"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// fate is what befalls a number of people or buildings.
type fate struct {
	one, many string // the verb, such as "starves" and "starve"
	buildings bool
}

var (
	catchFire = fate{"catches fire", "catch fire", true}
	burnDown  = fate{"burns down", "burn down", true}
	goWithout = fate{"goes without", "go without", true}
	fallSick  = fate{one: "falls sick", many: "fall sick"}
	die       = fate{one: "dies", many: "die"}
)

func fateOf(r *rules.Rules, why cause) fate {
	switch why.reason {
	case protocol.Starved:
		return fate{one: "starves", many: "starve"}
	case protocol.Froze:
		return fate{one: "freezes to death", many: "freeze to death"}
	case protocol.Miserable:
		return fate{one: "leaves in misery", many: "leave in misery"}
	case protocol.Unhappy:
		return fate{one: "leaves for a happier town", many: "leave for a happier town"}
	default:
	}
	death := why.reason.Text()
	if why.reason == protocol.DiedOfNeed {
		death = r.Need(why.need).Death
	}
	// The rules word a death in the past tense, which can be turned only if it has the usual form.
	how, usual := strings.CutPrefix(death, "Died")
	if !usual {
		how = " (" + strings.ToLower(death) + ")"
	}
	return fate{one: "dies" + how, many: "die" + how}
}

// of returns a clause such as "nobody starves", "1 person starves" or "12 people starve".
func (f fate) of(count int32) string {
	none, one, many := "nobody", "person", "people"
	if f.buildings {
		none, one, many = "no building", "building", "buildings"
	}
	switch count {
	case 0:
		return none + " " + f.one
	case 1:
		return "1 " + one + " " + f.one
	default:
		return words.Number(count) + " " + many + " " + f.many
	}
}

// ofThem is of, for when it has been said who they are.
func (f fate) ofThem(count int32) string {
	switch count {
	case 0:
		return "none " + f.one
	case 1:
		return "1 " + f.one
	default:
		return words.Number(count) + " " + f.many
	}
}

// likewise is ofThem, for when the verb has been said too.
func (f fate) likewise(count int32) string {
	if count == 0 && !f.buildings {
		return "nobody does"
	}
	return fate{one: "does", many: "do"}.ofThem(count)
}

// lack is the words for one shortage.
type lack struct {
	kind         protocol.TurningKind
	fails, holds string
	short        string // what is said before a length of time
}

func shortageWords(of shortage, good string) lack {
	if good == "wood" {
		good = "firewood"
	}
	return [shortageCount]lack{
		ofFood:  {protocol.FoodRunsOut, "food runs out", "food lasts", "food is short"},
		ofFuel:  {protocol.FuelRunsOut, good + " runs out", good + " lasts", good + " is short"},
		ofMoney: {protocol.MoneyRunsOut, "money runs out", "money lasts", "money is short"},
		ofPower: {protocol.PowerFails, "the power fails", "the power holds", "power is short"},
	}[of]
}

// subjectOf returns what to call an order in a sentence, such as "this granary".
func subjectOf(r *rules.Rules, order protocol.Command) string {
	switch order.Do {
	case protocol.Place, protocol.AutoPlace:
		if kind, err := r.KindNamed(order.Kind); err == nil {
			return "this " + r.Kinds[kind].Noun()
		}
	case protocol.Stamp:
		return "this blueprint"
	case protocol.Bulldoze:
		return "this demolition"
	case protocol.SetTax:
		return fmt.Sprintf("a tax of %d%%", order.Percent)
	case protocol.SetTrade:
		return "this standing order"
	case protocol.TakeBack:
		return "this undoing"
	case protocol.AcceptContract:
		return "this contract"
	default:
	}
	return "this order"
}

func onDay(tick protocol.Tick) string { return fmt.Sprint(" on day ", tick.Day()) }

// forSpan returns " for 5 hours" or " for 3 days".
func forSpan(ticks protocol.Tick) string {
	const day, hour = protocol.TicksPerDay, protocol.TicksPerDay / 24
	switch {
	case ticks <= hour:
		return " for an hour"
	case ticks < 2*day:
		return fmt.Sprintf(" for %d hours", ticks/hour)
	default:
		return fmt.Sprintf(" for %d days", (ticks+day/2)/day)
	}
}
