package world

import (
	"reflect"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// Migration is a world on its way to other rules. People and places have the same handles on both sides.
type Migration struct {
	*rules.Renumbering
	Was *World // under the old rules
}

// Migrate returns the world under other rules, and uses up w. Misfits must have been demolished. Everyone
// chooses a new task. It fits the world's own tables to the rules, and only renumbers those that are declared
// elsewhere, so the result is not sound until their packages have seen to them.
func (w *World) Migrate(numbers *rules.Renumbering) (*World, *Migration, error) {
	m := &Migration{Renumbering: numbers, Was: w}
	w.dropTasks()
	w.dropLackingGoods(numbers.Goods)
	w.DiscardDraft()
	now := newEmpty(numbers.To)
	if err := now.schema.Restore(w.schema.ExportRenumbered(m.byType())); err != nil {
		return nil, nil, err
	}
	now.adaptRecords(m)
	for p := range ecs.Query(now.Identities) {
		now.adaptPerson(m, p)
	}
	for place := range ecs.Query(now.Buildings) {
		now.adaptBuilding(m, place)
	}
	now.rebuildMap()
	now.rebuildReservations()
	now.rebuildWakeBytes()
	now.turnOutWhatDoesNotFit()
	return now, m, nil
}

// byType lists every type by which a table refers to something that the rules number.
func (m *Migration) byType() schema.Renumbering {
	return schema.Renumbering{
		Values: map[reflect.Type][]int{
			reflect.TypeFor[protocol.GoodID]():    m.Goods,
			reflect.TypeFor[protocol.KindID]():    m.Kinds,
			reflect.TypeFor[protocol.Need]():      m.Needs,
			reflect.TypeFor[protocol.Rank]():      m.Ranks,
			reflect.TypeFor[protocol.Fertility](): m.Fertilities,
		},
		Indexes: map[reflect.Type][]int{
			reflect.TypeFor[protocol.Amounts]():              m.Goods,
			reflect.TypeFor[Totals]():                        m.Goods,
			reflect.TypeFor[GoodSet]():                       m.Goods,
			reflect.TypeFor[ByNeed[bool]]():                  m.Needs,
			reflect.TypeFor[ByNeed[int32]]():                 m.Needs,
			reflect.TypeFor[ByNeed[protocol.Tick]]():         m.Needs,
			reflect.TypeFor[[protocol.AmenityLimit]Rounds](): m.Amenities,
		},
	}
}

// dropTasks ends every task and reservation, as those depend on nearly every rule.
func (w *World) dropTasks() {
	for p := range ecs.Query(w.Identities) {
		w.Assign(p, &Task{})
		*w.Choices.At(p) = Choice{}
		if w.Loads.At(p).Carted {
			w.DropLoad(p)
		}
		load := w.Loads.At(p)
		*load = Load{Good: load.Good, Amount: load.Amount}
	}
}

// dropLackingGoods leaves the Ledger alone, as the columns of those goods are about to go.
func (w *World) dropLackingGoods(goods rules.Numbers) {
	for _, load := range ecs.Query(w.Loads) {
		if !rules.Keeps(goods, load.Good) {
			*load = Load{}
		}
	}
	for slot := range w.Places.Slots() {
		for g := range w.Rules.GoodCount() {
			if place := w.Places.At(slot); place != 0 && !rules.Keeps(goods, g) && w.Held(place, g) > 0 {
				w.adjust(place, g, -w.Held(place, g))
			}
		}
	}
}

func (w *World) adaptRecords(m *Migration) {
	was := m.Was
	w.Orders, w.Leftovers, w.exports, w.Recount = nil, nil, Exports{}, Recount{}
	feltAll := !slices.Contains(was.Settings.Feels[:was.needCount], false)
	for n := range w.needCount {
		if !slices.Contains(m.Needs, n) {
			w.Settings.Feels[n] = feltAll
		}
	}
	if last := &was.Ledger.Last; last.Cause == protocol.DiedOfNeed && !rules.Keeps(m.Needs, last.Need) {
		w.Ledger.Last = Farewell{Tick: last.Tick}
	}
	for g, good := range w.Rules.Goods {
		// A save from before targets were marked as chosen shows the player's choice only by its value.
		if old := slices.Index(m.Goods, g); old >= 0 && !m.From.Goods[old].TargetFollows() && was.Policy.Targets[old] != m.From.Goods[old].Target {
			w.Policy.Chosen[g] = true
		}
		if !w.Policy.Chosen[g] {
			w.Policy.Targets[g] = good.Target
		}
	}
	w.adaptLimits(m)
}

func (w *World) adaptLimits(m *Migration) {
	var kept []Limit
	for i, limit := range w.limits {
		if kind := w.PlanOf(limit.Store).Kind; kind.Stores && rules.Keeps(m.Goods, m.Was.limits[i].Good) {
			limit.Most = min(limit.Most, kind.Capacity(limit.Good))
			limit.Least = min(limit.Least, limit.Most)
			kept = append(kept, limit)
		}
	}
	slices.SortFunc(kept, compareLimits)
	w.limits = kept
}

func (w *World) adaptPerson(m *Migration, p Person) {
	if from, to := m.From.Life.Year, m.To.Life.Year; from != to { // People keep their age in years.
		who := w.Identities.At(p)
		who.Born, who.Dies = w.Tick-rescaled(w.Tick-who.Born, from, to), w.Tick+rescaled(who.Dies-w.Tick, from, to)
	}
	for n := range w.Rules.NeedCount() {
		if old := slices.Index(m.Needs, int(n)); old < 0 {
			w.SetLevel(p, n, 0)
		} else if before := protocol.Need(old); m.From.Need(before).Span != m.To.Need(n).Span {
			w.SetLevel(p, n, m.Was.Level(p, before))
		}
	}
	needs, labour := w.Needs.At(p), w.Labours.At(p)
	*needs = Needs{Misery: needs.Misery}
	labour.Tool = min(labour.Tool, m.To.Work.ToolLife)
	if job := m.Was.Jobs.Of(p); job != 0 && m.Was.KindOf(job).Batch != w.PlanOf(job).Kind.Batch {
		labour.Effort = 0
	}
	w.adaptMood(m, p)
	w.adaptLife(m, p)
}

// rescaled returns a span of time in years of another length. It rounds down, and cannot overflow.
func rescaled(span, from, to protocol.Tick) protocol.Tick {
	return min(max(span/from*to+span%from*to/from, -LongestTime/2), LongestTime/2)
}

func (w *World) adaptMood(m *Migration, p Person) {
	switch mood := w.Moods.Get(p); {
	case !m.To.Happiness.InUse():
		w.Moods.Remove(p)
	case mood == nil:
		w.Moods.Set(p, Mood{Happiness: protocol.Permille(m.To.Happiness.Base)})
	default:
		mood.Wishes = 0
		for i, food := range m.Was.Moods.At(p).Foods {
			if !rules.Keeps(m.Goods, food) {
				mood.Fresh[i] = 0
			}
		}
	}
}

func (w *World) adaptLife(m *Migration, p Person) {
	switch life := w.Lives.Get(p); {
	case !m.To.Life.Families:
		w.Lives.Remove(p)
	case life == nil:
		w.Lives.Set(p, Life{})
	case !rules.Keeps(m.Kinds, m.Was.Lives.At(p).FirstJob):
		life.Days[Hired] = 0
	}
}

// adaptBuilding clears whatever no system would put right, as the rules may lack that system.
func (w *World) adaptBuilding(m *Migration, place Place) {
	b, kind := w.Buildings.At(place), w.PlanOf(place).Kind
	b.Promotion, b.Stopped, b.Heated, b.Unfired, b.Unfunded, b.Load = 0, false, false, false, false, 0
	b.Powered = b.Powered && kind.Conducts()
	if !b.Ruined {
		b.Status = protocol.Status{}
	}
	if kind.Burns == 0 {
		b.Embers = 0
	}
	if kind.FireRisk == 0 || !m.To.Hazards.Has(protocol.Fire) {
		b.Flames = 0
	}
	if site := w.Sites.Get(place); site != nil {
		site.Labour, site.Stage = min(site.Labour, kind.Labour), min(site.Stage, max(kind.Stages-1, 0))
		site.Open = site.Open && kind.Cost == m.movedAmounts(&m.Was.KindOf(place).Cost)
	}
	if lot := w.Lots.Get(place); lot != nil {
		lot.Level = min(lot.Level, kind.TopLevel)
		lot.Wants = lot.Wants && lot.Level < kind.TopLevel
		lot.Unserved, lot.Growth = min(lot.Unserved, m.To.Town.Patience()), protocol.Status{}
	}
}

func (m *Migration) movedAmounts(old *protocol.Amounts) protocol.Amounts {
	return protocol.Amounts(rules.Moved(m.Goods, old[:]))
}

// turnOutWhatDoesNotFit leaves in piles the goods that a building no longer has room for, and takes away
// the beds and jobs that it no longer has.
func (w *World) turnOutWhatDoesNotFit() {
	for place := range ecs.Query(w.Buildings) {
		var extra protocol.Amounts
		for g := range w.Rules.GoodCount() {
			if extra[g] = max(w.Held(place, g)-w.Capacity(place, g), 0); extra[g] > 0 {
				w.adjust(place, g, -extra[g])
			}
		}
		if extra != (protocol.Amounts{}) {
			w.pileBeside(place, &extra)
		}
		for residents := w.Homes.At(place); len(residents) > 0 && (w.FreeBeds(place) < 0 || w.BedsAt(place) == 0); residents = w.Homes.At(place) {
			w.Remember(residents[len(residents)-1], LostHome)
			w.Homes.Unlink(residents[len(residents)-1])
		}
		for workers := w.Jobs.At(place); len(workers) > int(w.JobsAt(place)); workers = w.Jobs.At(place) {
			w.LayOff(workers[len(workers)-1], protocol.NoVacancy)
		}
	}
}

// pileBeside leaves goods on the open tile that is nearest to a building, which may be hemmed in by others.
func (w *World) pileBeside(place Place, goods *protocol.Amounts) {
	area := w.PlanOf(place).Area
	for reach := range max(w.Terrain.Width, w.Terrain.Height) {
		for t := range spatial.Ring(area.Grow(reach)) {
			if !w.OnMap(t) || !w.Grid.Open(t) || w.Occupant(t) != 0 && w.PlanOf(w.Occupant(t)).Blocks(t) {
				continue
			}
			for g := range w.Rules.GoodCount() {
				if goods[g] > 0 {
					w.adjust(w.pileOn(t), g, goods[g])
				}
			}
			return
		}
	}
}
