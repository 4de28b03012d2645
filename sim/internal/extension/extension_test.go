// Package extension_test declares state and an overlay as a new subject would, and follows them
// through the whole game. It is a package of its own because declarations hold for a whole test binary.
package extension_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hearthgrid/ecs"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote"
	"hearthgrid/sim/state"
)

type soot struct {
	Depth int32
	Swept bool
}

type hoard struct{ Coins int64 }

var (
	sootOn = world.DeclareComponent(world.Component[world.Place, soot]{
		Name: "soot",
		Check: func(_ *world.World, _ world.Place, s *soot) error {
			return world.Unless(s.Depth >= 0, "has negative soot")
		},
		Rows: func(_ *world.World, _ world.Place, s *soot, rows []protocol.Row) []protocol.Row {
			return append(rows, protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: "Soot", Number: int64(s.Depth)})
		},
	})
	skillOf = world.DeclareComponent(world.Component[world.Person, struct{ Percent int16 }]{
		Name: "skill", Default: struct{ Percent int16 }{100}, Everyone: true,
	})
	hoardOf = world.DeclareRecord(world.Record[hoard]{Name: "hoard", Default: hoard{500}})
	// These take the number of tables far past what any fixed array once had room for.
	diaries = func() (lists []world.Declared[[]int32]) {
		for i := range 50 {
			lists = append(lists, world.DeclareList(world.List[int32]{Name: fmt.Sprint("diary_", i)}))
		}
		return lists
	}()

	_ = overlays.Declare(overlays.Overlay{
		OverlayInfo: protocol.OverlayInfo{Name: "soot", Title: "Soot", Meanings: [...]string{"Clean", "", "Sooty"}},
		GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
			if sootOn.In(w).Get(w.Occupant(t)) != nil {
				return protocol.Severe
			}
			return protocol.Ungraded
		},
	})
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func worldOf(record *state.Record) *world.World {
	return must(world.Restore(must(rules.Parse("rules", record.Rules)), record.State))
}

// sootyCamp returns the record of a new camp that uses all the declared state, and that has a fifth need.
func sootyCamp(depth int32) *state.Record {
	const rest = "[needs.rest]\nmet_by = 'home'\nspan = 900\nseek = 500\nweight = 500\ntakes = 30"
	record := must(sim.New(sim.Setup{Size: 64, Rules: []byte(rest)})).Record()
	w := worldOf(record)
	sootOn.In(w).Set(w.Places.At(0), soot{Depth: depth})
	skillOf.In(w).Get(w.People.At(1)).Percent = 120
	hoardOf.In(w).Coins = 7
	for i, diary := range diaries {
		*diary.In(w) = []int32{int32(i)}
	}
	record.State = w.Export()
	record.History.Start.State = record.State
	return record
}

func TestOldSavesOpenWithTheDefaultsAndTheirOwnHashes(t *testing.T) {
	for _, format := range []string{"format1", "format2"} {
		var recorded struct{ Hash string }
		if err := json.Unmarshal(must(os.ReadFile("../../../saves/testdata/"+format+".json")), &recorded); err != nil {
			t.Fatal(err)
		}
		record := must(saves.Read("../../../saves/testdata/" + format + saves.Extension)).Record
		game, w := must(sim.Restore(record)), worldOf(record)
		if game.Hash() != recorded.Hash {
			t.Errorf("%s has the hash %s, not %s", format, game.Hash(), recorded.Hash)
		}
		if skills := skillOf.In(w); skills.Len() != w.Identities.Len() || hoardOf.In(w).Coins != 500 || sootOn.In(w).Len() != 0 {
			t.Errorf("%s: %d of %d people have a skill, and the hoard is %v", format, skills.Len(), w.Identities.Len(), *hoardOf.In(w))
		}
		for home := range ecs.Query(w.Buildings) {
			if w.KindOf(home).Beds > 0 && skillOf.In(w).Get(w.NewSettler(home)).Percent != 100 {
				t.Errorf("%s: a newcomer lacks the default skill", format)
			}
		}
		if format == "format2" && game.Verify(nil) != nil {
			t.Errorf("its history no longer replays: %v", game.Verify(nil))
		}
	}
}

