package scene

import (
	"image"
	"testing"

	"hearthgrid/sim/protocol"
)

// withTower puts a lot of the highest level on the tiles from 10,10 to 12,12.
func withTower(t *testing.T) *meadowScene {
	s := newMeadowScene(t, 16, protocol.Kind{Name: "commercial", Shape: protocol.ShapeSolid, Zone: protocol.Commercial, Size: 3})
	tower := protocol.Building{ID: 1, Area: protocol.Square(protocol.Tile{X: 10, Y: 10}, 3), State: protocol.Developed, Level: protocol.LevelLimit}
	s.meadow.Buildings, s.meadow.Blocks[0].Outlines = []protocol.Building{tower}, []protocol.Outline{tower.Outline()}
	return s
}

func personOn(x, y int32) protocol.Person {
	at := protocol.Point{X: x * protocol.PointsPerTile, Y: y * protocol.PointsPerTile}
	return protocol.Person{ID: 3, Stage: protocol.Adult, Previous: at, Position: at}
}

func TestTowersAndTreesHideWhoIsBehindThemUnlessThePlayerWorksThere(t *testing.T) {
	s := withTower(t)
	shownRows := func(focus Focus, x, y int32) int {
		return s.changedBy(focus, 1, func(s *protocol.Snapshot) { s.People = []protocol.Person{personOn(x, y)} }).Dy()
	}
	whole := shownRows(Focus{}, 20, 20)
	if behind, before := shownRows(Focus{}, 11, 9), shownRows(Focus{}, 11, 13); whole == 0 || behind != 0 || before != whole {
		t.Errorf("of %d rows, %d show behind the tower and %d before it", whole, behind, before)
	}
	road := Focus{Order: protocol.Command{Do: protocol.Place, At: protocol.Tile{X: 11, Y: 9}}}
	if got := shownRows(road, 11, 9); got != whole {
		t.Errorf("of %d rows, %d show where a road is being placed", whole, got)
	}
	s.meadow.Terrain.Ground[21*protocol.ChunkSize+20] = protocol.Tree
	s.meadow.Terrain.Revisions[0]++
	if got := shownRows(Focus{}, 20, 20); got >= whole {
		t.Errorf("all %d rows show behind a tree", got)
	}
}

func TestPointingPicksTheTowerThatIsSeen(t *testing.T) {
	s := withTower(t)
	for at, want := range map[Position][2]bool{{11.5, 8.5}: {true, true}, {11.5, 11.5}: {true, false}, {10.05, 8.5}: {}, {11.5, 3}: {}} {
		if seen, inFront := s.BuildingSeenAt(&s.meadow, at); [2]bool{seen != nil, inFront} != want {
			t.Errorf("at %v it picks %v, in front: %t", at, seen, inFront)
		}
	}
}

func TestATowerRisesPastTheEdgeOfTheMap(t *testing.T) {
	s := withTower(t)
	const offMap = 128
	s.Camera.putCornerAt(image.Pt(0, -offMap))
	moved := s.meadow.Blocks[0].Outlines[0]
	moved.ID, moved.Area = 2, protocol.Square(protocol.Tile{X: 20}, 3)
	changed := s.changedBy(Focus{}, 1, func(edited *protocol.Snapshot) {
		edited.Blocks = []protocol.Block{{Outlines: []protocol.Outline{moved}}}
	})
	if changed.Min.Y > offMap-32 {
		t.Errorf("it shows from row %d, and the map begins at %d", changed.Min.Y, offMap)
	}
}
