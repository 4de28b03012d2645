package people

import (
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// These are how long people keep at open-ended work before they choose again.
const (
	shortSpell     = protocol.TicksPerSecond
	attendingSpell = 10 * protocol.TicksPerSecond
)

// Tasks carries out what people have chosen: going, arriving, finishing.
func (c *Systems) Tasks() {
	overPeople(c, c.tasks)
	for p := range c.tasks.Intents() {
		c.advance(*p)
	}
	c.w.People.Flush()
}

// attendTasks advances the tasks that affect only their own person. It leaves two cases to the serial
// half: an arrival that uses up a good, and the end of a task that has reservations.
func (c *Systems) attendTasks(s crew.Slice, shared []world.Person) []world.Person {
	w := c.w
	w.FindWoken(s)
	woken := c.woken(s)
	w.PrefetchTasks(woken)
	for _, p := range woken {
		switch task := w.Tasks.At(p); {
		case task.Purpose == world.Undecided, w.TicksUntilDue(p) > 0, !task.Arrived && w.Positions.At(p).Tile != task.Goal:
		case task.Arrived && isPrivate(task), !task.Arrived && !usesGoodOnArrival(task):
			c.advance(p)
		default:
			shared = append(shared, p)
		}
	}
	return shared
}

func usesGoodOnArrival(task *world.Task) bool {
	switch task.Purpose {
	case world.Drink, world.Relax, world.MeetNeed, world.Visit:
		return task.From != 0
	default:
		return task.Purpose == world.Eat
	}
}

func (c *Systems) advance(p world.Person) {
	if task := c.w.Tasks.At(p); task.Arrived {
		c.finish(p, *task)
	} else {
		c.arrive(p, task)
	}
}

func (c *Systems) start(p world.Person, task *world.Task) {
	if c.w.LeadsIntoFlames(task) { // They choose again.
		task = &world.Task{}
	}
	c.w.Assign(p, task)
	if position := c.w.Positions.At(p); position.Left(c.w.Tick) == 0 && position.Tile == task.Goal && task.EnRoute() {
		*c.w.Routes.At(p) = world.Route{}
		c.arrive(p, c.w.Tasks.At(p))
	}
}

// arrive begins someone's stay at their goal. It changes the task's reservations only if it uses up a
// good.
func (c *Systems) arrive(p world.Person, task *world.Task) {
	w := c.w
	if position := w.Positions.At(p); task.Source != task.Goal && task.Purpose != world.Leave {
		*position = world.Position{Tile: task.Goal, Heading: nav.Towards(task.Goal, task.Source)}
	}
	if task.Purpose == world.Work {
		task.Pace = climate.Pace(w, task.Venue, land.Pace(w, p, task.Venue))
	}
	task.Arrived, task.Began, task.Until = true, w.Tick, w.Tick+c.stay(p, task)
	task.Company = task.Purpose == world.Relax && c.inCompany(task)

	// A need is met on arrival, so that nobody dies while eating or drinking.
	switch task.Purpose {
	case world.Eat:
		from := task.From
		c.releaseGood(p, task)
		c.eat(p, from, task.Good)
		if task.Venue != 0 {
			c.cheer(p, c.r.Comfort.Shopping)
		}
	case world.Drink:
		c.quench(p, task)
	case world.Relax:
		if task.From != 0 {
			c.serveGuest(p, task)
		}
	case world.MeetNeed:
		c.meetNeed(p, task)
	case world.Visit:
		c.beginVisit(p, task)
	default:
	}
}

// stay returns how long a task takes once its person has arrived.
func (c *Systems) stay(p world.Person, task *world.Task) protocol.Tick {
	w := c.w
	switch task.Purpose {
	case world.Wander, world.GoHome:
		roll := w.Roll(uint64(p), dice.Resting)
		return protocol.Tick(roll.Between(c.r.People.ShortestRest, c.r.People.LongestRest))
	case world.Eat:
		return c.r.Need(protocol.Hunger).Takes
	case world.Drink:
		return c.r.Need(protocol.Thirst).Takes
	case world.Sleep:
		if night := w.UntilDawn(p); night > 0 {
			return night
		}
		return c.r.Need(protocol.Sleep).Takes
	case world.Relax:
		return c.r.Need(protocol.Fun).Takes
	case world.MeetNeed:
		return c.r.Need(task.Need).Takes
	case world.Visit:
		return w.KindOf(task.Venue).Offers.Takes
	case world.Work:
		return max((w.KindOf(task.Venue).Batch-w.Labours.At(p).Effort)*100/protocol.Tick(task.Pace), 1)
	case world.Attend, world.Recover:
		return attendingSpell
	case world.Build, world.Flee, world.DrawWater, world.Douse:
		return shortSpell
	default:
		if task.Carted { // A cart is loaded and unloaded an armful at a time.
			return c.r.People.Handling * protocol.Tick((task.Amount+c.r.People.Carry-1)/c.r.People.Carry)
		}
		return c.r.People.Handling
	}
}

// finish applies the result of a task. After a fetch it starts the delivery, and on a stretch or at a
// fire the next piece of work. In every other case Choice picks the next task.
func (c *Systems) finish(p world.Person, task world.Task) {
	w := c.w
	company := task.Company || task.Purpose == world.Relax && c.inCompany(&task)
	c.abandon(p)
	switch task.Purpose {
	case world.Relax:
		c.relax(p, task.Venue, company)
	case world.Visit:
		society.CountVisit(w, task.Venue)
	case world.Equip:
		w.ConsumeAs(task.From, annals.Equipped, task.Good, 1)
		w.Labours.At(p).Tool = c.r.Work.ToolLife
	case world.Fetch:
		w.PickUp(p, task.From, world.Load{Good: task.Good, Amount: task.Amount + task.Extra, For: task.To, ForSites: task.Extra > 0, Carted: task.Carted})
		if w.Room(task.To, task.Good) > 0 { // a lot may have stopped wanting it
			m := c.chooser(p)
			delivery := c.deliverTo(&m, task.To)
			delivery.Stretch = task.Stretch
			c.start(p, &delivery)
		}
	case world.Deliver:
		w.PutDown(p, task.To, task.Amount)
		c.continueStretch(p, task.To, &task)
	case world.Build:
		c.continueStretch(p, task.Venue, &task)
	case world.Work:
		c.completeBatch(p, &task)
	case world.DrawWater, world.Douse:
		c.keepFighting(p, &task)
	case world.Leave:
		w.Dismiss(p, c.whyLeft(p), 0, protocol.Origin{})
	default:
	}
}

// abandon ends someone's task. They keep their load, and the work or sleep done so far still counts.
func (c *Systems) abandon(p world.Person) {
	w, task := c.w, c.w.Tasks.At(p)
	if task.Purpose == world.Undecided {
		return
	}
	if spent := w.Tick - task.Began; task.Arrived && spent > 0 {
		switch task.Purpose {
		case world.Work:
			labour := w.Labours.At(p)
			if task.Venue == w.Jobs.Of(p) {
				labour.Effort += task.Effort(w.Tick)
			}
			labour.Tool = max(labour.Tool-spent, 0)
		case world.Build:
			if site := w.Sites.Get(task.Venue); site != nil {
				site.Labour = min(site.Labour+spent, w.KindOf(task.Venue).Labour)
			}
		case world.Sleep:
			rest := w.Level(p, protocol.Sleep)
			if task.Venue == 0 {
				rest = max(rest-c.r.Comfort.GroundSleep, 0)
			}
			c.relieve(p, protocol.Sleep, protocol.Permille(protocol.Tick(rest)*spent/max(task.Until-task.Began, spent)))
		default:
		}
	}
	w.Assign(p, &world.Task{})
}
