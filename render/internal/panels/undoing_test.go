package panels

import (
	"image"
	"testing"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// viewing is a recorder with a camera.
type viewing struct {
	Game
	visible protocol.Rect
}

func (v *viewing) Visible() protocol.Rect { return v.visible }

func (v *viewing) LookAt(t protocol.Tile) { v.visible = protocol.Square(t, 1).Grow(10) }

var (
	cornerOfTheMap = protocol.Square(protocol.Tile{}, 20)
	farStorage     = protocol.Entry{ID: 7, Text: "the demolition of the storage at 40,30", Area: protocol.Square(protocol.Tile{X: 40, Y: 30}, 6)}
	takeBackSeven  = protocol.Command{Do: protocol.TakeBack, Entry: 7}
)

func newUndoScreen(t *testing.T) *screen {
	catalog, state := village()
	s := newScreen(t, ui.Smallest, catalog, state)
	s.game = &viewing{s.game, cornerOfTheMap}
	return s
}

func TestTheUndoButtonNamesItsEntryAndSendsThatOne(t *testing.T) {
	s := newUndoScreen(t)
	s.frame(s.middleOf("Undo"), false)
	s.expect("There is nothing to take back.")
	s.click("Undo")
	s.expectSent()

	s.state.Tick, s.state.Undoing = 21*protocol.TicksPerDay, protocol.Undoing{TakeBack: farStorage, Redo: protocol.Entry{ID: 8, Text: "the change of tax"}}
	s.look()
	s.expectLegible()
	s.frame(s.middleOf("Undo"), false)
	s.expect("Take back the demolition of the storage", "It was done 21.0 days ago, off screen to the south-east.")
	if got := s.PointedOrder(); got != takeBackSeven || s.PointedOrder() != (protocol.Command{}) {
		t.Errorf("the order to preview is %+v", got)
	}
	s.click("Undo")
	s.click("Redo")
	s.expectSent(takeBackSeven, protocol.Command{Do: protocol.Redo, Entry: 8})
}

func TestWhichOrdersAreAskedAbout(t *testing.T) {
	near, townWide := farStorage, farStorage
	near.Area, townWide.Area = protocol.Square(protocol.Tile{X: 4, Y: 4}, 6), protocol.Rect{}
	demolition := protocol.Command{Do: protocol.Bulldoze}
	for name, c := range map[string]struct {
		preview protocol.Preview
		entry   protocol.Entry
		age     protocol.Tick
		want    bool
	}{
		"a slight demolition":        {protocol.Preview{Order: demolition}, farStorage, oldEntry, false},
		"a refused demolition":       {protocol.Preview{Order: demolition, Refusal: "nothing"}, near, 0, false},
		"a weighty demolition":       {protocol.Preview{Order: demolition, Weighty: true}, near, 0, true},
		"fresh and off screen":       {protocol.Preview{Order: takeBackSeven}, farStorage, oldEntry - 1, false},
		"old and off screen":         {protocol.Preview{Order: takeBackSeven}, farStorage, oldEntry, true},
		"old and in view":            {protocol.Preview{Order: takeBackSeven}, near, oldEntry, false},
		"an old setting of the town": {protocol.Preview{Order: takeBackSeven}, townWide, oldEntry, true},
		"a weighty take-back":        {protocol.Preview{Order: takeBackSeven, Weighty: true}, near, 0, true},
		"one that has to be skipped": {protocol.Preview{Order: takeBackSeven, Refusal: "overlaps"}, near, 0, true},
	} {
		s := protocol.Snapshot{Tick: c.age, Preview: c.preview, Undoing: protocol.Undoing{TakeBack: c.entry}}
		if got := MustAsk(&s, cornerOfTheMap); got != c.want {
			t.Errorf("%s: asks is %v", name, got)
		}
	}
}

// reply clicks a button of the question about the preview's order.
func (s *screen) reply(button string) (send protocol.Command, answered bool) {
	s.t.Helper()
	ask := func(at image.Point, clicked bool) {
		s.ui.BeginWith(at, clicked)
		send, answered = s.Ask(s.state.Preview.Order)
	}
	ask(image.Pt(-9, -9), false)
	s.expectLegible()
	at := s.middleOf(button)
	ask(at, true)
	return send, answered
}

func TestTheQuestionGivesTheStakesAndEveryWayOut(t *testing.T) {
	s := newUndoScreen(t)
	s.state.Undoing.TakeBack = farStorage
	s.state.Preview = protocol.Preview{Order: takeBackSeven, Rows: []protocol.Row{{Label: "12 people would lose their homes"}}}
	if _, answered := s.reply("Show me"); answered || !s.game.Visible().Contains(farStorage.Area.Min) {
		t.Errorf("Show me looked at %v, and answered: %v", s.game.Visible(), answered)
	}
	s.expect("Take back the demolition of the storage?", "12 people would lose their homes")
	for button, want := range map[string]protocol.Command{"Leave it": {}, "Take back": takeBackSeven, "Skip it": {Do: protocol.Forget, Entry: 7}} {
		if got, answered := s.reply(button); got != want || !answered {
			t.Errorf("%s sends %+v, and answers: %v", button, got, answered)
		}
	}
	s.state.Preview.Refusal = "overlaps the well"
	if _, answered := s.reply("Take back"); answered {
		t.Error("what would be refused can be confirmed")
	}
	s.expect("Overlaps the well")
}

func TestTheQuestionAboutAnAreaNamesItsLargestBuildings(t *testing.T) {
	const tavern, park, housing = 0, 1, 2
	s := newUndoScreen(t)
	piece := func(kind protocol.KindID, size int32) protocol.Piece {
		return protocol.Piece{Kind: kind, Area: protocol.Square(protocol.Tile{}, size), Allowed: true}
	}
	s.state.Preview = protocol.Preview{
		Order: protocol.Command{Do: protocol.Bulldoze}, Razed: 4, Weighty: true,
		Pieces: []protocol.Piece{piece(housing, 3), piece(tavern, 4), piece(park, 5), piece(tavern, 4), piece(0, 1)},
	}
	s.reply("Leave it")
	s.expect("Demolish 4 buildings and 1 tile or site?", "Among them: park, tavern.")
}
