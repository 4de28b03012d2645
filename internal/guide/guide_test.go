package guide_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// novice does what the goal says and nothing else.
type novice struct{ *sim.Runner }

func (n novice) look(order protocol.Command) *protocol.Snapshot {
	n.Watch(protocol.View{Order: order})
	for n.Snapshot().View.Order != order {
		time.Sleep(time.Millisecond)
	}
	return n.Snapshot()
}

// layOutDistrict takes the nearest block that is mostly clear and touches any before it.
func (n novice) layOutDistrict(t *testing.T) {
	s := n.look(protocol.Command{})
	hub, first := s.Stats.Hub, !slices.Contains(s.Terrain.Ground, protocol.Road)
	blocks := slices.SortedStableFunc(protocol.Square(protocol.Tile{}, 1).Grow(6).Tiles(), func(a, b protocol.Tile) int {
		return int(4*a.X*a.X + a.Y*a.Y - 4*b.X*b.X - b.Y*b.Y)
	})
	for _, block := range blocks {
		order := protocol.Command{Do: protocol.Place, Kind: "district", At: hub.Add(protocol.Tile{X: 13 * block.X, Y: 7 * block.Y})}
		s := n.look(order)
		joined, lots := first, 0
		for _, piece := range s.Preview.Pieces {
			joined = joined || s.Terrain.At(piece.Area.Min) == protocol.Road
			if piece.Allowed && piece.Area != protocol.Square(piece.Area.Min, 1) {
				lots++
			}
		}
		if joined && (lots == 8 || lots >= 4 && !first) {
			n.Send(order)
			return
		}
	}
	t.Fatal("there is no room for another district")
}

// follow gives the order that a goal asks for, if any, and lets ten seconds pass.
func (n novice) follow(t *testing.T, goal guide.Goal) {
	switch {
	case goal.Rebuild:
		size := n.Snapshot().Terrain.Bounds().Max
		n.Send(protocol.Command{Do: protocol.Rebuild, Drag: true, To: protocol.Tile{X: size.X - 1, Y: size.Y - 1}})
	case goal.Order == "district":
		n.layOutDistrict(t)
	case goal.Order != "":
		n.Send(protocol.Command{Do: protocol.AutoPlace, Kind: goal.Order})
	}
	for range 10 * protocol.TicksPerSecond {
		n.Step()
	}
	n.look(protocol.Command{Do: protocol.Undo})
}

func TestANoviceWhoFollowsTheGoalsGrowsTheCampIntoAPoweredTown(t *testing.T) {
	for _, setup := range []sim.Setup{{Seed: 0}, {Seed: 1}, {Seed: 2}, {Seed: 1, Ruleset: "full"}} {
		t.Run(fmt.Sprint("seed ", setup.Seed, " ", setup.Ruleset), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				game, err := sim.New(setup)
				if err != nil {
					t.Fatal(err)
				}
				n := novice{sim.Start(game, sim.Options{})}
				defer n.Close()
				for rank := guide.Rank(0); rank.String() != "Town"; {
					s := n.look(protocol.Command{})
					goal := guide.Next(s, n.Catalog())
					if goal.Rank < rank || goal.Title == "" || goal.Hint == "" || s.Tick > 40*protocol.TicksPerDay || s.Stats.Gone[protocol.Starved] > 0 {
						t.Fatalf("on day %d, with %d people and %v: %+v", s.Tick.Day(), s.Stats.People, s.Alerts, goal)
					}
					if goal.Rank > rank {
						rank = goal.Rank
						t.Logf("%v after %d minutes", rank, s.Tick/protocol.TicksPerSecond/60)
					}
					n.follow(t, goal)
				}
			})
		})
	}
}

func TestThereIsAlwaysANextGoalAndARankIsKept(t *testing.T) {
	catalog := &protocol.Catalog{}
	for people, want := range map[int32]string{1000: "Large town 5000", 100_000: "Metropolis 1000000", 2_500_000: "Megalopolis 3000000"} {
		s := &protocol.Snapshot{Chronicle: []protocol.Sample{{People: people}}, Stats: protocol.Stats{People: 3}}
		if goal := guide.Next(s, catalog); fmt.Sprint(goal.Rank, " ", goal.People) != want {
			t.Errorf("after %d people: %+v", people, goal)
		}
	}
}
