package panels

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// viewer is a recorder whose camera goes where it is told.
type viewer struct{ *recorder }

func (v viewer) Visible() protocol.Rect { return protocol.Square(v.shown.At, 1).Grow(8) }

func (v viewer) LookAt(t protocol.Tile) { v.shown.At = t }

// beforeAFire returns a camp whose guide asks for a well by a fire, with that well in hand and the camera elsewhere.
// The function that it also returns shows the next snapshot.
func beforeAFire(t *testing.T, at protocol.Tile) (*screen, *sim.Game, func()) {
	game, err := sim.New(sim.Setup{Seed: 1, Size: 64, Ruleset: "full"})
	if err != nil {
		t.Fatal(err)
	}
	watch := game.Snapshots()
	s := newScreen(t, usualWindow, game.Catalog(), watch(protocol.View{}))
	s.game, s.settings.Guide = viewer{&s.recorder}, true
	refresh := func() {
		s.state = watch(protocol.View{Area: s.game.Visible()})
		s.state.Forecast.Without.TurningPoints = []protocol.TurningPoint{{Kind: protocol.HazardComes, Of: "fire", Tick: day, Lost: 1, Located: true, At: at}}
		s.look()
	}
	refresh()
	s.click("Well")
	return s, game, refresh
}

func TestAutoPlacePutsAWellWhereTheGuideWantsIt(t *testing.T) {
	fire := protocol.Tile{X: 32, Y: 30} // It is in the camp, so the well cannot go on that very tile.
	s, game, refresh := beforeAFire(t, fire)
	s.click("Auto-place where the guide says")
	s.expectSent() // The snapshot is still of the old view.
	refresh()
	refresh()
	if len(s.sent) != 1 || s.sent[0].Do != protocol.Place || s.sent[0].Kind != "well" || !protocol.Square(fire, 1).Grow(5).Contains(s.sent[0].At) || s.sent[0].At == fire {
		t.Fatalf("for a fire at %v it sent %+v", fire, s.sent)
	}
	if s.shown.At != s.sent[0].At {
		t.Errorf("the camera is at %v, and the well at %v", s.shown.At, s.sent[0].At)
	}
	if err := game.Apply(s.sent[0]); err != nil {
		t.Error(err)
	}

	s.sent = nil
	s.click("Farm")
	s.click("Auto-place (")
	s.expectSent(protocol.Command{Do: protocol.AutoPlace, Kind: "farm"})
}

func TestAutoPlaceSaysWhenThereIsNoRoomWhereTheGuideWantsAWell(t *testing.T) {
	s, _, _ := beforeAFire(t, protocol.Tile{X: 22, Y: 40})
	s.click("Auto-place where the guide says")
	s.state.View.Area = s.game.Visible()
	s.state.Buildings = []protocol.Building{{Area: s.state.View.Area}}
	s.look()
	s.expect("There is no room near it")
	s.expectSent()
}

func TestAutoPlaceHeedsTheGuideBehindAnInspectorButNotOneThatIsOff(t *testing.T) {
	s, _, _ := beforeAFire(t, protocol.Tile{X: 22, Y: 40})
	s.state.Building.ID = 1
	s.look()
	s.look()
	s.expectNo("A fire is coming")
	s.expect("Auto-place where the guide says")
	s.settings.Guide = false
	s.look()
	s.expect("Auto-place (")
}
