package journal

import (
	"fmt"
	"slices"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// tileKinds has a kind for each ground, by which package placement can judge a tile that the rules may have no kind for.
var tileKinds = func() (kinds [protocol.GroundCount]rules.Kind) {
	for ground, name := range protocol.GroundNames() {
		kinds[ground] = rules.Kind{Title: name, Shape: protocol.ShapeTile, Size: 1, Ground: protocol.Ground(ground)}
	}
	return kinds
}()

func tilePlan(t protocol.Tile, ground protocol.Ground) footprint.Plan {
	return footprint.Plan{Kind: &tileKinds[ground], Area: protocol.Square(t, 1)}
}

// returnsWhole reports whether a thing that is away would come back as it stood.
func (p *piece) returnsWhole(w *world.World) bool {
	return w.Settings.Sandbox || p.isNatural() || w.Tick <= p.Until
}

// returnsAsGround reports whether it would come back as a tile that needs no site.
func (p *piece) returnsAsGround(w *world.World) bool {
	return p.isTile() && p.Finished && p.returnsWhole(w)
}

// planOfReturn returns what would be put on the map for a thing that is away.
func (p *piece) planOfReturn(w *world.World) (plan footprint.Plan, err error) {
	switch {
	case p.returnsAsGround(w):
		plan = tilePlan(p.At, p.Ground)
	case p.isTile():
		builds := func(k rules.Kind) bool { return k.Shape == protocol.ShapeTile && k.Ground == p.Ground }
		id := int(p.Kind)
		if !builds(w.Rules.Kinds[id]) {
			id = slices.IndexFunc(w.Rules.Kinds, builds)
		}
		if id < 0 {
			return plan, fmt.Errorf("nobody can build the %s at %v again", protocol.GroundNames()[p.Ground], p.At)
		}
		plan = w.Plan(protocol.KindID(id), p.At, p.Facing)
	default:
		plan = w.Plan(p.Kind, p.At, p.Facing)
	}
	plan.Fells = !p.isNatural()
	return plan, nil
}

// whyItIsAway returns why a thing cannot be put back, or else its plan. judge is placement.Refusal or placement.Fits.
func (r *reversal) whyItIsAway(t *thing, judge func(*world.World, footprint.Plan) error) (plan footprint.Plan, err error) {
	w := r.w
	if t.Role == rebuilt {
		if place, there := t.find(w); !there || !w.Buildings.At(place).Ruined {
			return plan, fmt.Errorf("the ruin at %v is gone", t.At)
		}
		return plan, nil
	}
	if plan, err = t.planOfReturn(w); err != nil {
		return plan, err
	}
	if t.Ground == protocol.Tree && r.stumpsAt(t.At) == 0 {
		return plan, fmt.Errorf("the tree at %v has grown again, there or near by", t.At)
	}
	if err := judge(w, plan); err != nil {
		return plan, fmt.Errorf("%v: %w", plan, err)
	}
	return plan, nil
}

// restore puts a thing back on the map, or changes nothing and says why.
func (r *reversal) restore(t *thing) error {
	w := r.w
	plan, err := r.whyItIsAway(t, placement.Refusal)
	if err != nil {
		return err
	}
	if t.Role == rebuilt {
		fire.Rebuild(w, w.Occupant(t.At))
		return nil
	}
	for at := range plan.Area.Grow(1).Tiles() {
		if plan.Clears(at) && w.Terrain.At(at) == protocol.Tree {
			w.Fell(at)
		}
	}
	if t.isTile() {
		t.Under = w.Terrain.At(t.At)
	}
	if t.returnsAsGround(w) {
		w.Lay(t.At, t.Ground)
		land.SetTaken(w, t.At, t.Taken)
		if t.Ground == protocol.Tree {
			r.useStump(t.At)
		}
		return nil
	}
	t.restorePlace(w, plan)
	return nil
}

func (t *thing) restorePlace(w *world.World, plan footprint.Plan) {
	var was condition
	if t.condition != nil {
		was = *t.condition
	}
	whole, isLot := t.returnsWhole(w), plan.Kind.Zone != protocol.NoZone
	var place world.Place
	if t.Building == 0 {
		place = w.NewSite(plan)
	} else {
		place = w.NewSiteAgain(plan, t.Building)
	}
	goods := t.liftGoods(w, place)
	if isLot || whole && t.Finished {
		w.Finish(place)
	}
	if whole && t.Finished && !was.Ruined {
		was.settle(w, place)
	}
	w.SetDown(place, goods)
	if site := w.Sites.Get(place); site != nil && whole {
		site.Stage = min(was.Site.Stage, max(plan.Kind.Stages-1, 0))
		if w.HasMaterials(place) { // Builders work only at a site that has them all.
			site.Labour = min(was.Site.Labour, plan.Kind.Labour)
		}
	}
	w.SetPriority(place, was.Priority)
	if was.Ruined && (isLot || !t.Finished) {
		w.MarkRuined(place)
	} else if was.Paused && (whole || !t.Finished) { // A building that was paused is not to wait as a paused site.
		w.SetPaused(place, true)
	}
	for _, s := range t.stocks {
		if most := min(s.Most, plan.Kind.Capacity(s.Good)); s.Limited && plan.Kind.Stores {
			w.SetLimit(world.Limit{Store: place, Good: s.Good, Least: min(s.Least, most), Most: most})
		}
	}
	for _, m := range t.members {
		m.comeBack(w, place)
	}
}

// liftGoods takes what a thing held out of the piles that it left, as far as it is still there. It takes nothing
// for a site that nobody can reach, as there would be nowhere to put it down again.
func (t *thing) liftGoods(w *world.World, site world.Place) (goods protocol.Amounts) {
	if len(t.stocks) == 0 || !slices.ContainsFunc(slices.Collect(w.AccessOf(site).Tiles()), w.Grid.Open) {
		return goods
	}
	for _, s := range t.stocks {
		goods[s.Good] = s.Held
	}
	return w.LiftPiles(w.PlanOf(site).Area, goods)
}

// settle brings a building that has just been finished into the condition that it was in.
func (c *condition) settle(w *world.World, place world.Place) {
	if lot := c.Lot; w.Lots.Get(place) != nil && lot.Level <= w.KindOf(place).TopLevel {
		lot.Unserved = min(lot.Unserved, w.Rules.Town.Patience()+1)
		w.SetLot(place, lot)
	}
	w.SetEmbers(place, c.Embers)
	fire.SetRisk(w, place, c.FireRisk)
	sickness.SetRisk(w, place, c.SicknessRisk)
	appeal.SetLowFor(w, place, c.Declining)
}

// comeBack gives someone their old bed or job, in place of any that they have found since.
func (m member) comeBack(w *world.World, place world.Place) {
	who := w.Identities.Get(m.Who)
	if who == nil || !w.Finished(place) || w.Tasks.At(m.Who).Purpose == world.Leave {
		return
	}
	if m.Works {
		tooOld := w.Labours.At(m.Who).Unhired == protocol.TooOld
		if who.Stage != protocol.Child && !tooOld && int32(len(w.Jobs.At(place))) < w.JobsAt(place) {
			w.LayOff(m.Who, protocol.OK)
			w.Jobs.Link(m.Who, place)
		}
		return
	}
	needsNoBed := who.Stage == protocol.Child && w.KindOf(place).Beds > 0
	if needsNoBed || w.FreeBeds(place) > 0 {
		w.Homes.Link(m.Who, place)
	}
}
