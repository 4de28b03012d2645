package screens

import (
	"fmt"
	"testing"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/mapgen"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// village returns a world with a row of homes and their people.
func village(t *testing.T) *world.World {
	const width, height = 60, 8
	w := world.New(rules.Builtin(), world.Settings{Width: width, Height: height}, make([]protocol.Ground, width*height))
	w.Annals = annals.New(0)
	home, _ := w.Rules.KindNamed("home")
	for x := int32(1); x < 50; x += 5 {
		if err := mapgen.Found(w, w.Plan(home, protocol.Tile{X: x, Y: 1}, protocol.South), protocol.Amounts{}, 0); err != nil {
			t.Fatal(err)
		}
	}
	return w
}

func TestReadersShareOneBudgetAndEachIsAnsweredInTheEnd(t *testing.T) {
	w := village(t)
	for i := range 30_000 {
		w.Annals.Log.Add(annals.Topic(i%3), protocol.Notice{Text: fmt.Sprint(i)})
	}
	var views []*protocol.View
	for page := range int32(8) {
		views = append(views, &protocol.View{Screen: protocol.ScreenRequest{Name: logScreen, Page: page / 2}})
	}
	queries, snapshots := New(w, w.Annals), 0
	for ; snapshots == 0 || !queries.Settled(); snapshots++ {
		queries.Advance(views, 0, false)
		if first := queries.Answer(&views[0].Screen); snapshots == 0 && (!first.Counting || first.Counted == 0 || first.Counted >= protocol.Full/2) {
			t.Errorf("after one snapshot: %+v", first)
		}
	}
	if len(queries.open) != 4 || snapshots < 8 || snapshots > 16 {
		t.Errorf("%d queries took %d snapshots", len(queries.open), snapshots)
	}
	for _, view := range views {
		answer := queries.Answer(&view.Screen)
		if want := fmt.Sprint(29_999 - view.Screen.Page*protocol.PageRows); answer.Total != 30_000 || answer.Rows[0].Cells[2].Text != want {
			t.Errorf("page %d of %d rows begins with %v, want %s", answer.Page, answer.Total, answer.Rows[0].Cells, want)
		}
	}
	queries.Advance(nil, 0, false)
	if len(queries.open) > 0 {
		t.Error("a screen that nobody looks at is kept")
	}
}

func TestWhoeverGoesDuringAPassIsLeftOut(t *testing.T) {
	w := village(t)
	d := &draft{Screen: protocol.Screen{Request: protocol.ScreenRequest{Name: peopleScreen}}, w: w, annals: w.Annals}
	pass, err := d.begin()
	if _, done := pass.advance(d, 5*pass.personWork); err != nil || done {
		t.Fatalf("after five people: %v, and done is %v", err, done)
	}
	w.Dismiss(w.People.At(1), protocol.OldAge, 0, protocol.Origin{})
	w.People.Flush()
	pass.advance(d, promptWork)
	pass.finish()
	if len(d.Rows) != w.Identities.Len() {
		t.Errorf("it lists %d of %d", len(d.Rows), w.Identities.Len())
	}
}
