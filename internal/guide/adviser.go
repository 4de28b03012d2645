package guide

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// Advice is all that the window says of how a colony stands. Its parts never contradict each other or the forecast.
type Advice struct {
	Goal   Goal
	Larder Larder
	Winter Winter
	Alerts []protocol.Alert // These are the snapshot's, steadied and held to the forecast.
}

// Adviser gives advice on one game from one snapshot to the next. It remembers its last warnings, so that a figure
// which hovers at a threshold does not make them flicker. The zero value is ready for use.
type Adviser struct {
	amended protocol.Snapshot
	alerts  []protocol.Alert // the memory of amended.Alerts

	// An order can be taken back within a tick, so each look starts from what was known before that tick.
	before, now memory
}

// memory is the warnings that an Adviser has given lately.
type memory struct {
	alarms    [len(flickeringAlerts)]heldAlarm
	until     [warningCount]protocol.Tick // Each warning is kept up to then, unless things are clearly well.
	dismissed [warningCount]bool          // The forecast has shown it to be harmless.
	concern   Concern
	treeless  protocol.Tick // A woodcutter is taken to have no trees until then, as they grow back one by one.
}

// heldAlarm is an alarm as it was last seen, and its place in the list.
type heldAlarm struct {
	alert protocol.Alert
	place int
	until protocol.Tick
}

// flickeringAlerts has the alerts that come and go with each delivery or batch of work.
var flickeringAlerts = [...]protocol.AlertKind{
	protocol.AlertNoFuel, protocol.AlertUnhappy, protocol.AlertNoResource, protocol.AlertStorageFull, protocol.AlertNoWorkers, protocol.AlertEmptyHome, protocol.AlertSoldOut,
}

// holdTime is how long a warning that comes and goes has to stay away before it is dropped.
const holdTime = protocol.TicksPerDay / 6

// Advise returns the advice for a snapshot. It is valid until the next call.
func (a *Adviser) Advise(s *protocol.Snapshot, catalog *protocol.Catalog) Advice {
	switch passed := s.Tick - a.amended.Tick; {
	case passed < 0, passed > protocol.TicksPerDay, s.Timeline.Past != a.amended.Timeline.Past:
		a.before = memory{}
	case passed > 0:
		a.before = a.now
	}
	dismissed := a.now.dismissed // A paused game's forecast goes stale within one tick.
	a.now, a.amended = a.before, *s
	a.now.dismissed = dismissed
	a.alerts = append(a.alerts[:0], s.Alerts...)
	a.amended.Alerts = a.alerts

	c := colonyOf(&a.amended, catalog)
	c.holdAlarms(&a.now)
	if c.count("woodcutter").Why.Reason == protocol.NoTrees {
		a.now.treeless = c.Tick + holdTime
	}
	c.treeless = c.Tick < a.now.treeless
	c.weighWarnings(&a.now)
	c.weighFullStores()
	a.alerts = c.Alerts
	larder := c.larder(a.now.concern)
	a.now.concern, c.concern = larder.Concern, larder.Concern
	advice := Advice{Goal: c.rankedGoal(), Larder: larder, Winter: c.winter(), Alerts: c.Alerts}
	advice.useStandIns(catalog)
	return advice
}

// holdAlarms keeps up the alerts that flicker, until they have stayed away for a while.
func (c colony) holdAlarms(m *memory) {
	for i, kind := range flickeringAlerts {
		switch held, place := &m.alarms[i], c.indexOfAlert(kind); {
		case c.hasAlarm(kind):
			*held = heldAlarm{c.Alerts[place], place, c.Tick + holdTime}
		case c.Tick >= held.until || c.Stats.GameOver:
		case place >= 0:
			c.Alerts[place].Minor = false
		default:
			c.Alerts = slices.Insert(c.Alerts, min(max(held.place, c.graveAlerts()), len(c.Alerts)), held.alert)
		}
	}
}

// weighFullStores makes a minor note of stores that have no room for more fuel, once that is known to last the winter.
func (c colony) weighFullStores() {
	place, fuel := c.indexOfAlert(protocol.AlertStorageFull), c.Stats.Outlook.Fuel
	if place < 0 || fuel.Verdict == protocol.NotNeeded || fuel.Verdict == protocol.Short || fuel.Room == 0 {
		return
	}
	if alert := &c.Alerts[place]; int32(alert.ByGood[fuel.Good]) == alert.Count {
		alert.Minor = true
	}
}

// graveAlerts counts the alerts at the head of the list on which lives depend.
func (c colony) graveAlerts() (n int) {
	for n < len(c.Alerts) && (c.Alerts[n].Kind.Grave() || c.Alerts[n].Kind == protocol.AlertNoFarm) {
		n++
	}
	return n
}

// setAlert raises or drops an alert about the whole colony.
func (c colony) setAlert(kind protocol.AlertKind, raised bool) {
	switch place := c.indexOfAlert(kind); {
	case raised && place < 0 && !c.Stats.GameOver:
		c.Alerts = slices.Insert(c.Alerts, c.graveAlerts(), protocol.Alert{Kind: kind, Count: 1, Places: [8]protocol.Spot{{At: c.Stats.Hub}}})
	case !raised && place >= 0:
		c.Alerts = slices.Delete(c.Alerts, place, place+1)
	}
}

// soften makes an alert a minor one.
func (c colony) soften(kind protocol.AlertKind) {
	if place := c.indexOfAlert(kind); place >= 0 {
		c.Alerts[place].Minor = true
	}
}
