package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Choice gives a task to whoever has none: newcomers, and those whose task an
// edit has spoilt. Everyone else chooses as their task ends.
func (c *Colony) Choice() {
	for p, task := range ecs.Query(c.w.Tasks) {
		if task.Purpose == world.Undecided {
			c.choose(p, world.Wander)
		}
	}
}

// mind is one person in the middle of one choice.
type mind struct {
	p      world.Person
	at     protocol.Tile
	region nav.Region
	needs  *world.Needs
	load   *world.Load

	choice world.Choice
	best   world.Task // Undecided while nothing beats wandering
}

func (c *Colony) mind(p world.Person) mind {
	w := c.w
	at := w.Positions.Get(p).Tile
	m := mind{p: p, at: at, region: w.Grid.Region(at), needs: w.Needs.Get(p), load: w.Loads.Get(p)}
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
		m.choice.Chosen, m.best = option, task
	}
}

// choose starts the best task, or else an idle one of the given purpose.
func (c *Colony) choose(p world.Person, otherwise world.Purpose) {
	m := c.mind(p)
	c.weighDuties(&m)
	c.weighNeeds(&m)
	if m.best.Purpose == world.Undecided {
		m.best = c.idleTask(&m, otherwise)
	}
	c.commit(&m)
}

// reconsider lets the idle take up anything, and the busy break off for a need
// that clearly outweighs their task.
func (c *Colony) reconsider(p world.Person) {
	m := c.mind(p)
	choice := c.w.Choices.Get(p)
	switch c.w.Tasks.Get(p).Purpose {
	case world.Undecided, world.Eat, world.Drink:
		return
	case world.Wander, world.GoHome:
		c.weighDuties(&m)
	default:
		m.choice.Chosen, m.choice.Idle = choice.Chosen, choice.Idle
		m.choice.Scores[choice.Chosen] = c.worth(&m, choice.Chosen) + c.r.Choice.Commitment
	}
	c.weighNeeds(&m)
	if m.best.Purpose == world.Undecided {
		if m.choice.Chosen == protocol.OptionWander {
			*choice = m.choice
		}
		return
	}
	c.abandon(p)
	c.commit(&m)
}

func (c *Colony) commit(m *mind) {
	*c.w.Choices.Get(m.p) = m.choice
	if m.choice.Chosen == protocol.OptionWork {
		c.w.Policy.Surplus[m.best.Good] -= m.best.Amount
	}
	c.start(m.p, m.best)
}

// worth returns an option's score before distance.
func (c *Colony) worth(m *mind, option protocol.Option) protocol.Score {
	choice := &c.r.Choice
	switch {
	case option < protocol.OptionDeliver:
		return c.urge(m.needs, protocol.Need(option))
	case m.load.Amount > 0:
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
func (c *Colony) urge(needs *world.Needs, n protocol.Need) protocol.Score {
	rule, level := c.r.Need(n), c.w.Level(needs, n)
	night := c.w.UntilDawn() > 0
	if level < rule.Seek || n == protocol.Sleep && !night && level < protocol.Full {
		return 0
	}
	share := level
	if n == protocol.Hunger {
		share = level * level / protocol.Full
	}
	urge := protocol.Score(protocol.Permille(rule.Weight) * share / protocol.Full)
	if n == protocol.Sleep && night {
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
	busy := held != protocol.OptionWander && m.best.Purpose == world.Undecided
	for n := range protocol.NeedCount {
		option, urge := protocol.Option(n), c.urge(m.needs, n)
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
		c.w.DropLoad(m.p)
	}
	if !c.mayWork(m.p) {
		m.choice.Idle.Reason = c.w.Labours.Get(m.p).Unhired
		return
	}
	var work world.Task
	if work, m.choice.Idle = c.job(m); work.Purpose != world.Undecided {
		c.weigh(m, protocol.OptionWork, choice.Work, work)
		return
	}
	c.weigh(m, protocol.OptionBuild, choice.Build, c.buildingErrand(m))
	c.weigh(m, protocol.OptionHaul, choice.Haul, c.haulingErrand(m))
}
