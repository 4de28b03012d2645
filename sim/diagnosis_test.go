package sim_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func probing(probe protocol.Probe) protocol.View {
	probe.On = true
	all := protocol.Square(xy(0, 0), 64)
	return protocol.View{Area: all, Wide: all, Probe: probe}
}

func TestTheDiagnosisHasEveryComponentThatASaveHasOfTheSelection(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.run(100)
	view := probing(protocol.Probe{})
	view.Person = 1
	d := s.Snapshot(view).Diagnosis
	values := map[string]string{}
	for _, c := range d.Components {
		for _, f := range c.Fields {
			values[c.Name+"."+f.Name] = f.Value
		}
	}
	for _, table := range s.Record().State {
		if s.World().FamilyOf(table.Name) != world.PeopleTable {
			continue
		}
		has := table.Rows > 0 && table.Column("entity").Data[0] == 0 // the first person has the first slot
		equal(t, "has "+table.Name, slices.ContainsFunc(d.Components, func(c protocol.Component) bool { return c.Name == table.Name }), has)
		equal(t, "counts "+table.Name, slices.Contains(d.Counts, protocol.Count{Name: table.Name, Count: table.Rows}), true)
	}
	person := s.Snapshot(view).Person
	equal(t, "identity.id", values["identity.id"], "1")
	equal(t, "position.tile", values["position.tile"], person.Route[0].String())
	contains(t, "home.value", values["home.value"], "home ")

	view.Person, view.Building = 0, person.Home.ID
	equal(t, "a home's kind", s.Snapshot(view).Diagnosis.Components[0].Fields[1], protocol.Field{Name: "kind", Value: "home"})
}

func TestTheDiagnosisMapsRegionsFlowAndRoutes(t *testing.T) {
	s := meadow(30, 20).paint(protocol.Rock, xy(20, 0), xy(20, 19)).with("well", 2, 15).with("home", 12, 1).begin(t)
	regions := s.Snapshot(probing(protocol.Probe{Layer: protocol.RegionLayer})).Diagnosis.Regions
	equal(t, "the rock's region", regions.At(xy(20, 5)), 0)
	equal(t, "one region west of it", regions.At(xy(0, 0)), regions.At(xy(19, 19)))
	equal(t, "the same one east of it", regions.At(xy(0, 0)) == regions.At(xy(21, 5)), false)

	flow := s.Snapshot(probing(protocol.Probe{Layer: protocol.WaterFlow})).Diagnosis.Flow
	equal(t, "beside the well", flow.At(xy(3, 15)), protocol.Way{Found: true})
	equal(t, "eight tiles east of there", flow.At(xy(11, 15)), protocol.Way{Found: true, DX: -1, Far: 100})
	equal(t, "beyond the rock", flow.At(xy(25, 15)), protocol.Way{})

	view := probing(protocol.Probe{Routes: true})
	view.Person = 1
	s.until("someone sets out", day, func() bool { p := s.Snapshot(view).Person; return p.Walking && len(p.Route) > 3 })
	seen := s.Snapshot(view)
	route, legs := seen.Person.Route, seen.Diagnosis.Legs
	equal(t, "the start of their first leg", legs[0].From, route[0])
	equal(t, "a leg ends at their goal", slices.ContainsFunc(legs, func(l protocol.Leg) bool { return l.To == route[len(route)-1] }), true)
}

func TestRunnerTimesTicksOnlyWhileAskedInThePastToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := hamlet(nil).begin(t)
		r := sim.Start(s.Game, sim.Options{Speed: protocol.Normal})
		defer r.Close()
		time.Sleep(2 * time.Second)
		equal(t, "the diagnosis, unasked", latest(r).Diagnosis, nil)

		r.Watch(probing(protocol.Probe{}))
		for range 60 {
			latest(r)
		}
		cost := latest(r).Diagnosis.Cost
		between(t, "ticks timed", cost.Ticks, 30, 33)
		equal(t, "the first system", cost.Systems[0].Name, "construction")

		r.SetSpeed(protocol.Paused)
		r.Seek(20)
		equal(t, "ticks timed on arriving in the past", latest(r).Diagnosis.Cost.Ticks, 0)
		r.Step()
		equal(t, "ticks timed after a step there", latest(r).Diagnosis.Cost.Ticks, 1)

		r.Seek(protocol.Present)
		latest(r)
		r.Watch(protocol.View{})
		r.Step()
		equal(t, "the diagnosis, once shut", latest(r).Diagnosis, nil)
		r.Watch(probing(protocol.Probe{}))
		equal(t, "ticks timed while shut", latest(r).Diagnosis.Cost.Ticks, 0)
	})
}

func TestNoOverlayOrProbeChangesTheGame(t *testing.T) {
	var hashes [2]string
	for watched := range hashes {
		g, err := sim.New(sim.Setup{Seed: 3, People: 300, Sandbox: true})
		if err != nil {
			t.Fatal(err)
		}
		for i := range 300 {
			if i%50 == 7 {
				equal(t, "the order's refusal", g.Apply(autoPlace("well")), nil)
			}
			if watched == 1 {
				all := g.World().Terrain.Bounds()
				g.Snapshot(protocol.View{
					Area: all, Wide: all, Crowd: protocol.Crowd(i % 3), Person: protocol.PersonID(i), Building: protocol.BuildingID(i),
					Overlay: protocol.Overlay(i / 3 % int(protocol.OverlayCount)), Probe: protocol.Probe{On: true, Routes: true, Layer: protocol.Layer(i % 5)},
				})
			}
			g.Step()
		}
		hashes[watched] = g.Hash()
	}
	equal(t, "the hash of the watched game", hashes[1], hashes[0])
}
