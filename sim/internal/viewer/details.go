package viewer

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// selection remembers the entity behind an ID, so that it is searched for once.
type selection[ID ~uint32, E ecs.ID] struct {
	id     ID
	entity E
}

// resolve returns the entity with an ID, which may have gone since. last is the
// highest ID given out so far.
func resolve[ID ~uint32, E ecs.ID, C any](s *selection[ID, E], id, last ID, store *ecs.Store[E, C], idOf func(*C) ID) E {
	if id == 0 || id > last {
		return 0
	}
	if s.id != id || s.entity != 0 && store.Get(s.entity) == nil { // A ruin is another entity with the same ID.
		s.id, s.entity = id, 0
		for entity, component := range ecs.Query(store) {
			if idOf(component) == id {
				s.entity = entity
				break
			}
		}
	}
	return s.entity
}

func (v *Viewer) fillDetails(s *protocol.Snapshot, reader *ReaderState) {
	w, view := v.w, &reader.View
	s.Person, s.Building = protocol.PersonDetail{Route: s.Person.Route[:0], Rows: s.Person.Rows[:0], Family: s.Person.Family[:0]}, protocol.BuildingDetail{People: s.Building.People[:0], Rows: s.Building.Rows[:0], Limits: s.Building.Limits[:0]}
	p := resolve(&reader.person, view.Person, w.Ledger.LastPerson, w.Identities, func(who *world.Identity) protocol.PersonID { return who.ID })
	if w.People.Alive(p) {
		v.describePerson(&s.Person, p)
		s.Person.Doing = reader.caption.of(w, p)
		s.Person.Family = v.appendFamily(s.Person.Family, &reader.family, p)
	}
	place := resolve(&reader.place, view.Building, w.Ledger.LastBuilding, w.Buildings, func(b *world.Building) protocol.BuildingID { return b.ID })
	if w.Places.Alive(place) {
		v.describeBuilding(&s.Building, place)
		s.Building.Rows = v.appendChain(s.Building.Rows, &reader.chain, place)
	}
}

func (v *Viewer) describePerson(d *protocol.PersonDetail, p world.Person) {
	w := v.w
	who, needs, choice := w.Identities.Get(p), w.Needs.Get(p), w.Choices.Get(p)
	d.Person, d.Name, d.Age = v.person(p), w.NameOf(p), w.Age(who)
	d.Status, d.Trouble = w.WhyIdle(p), needs.Trouble
	d.Misery, d.Tool = world.Share(needs.Misery, w.Rules.Comfort.Misery), world.Share(w.Labours.Get(p).Tool, w.Rules.Work.ToolLife)
	d.Scores, d.Chosen = choice.Scores, choice.Chosen
	d.Home, d.Workplace = v.link(w.Homes.Of(p)), v.link(w.Jobs.Of(p))
	for n := range protocol.NeedCount {
		d.Needs[n], d.Feels[n], d.Unmet[n] = w.Level(p, n), w.Settings.Feels[n], needs.Unmet.Has(n)
	}
	d.Rows = society.AppendPersonRows(world.AppendRows(d.Rows, w, p), w, p)
	at := w.Positions.Get(p).Tile
	d.Route = append(d.Route, at)
	for path := w.Routes.Get(p).Path; !path.Empty(); {
		at = at.Add(path.Pop().Offset())
		d.Route = append(d.Route, at)
	}
}

func (v *Viewer) link(place world.Place) protocol.Link {
	if place == 0 {
		return protocol.Link{}
	}
	b := v.w.Buildings.Get(place)
	return protocol.Link{ID: b.ID, Kind: b.Kind, Area: v.w.PlanOf(place).Area}
}

func (v *Viewer) describeBuilding(d *protocol.BuildingDetail, place world.Place) {
	w := v.w
	b := w.Buildings.Get(place)
	d.Building, d.Priority, d.Active = v.building(place), b.Priority, !b.Paused
	for g := range w.Rules.GoodCount() {
		d.Incoming[g] = w.Coming(place, g)
	}
	for _, appendRows := range buildingRows {
		d.Rows = appendRows(d.Rows, w, place)
	}
	d.Limits = freight.AppendLimits(d.Limits, w, place)
	d.Network = v.town.Networks().At(b.At)
	if lot := w.Lots.Get(place); lot != nil {
		d.Growth = lot.Growth
	}
	if d.Site {
		d.Queue = w.PlaceInQueue(place)
	}
	for _, relation := range [...]*world.Relation{w.Homes, w.Jobs} {
		for _, p := range relation.At(place) {
			d.People = append(d.People, v.member(p))
		}
	}
}
