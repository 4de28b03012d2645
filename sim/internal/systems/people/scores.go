package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// weighNeeds scores each pressing need. Some needs wait until a load is delivered, so that nobody
// sleeps while carrying food.
func (c *Systems) weighNeeds(m *chooser, sought world.NeedSet) {
	held := m.choice.Chosen
	busy := held != protocol.OptionWander && m.task.Purpose == world.Undecided
	m.needs.Unmet &= sought
	for n := range sought.All() {
		option, urge := n.Option(), c.urge(m.p, n)
		if urge == 0 {
			m.needs.Unmet.Put(n, false)
		}
		if urge == 0 || busy && urge <= *m.choice.Score(held) || m.load.Amount > 0 && c.r.Need(n).WaitsForLoad {
			continue
		}
		if busy && c.reliefIsBeyond(m, n, c.worthBreakingOff(m, n, urge)) {
			m.needs.Unmet.Put(n, false)
			continue
		}
		task := c.relief(m, n)
		m.needs.Unmet.Put(n, task.Purpose == world.Undecided)
		if task.Purpose == world.Undecided {
			continue
		}
		way := c.wayTo(m, &task)
		if c.putsOff(m, n, way, busy) {
			continue
		}
		c.weighAt(m, option, urge, &task, way)
	}
}

// worthBreakingOff returns the longest way that someone who is busy would go to meet a need.
func (c *Systems) worthBreakingOff(m *chooser, n protocol.Need, urge protocol.Score) nav.Cost {
	choice, longest := &c.r.Choice, nav.AnyDistance
	if c.putsOff(m, n, nav.AnyDistance, true) {
		longest = c.ranges.Outing
	}
	if lead := urge - *m.choice.Score(m.choice.Chosen); lead <= choice.Farthest && choice.PerTile > 0 {
		longest = min(longest, nav.Tiles(int32(lead/choice.PerTile)+1))
	}
	return longest
}

// weigh scores an option as its worth minus a penalty for distance, and chooses it if it is the best
// so far. It reports whether the option is available, which it is not if the task is Undecided.
func (c *Systems) weigh(m *chooser, option protocol.Option, worth protocol.Score, task world.Task) bool {
	if task.Purpose == world.Undecided {
		return false
	}
	c.weighAt(m, option, worth, &task, c.roughWayTo(m, &task))
	return true
}

// wayTo returns how far a task's goal is on foot. From afar that is as far as its place is.
func (c *Systems) wayTo(m *chooser, task *world.Task) nav.Cost {
	if m.measured != 0 && m.wayToMeasured > world.Nearby && c.w.Centre(m.measured) == task.Source {
		return m.wayToMeasured
	}
	return c.w.DistanceToTile(m.anywhere(), task.Goal)
}

// roughWayTo is wayTo, but takes the straight line for a goal so far off that no detour could lower its score.
func (c *Systems) roughWayTo(m *chooser, task *world.Task) nav.Cost {
	if straight := nav.Distance(m.at, task.Goal); c.penalty(straight) == c.r.Choice.Farthest && straight > c.ranges.Outing {
		return straight
	}
	return c.wayTo(m, task)
}

// penalty returns what a way takes off the score of an option.
func (c *Systems) penalty(way nav.Cost) protocol.Score {
	return protocol.Score(min(int32(way/nav.Straight)*int32(c.r.Choice.PerTile), int32(c.r.Choice.Farthest)))
}

func (c *Systems) weighAt(m *chooser, option protocol.Option, worth protocol.Score, task *world.Task, way nav.Cost) {
	if c.w.LeadsIntoFlames(task) {
		return
	}
	score := max(worth-c.penalty(way), c.r.Choice.Wander+1)
	*m.choice.Score(option) = score
	if score > *m.choice.Score(m.choice.Chosen) {
		m.choice.Chosen, m.task, m.way = option, *task, way
	}
}

// worth returns an option's score before distance.
func (c *Systems) worth(p world.Person, option protocol.Option) protocol.Score {
	choice := &c.r.Choice
	switch n, forNeed := option.Need(); {
	case forNeed:
		return c.urge(p, n)
	case option == protocol.OptionFightFire:
		return c.r.Hazards.Fire.Score
	case c.w.Loads.At(p).Amount > 0:
		return choice.Deliver
	case option == protocol.OptionWork, option == protocol.OptionRest, option == protocol.OptionVisit:
		return choice.Work
	case option == protocol.OptionBuild:
		return choice.Build
	default:
		return choice.Haul
	}
}

// urge returns what meeting a need is worth just now; zero if it can wait.
func (c *Systems) urge(p world.Person, n protocol.Need) protocol.Score {
	w, rule := c.w, c.r.Need(n)
	night, seek := rule.MetBy == rules.ByBed && w.UntilDawn(p) > 0, rule.Seek
	if rule.MetBy == rules.ByBed && !night {
		seek = protocol.Full
	}
	if !w.Risen(p, n, seek) {
		return 0
	}
	level := w.Level(p, n)
	share := level
	if rule.Steep {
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

// putsOff reports whether someone leaves a need for later, because what would meet it is a long way
// back and their duty is under way or nearer. Without this, people would turn back from a far place
// again and again, for one need after another. Nobody puts off a need once they are desperate.
func (c *Systems) putsOff(m *chooser, n protocol.Need, relief nav.Cost, busy bool) bool {
	_, forNeed := m.choice.Chosen.Need()
	onDuty := !forNeed && m.choice.Chosen != protocol.OptionWander
	return onDuty && relief > c.ranges.Outing && (busy || m.way < relief) && !c.w.Risen(m.p, n, protocol.Full)
}
