package colony

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Choice gives a task to whoever has none. One who finds that someone before
// them has taken what they meant to, chooses again.
func (c *Colony) Choice() {
	overPeople(c, c.choice)
	for d := range c.choice.Intents() {
		if !c.stillOpen(d) {
			*d = c.choose(d.p)
		}
		c.commit(d)
	}
}

func (c *Colony) decideAll(s crew.Slice, decisions []decision) []decision {
	for p := range c.w.Stirred(s) {
		if c.w.Tasks.At(p).Purpose != world.Undecided {
			continue
		}
		if d := c.choose(p); !c.commitAlone(&d) {
			decisions = append(decisions, d)
		}
	}
	return decisions
}

// mind is one person in the middle of one choice.
type mind struct {
	decision
	at     protocol.Tile
	region nav.Region
	needs  *world.Needs
	load   world.Load
}

func (c *Colony) mind(p world.Person) mind {
	w := c.w
	at := w.Positions.At(p).Tile
	m := mind{decision: decision{p: p}, at: at, region: w.Grid.Region(at), needs: w.Needs.At(p), load: *w.Loads.At(p)}
	m.choice.Chosen, m.choice.Scores[protocol.OptionWander] = protocol.OptionWander, c.r.Choice.Wander
	return m
}

// near is a search around the person for something that they can reach.
func (m *mind) near() world.Query { return world.Query{From: m.at, Region: m.region} }

// way returns how far a place is from the person, as the crow flies.
func (c *Colony) way(m *mind, place world.Place) nav.Cost {
	return nav.Distance(m.at, c.w.Centre(place))
}

// noFurther is near, up to the best place so far if there is one.
func (c *Colony) noFurther(m *mind, best world.Place) world.Query {
	q := m.near()
	if best != 0 {
		q.Within = max(c.way(m, best), 1) // zero would mean no limit
	}
	return q
}

// weigh scores an option as its worth less the way there. A task that is
// Undecided means that the option is not open.
func (c *Colony) weigh(m *mind, option protocol.Option, worth protocol.Score, task world.Task) {
	if task.Purpose == world.Undecided {
		return
	}
	choice := &c.r.Choice
	way := min(int32(nav.Distance(m.at, task.Goal)/nav.Straight)*int32(choice.PerTile), int32(choice.Farthest))
	score := max(worth-protocol.Score(way), choice.Wander+1)
	m.choice.Scores[option] = score
	if score > m.choice.Scores[m.choice.Chosen] {
		m.choice.Chosen, m.task = option, task
	}
}

// choose decides on the best task, or else on an idle one: after a meal, the walk home.
func (c *Colony) choose(p world.Person) decision {
	m := c.mind(p)
	c.weighDuties(&m)
	c.weighNeeds(&m)
	if m.task.Purpose == world.Undecided {
		m.task = c.idleTask(&m, c.w.Choices.At(p).Chosen == protocol.OptionEat)
	}
	return m.decision
}

// reconsider lets the idle take up anything, and the busy break off for a need
// that clearly outweighs their task. It reports whether anything is to change.
func (c *Colony) reconsider(p world.Person, d *decision) bool {
	w := c.w
	purpose, choice, held := w.Tasks.At(p).Purpose, w.Choices.At(p), protocol.Score(0)
	idle := purpose == world.Wander || purpose == world.GoHome
	if purpose == world.Undecided || purpose == world.Eat || purpose == world.Drink {
		return false
	}
	if !idle {
		if held = c.worth(p, choice.Chosen) + c.r.Choice.Commitment; !c.pressed(p, held) {
			return false
		}
	}
	m := c.mind(p)
	if idle {
		c.weighDuties(&m)
	} else {
		m.choice.Chosen, m.choice.Idle, m.choice.Scores[choice.Chosen] = choice.Chosen, choice.Idle, held
	}
	c.weighNeeds(&m)
	if m.choice.Chosen == protocol.OptionWander {
		*choice = m.choice
	}
	if m.task.Purpose == world.Undecided && !m.drops {
		return false
	}
	*d = m.decision
	return true
}

// pressed reports whether someone has a need that outweighs a score, or had one
// that they could not meet.
func (c *Colony) pressed(p world.Person, score protocol.Score) bool {
	needs := c.w.Needs.At(p)
	for n := range protocol.NeedCount {
		if needs.Unmet[n] || c.urge(p, needs, n) > score {
			return true
		}
	}
	return false
}

// worth returns an option's score before distance.
func (c *Colony) worth(p world.Person, option protocol.Option) protocol.Score {
	choice := &c.r.Choice
	switch {
	case option < protocol.OptionDeliver:
		return c.urge(p, c.w.Needs.At(p), protocol.Need(option))
	case c.w.Loads.At(p).Amount > 0:
		return choice.Deliver
	case option == protocol.OptionWork:
		return choice.Work
	case option == protocol.OptionBuild:
		return choice.Build
	default:
		return choice.Haul
	}
}

// urge returns what meeting a need is worth just now; zero if it can wait.
func (c *Colony) urge(p world.Person, needs *world.Needs, n protocol.Need) protocol.Score {
	w, rule := c.w, c.r.Need(n)
	night, seek := n == protocol.Sleep && w.UntilDawn(p) > 0, rule.Seek
	if n == protocol.Sleep && !night {
		seek = protocol.Full
	}
	if !w.Risen(needs, n, seek) {
		return 0
	}
	level := w.Level(needs, n)
	share := level
	if n == protocol.Hunger {
		share = level * level / protocol.Full
	}
	urge := protocol.Score(protocol.Permille(rule.Weight) * share / protocol.Full)
	if night {
		urge += c.r.Choice.Night
	}
	if level == protocol.Full && rule.Fatal > 0 {
		urge += c.r.Choice.Urgent
	}
	return max(urge, 1)
}

// weighNeeds leaves sleep and fun until a load is delivered, so that no food
// spends the night in someone's arms.
func (c *Colony) weighNeeds(m *mind) {
	held := m.choice.Chosen
	busy := held != protocol.OptionWander && m.task.Purpose == world.Undecided
	for n := range protocol.NeedCount {
		option, urge := protocol.Option(n), c.urge(m.p, m.needs, n)
		if urge == 0 {
			m.needs.Unmet[n] = false
		}
		if urge == 0 || busy && urge <= m.choice.Scores[held] || n >= protocol.Sleep && m.load.Amount > 0 {
			continue
		}
		task := c.relief(m, n)
		m.needs.Unmet[n] = task.Purpose == world.Undecided
		c.weigh(m, option, urge, task)
	}
}

// weighDuties puts a load before a job, and a job before errands.
func (c *Colony) weighDuties(m *mind) {
	choice := &c.r.Choice
	if m.load.Amount > 0 {
		if task := c.delivery(m); task.Purpose != world.Undecided {
			c.weigh(m, protocol.OptionDeliver, choice.Deliver, task)
			return
		}
		m.drops, m.load = true, world.Load{}
	}
	if !c.mayWork(m.p) {
		m.choice.Idle.Reason = c.w.Labours.At(m.p).Unhired
		return
	}
	var work world.Task
	if work, m.choice.Idle = c.job(m); work.Purpose != world.Undecided {
		c.weigh(m, protocol.OptionWork, choice.Work, work)
		return
	}
	beat := c.beat(m)
	c.weigh(m, protocol.OptionBuild, choice.Build, c.buildingErrand(m, beat))
	c.weigh(m, protocol.OptionHaul, choice.Haul, c.haulingErrand(m, beat))
}