func TestDeclaredStateIsSavedHashedVerifiedComparedAndChecked(t *testing.T) {
	game := must(sim.Restore(sootyCamp(3)))
	if game.Hash() == must(sim.Restore(sootyCamp(4))).Hash() {
		t.Error("the hash does not cover the soot")
	}
	differences := slices.Collect(saves.Compare(sootyCamp(3).State, sootyCamp(4).State))
	if len(differences) != 1 || differences[0].Table != "soot" || differences[0].Field != "depth" || differences[0].B != "4" {
		t.Errorf("the differences are %+v", differences)
	}
	if _, err := sim.Restore(sootyCamp(-1)); err == nil || !strings.Contains(err.Error(), "the place in slot 0 has negative soot") {
		t.Errorf("impossible soot gave %v", err)
	}

	for range 1300 {
		if err := game.StepChecked(); err != nil {
			t.Fatal(err)
		}
	}
	path := filepath.Join(t.TempDir(), "sooty"+saves.Extension)
	if err := saves.Write(path, game.Record()); err != nil {
		t.Fatal(err)
	}
	record := must(saves.Read(path)).Record
	loaded := must(sim.Restore(record))
	if err := loaded.Verify(nil); err != nil || loaded.Hash() != game.Hash() || len(record.History.Digests) == 0 {
		t.Errorf("after loading, the hash is %s and not %s: %v", loaded.Hash(), game.Hash(), err)
	}
	record.State.Table("diary_49").Columns[0].Data[0]++
	if err := must(sim.Restore(record)).Verify(nil); err == nil || !strings.Contains(err.Error(), "diary_49") {
		t.Errorf("a changed table gave %v", err)
	}
}

func TestADeclaredComponentAndOverlayReachAClientOfTheServer(t *testing.T) {
	server := must(remote.Listen(remote.ServerOptions{Address: "127.0.0.1:0", Log: io.Discard}))
	runner := sim.Start(must(sim.Restore(sootyCamp(3))), sim.Options{})
	defer runner.Close()
	go func() { _ = server.Serve(t.Context(), runner) }() // A failure shows when the client connects.
	client := must(remote.Connect(t.Context(), remote.ClientOptions{URL: server.URL()}))
	defer client.Close()

	client.Snapshot()
	offered := client.Catalog().Overlays
	overlay := slices.IndexFunc(offered, func(o protocol.OverlayInfo) bool { return o.Name == "soot" })
	if need := offered[protocol.OverlayCount]; overlay != int(protocol.OverlayCount)+1 || need.Name != "need_rest" || offered[overlay].Parent != protocol.NoOverlay {
		t.Fatalf("the overlays are %+v", offered)
	}
	all := protocol.Square(protocol.Tile{}, 64)
	view := protocol.View{Area: all, Wide: all, Building: 1, Person: 1, Overlay: protocol.Overlay(overlay), Probe: protocol.Probe{On: true}}
	client.Watch(view)
	for client.Snapshot().View != view {
		time.Sleep(time.Millisecond)
	}
	s := client.Snapshot()
	if rows := s.Building.Rows; len(rows) != 1 || rows[0].Label != "Soot" || rows[0].Number != 3 {
		t.Errorf("the building's rows are %+v", rows)
	}
	if !slices.ContainsFunc(s.Person.Rows, func(row protocol.Row) bool { return row.Label == "Rest" && row.Form == protocol.ShareRow }) {
		t.Errorf("the person's rows are %+v", s.Person.Rows)
	}
	if !slices.ContainsFunc(s.Diagnosis.Components, func(c protocol.Component) bool { return c.Name == "soot" && c.Fields[0].Value == "3" }) {
		t.Errorf("the debug panels have %+v", s.Diagnosis.Components)
	}
	if s.Grades.At(s.Building.Area.Min) != protocol.Severe || s.Grades.At(protocol.Tile{}) != protocol.Ungraded {
		t.Error("the overlay does not mark the sooty building alone")
	}
}
