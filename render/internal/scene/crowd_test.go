package scene

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

func standingOn(id int, t protocol.Tile) protocol.Person {
	at := protocol.Point{X: t.X * protocol.PointsPerTile, Y: t.Y * protocol.PointsPerTile}
	return protocol.Person{ID: protocol.PersonID(id), Previous: at, Position: at, Stage: protocol.Adult}
}

// eachFootfall follows the feet of some people, in pixels, through every step that the game allows in an area.
func eachFootfall(t *testing.T, ways *wayMap, area protocol.Rect, walkable func(protocol.Tile) bool, visit func(feet Position)) {
	t.Helper()
	const moments, people = 8, 24
	const fastest = 3.0 // tiles in a step: the step itself, and a drift of up to a tile between each pair of tiles
	for from := range area.Tiles() {
		for to := range protocol.Square(from, 1).Grow(1).Tiles() {
			if !walkable(from) || !walkable(to) || !walkable(protocol.Tile{X: from.X, Y: to.Y}) || !walkable(protocol.Tile{X: to.X, Y: from.Y}) {
				continue
			}
			for id := range protocol.PersonID(people) {
				last := ways.spread(id, corner(from))
				for moment := range moments + 1 {
					gone := float64(moment) / moments
					at := ways.spread(id, corner(from).plus(float64(to.X-from.X)*gone, float64(to.Y-from.Y)*gone))
					if max(math.Abs(at.X-last.X), math.Abs(at.Y-last.Y)) > fastest/moments {
						t.Fatalf("between %v and %v, person %d jumps from %v to %v", from, to, id, last, at)
					}
					last = at
					visit(Position{at.X/pixel + feetX, at.Y/pixel + feetY})
				}
			}
		}
	}
}

func TestSpreadPeopleNeverJumpOrStandInWallsOrWater(t *testing.T) {
	const side = 24
	dice, terrain := rand.New(rand.NewPCG(1, 2)), protocol.Terrain{Width: side, Height: side, Ground: make([]protocol.Ground, side*side)}
	for i := range terrain.Ground {
		if dice.IntN(6) == 0 {
			terrain.Ground[i] = [...]protocol.Ground{protocol.Water, protocol.Wall, protocol.Tree, protocol.Road, protocol.Door}[dice.IntN(5)]
		}
	}
	var ways wayMap
	ways.reset(&terrain, terrain.Bounds())
	walkable := func(t protocol.Tile) bool { return terrain.Bounds().Contains(t) && !terrain.At(t).Blocks() }
	eachFootfall(t, &ways, terrain.Bounds(), walkable, func(feet Position) {
		if on := (Position{feet.X * pixel, feet.Y * pixel}).Tile(); !walkable(on) {
			t.Fatalf("someone has their feet at %v, on the tile %v", feet, on)
		}
	})
}

func TestAFileSpreadsOverGrassAndKeepsToARoad(t *testing.T) {
	s := newMeadowScene(t, 16)
	for y := range protocol.ChunkSize {
		s.meadow.Terrain.Ground[y*protocol.ChunkSize+20] = protocol.Road
	}
	s.draw(&s.meadow, Focus{}, 1, roofFade)
	width := func(x int32) float64 {
		west, east := math.Inf(1), math.Inf(-1)
		for id := range 100 {
			at := s.spritePosition(new(standingOn(id, protocol.Tile{X: x, Y: 10})))
			west, east = min(west, at.X), max(east, at.X)
		}
		return east - west
	}
	if grass, road := width(10), width(20); grass < 2 || road < 0.5 || road > 1 {
		t.Errorf("a file is %.2f tiles wide on grass, and %.2f on a road", grass, road)
	}
}

func TestEveryoneInACrowdCanBeClickedWhereTheyAreDrawn(t *testing.T) {
	s := newMeadowScene(t, 16)
	for id := range 40 {
		s.meadow.People = append(s.meadow.People, standingOn(id+1, protocol.Tile{X: 10, Y: 10}))
	}
	s.draw(&s.meadow, Focus{}, 1, roofFade)
	for _, p := range s.crowd.placed {
		if got := s.PersonAt(&s.meadow, p.at.shifted(Position{8, 9})); got == nil || got.ID != p.ID {
			t.Errorf("a click on person %d finds %+v", p.ID, got)
		}
	}
}

var roomSizes = map[string]int32{"home": 4, "tavern": 5, "storage": 6, "granary": 6, "warehouse": 6}

func TestNobodyWalksOnFurnitureOrWalls(t *testing.T) {
	s := newMeadowScene(t, 16)
	for name, size := range roomSizes {
		area := protocol.Square(protocol.Tile{X: 4, Y: 4}, size)
		middle, last := area.Centre(), 3+size
		for facing, door := range [...]protocol.Tile{{X: middle.X, Y: last}, {X: 4, Y: middle.Y}, {X: middle.X, Y: 4}, {X: last, Y: middle.Y}} {
			inside, own := s.art.Interior(&protocol.Kind{Name: name, Shape: protocol.ShapeRoom, Size: size}, protocol.Facing(facing), climate.Look{})
			if !own || inside.Floor == nil || inside.Fittings == nil {
				t.Fatalf("a %s has no interior of its own", name)
			}
			var ways wayMap
			ways.reset(&s.meadow.Terrain, area.Grow(2))
			ways.addRoom(room{area: area, door: door, fitted: true})
			fittings, bays := s.art.Miniature(inside.Fittings, sprites.TileSize), sprites.AppendBays(nil, area, door)
			eachFootfall(t, &ways, area, func(t protocol.Tile) bool { return ways.roomAt(t) != nil }, func(feet Position) {
				at := image.Pt(int(feet.X), int(feet.Y))
				within := at.Sub(sprites.Pixels(area).Min)
				if raster.At(fittings, within.X, within.Y).Opaque() {
					t.Fatalf("in a %s with its door at %v, someone stands on the fittings at %v", name, door, within)
				}
				for _, bay := range bays {
					if size == rackedSize && at.Sub(bay).In(image.Rect(1, 4, 15, 16)) {
						t.Fatalf("in a %s with its door at %v, someone stands on the goods at %v", name, door, within)
					}
				}
			})
		}
	}
}

func TestASleeperKeepsTheirBedWhenAnotherLiesDown(t *testing.T) {
	s := newMeadowScene(t, 16, protocol.Kind{Name: "home", Shape: protocol.ShapeRoom, Size: 4})
	home := protocol.Square(protocol.Tile{X: 4, Y: 4}, 4)
	s.meadow.Buildings = []protocol.Building{{ID: 1, Area: home, Door: protocol.Tile{X: 6, Y: 7}}}
	var places []Position
	for id := 3; id > 0; id-- {
		sleeper := standingOn(id, protocol.Tile{X: 5, Y: 6})
		sleeper.Activity = protocol.Sleeping
		s.meadow.People = append([]protocol.Person{sleeper}, s.meadow.People...)
		s.draw(&s.meadow, Focus{}, 1, roofFade)
		places = append(places, s.spritePosition(&sleeper))
	}
	beds := sprites.Beds(home)
	if first := s.spritePosition(&s.meadow.People[2]); first != positionOf(beds[0]) || places[0] != first || places[1] != positionOf(beds[1]) {
		t.Errorf("they lay down at %v, and the first is now at %v; the beds are at %v", places, first, beds)
	}
	if feet := places[2].shifted(Position{feetX, feetY}); !image.Pt(int(feet.X/pixel), int(feet.Y/pixel)).In(sprites.Aisle(home)) {
		t.Errorf("the third is at %v, and not on the floor", places[2])
	}
}

func TestAHungryCrowdSharesOneDotThatSaysHowMany(t *testing.T) {
	s := newMeadowScene(t, 16)
	for id := range 60 {
		s.meadow.People = append(s.meadow.People, standingOn(id+1, protocol.Tile{X: 10, Y: 10}))
	}
	marksOf := func(hungry int) image.Rectangle {
		return s.changedBy(Focus{}, 1, func(edited *protocol.Snapshot) {
			edited.People = append([]protocol.Person(nil), edited.People...)
			for i := range hungry {
				edited.People[i].Hungry = true
			}
		})
	}
	one, few, nine, all := marksOf(1), marksOf(leastTally-1), marksOf(9), marksOf(60)
	if one.Size() != image.Pt(5, 5) || few.Dy() <= nine.Dy() {
		t.Errorf("one dot covers %v, and those of a few people %v", one, few)
	}
	if nine.Size() != image.Pt(13, 9) || all.Size() != image.Pt(17, 9) {
		t.Errorf("the label of nine covers %v, and that of sixty %v", nine, all)
	}
}

func TestAWagonShowsItsLoadAndWaitsOutsideAStore(t *testing.T) {
	s := newMeadowScene(t, 16, protocol.Kind{Name: "depot", CartLoad: 40}, protocol.Kind{Name: "granary", Shape: protocol.ShapeRoom, Size: 6})
	for load, want := range map[protocol.Amount]int{0: 0, 1: 1, 20: 2, 40: 4, 90: 4} {
		if got := s.armfulsOf(&protocol.Person{Load: load}, 4); got != want {
			t.Errorf("a load of %d is %d armfuls, want %d", load, got, want)
		}
	}
	s.meadow.Buildings = []protocol.Building{{ID: 1, Kind: 1, Area: protocol.Square(protocol.Tile{X: 4, Y: 4}, 6), Door: protocol.Tile{X: 7, Y: 9}}}
	carter := standingOn(1, protocol.Tile{X: 5, Y: 5})
	carter.Cart, carter.Activity = true, protocol.GoingForLoad
	if got := s.changedBy(Focus{}, 1, func(s *protocol.Snapshot) { s.People = []protocol.Person{carter} }); !image.Pt(7*16+8, 10*16+8).In(got) || got.Min.Y < 9*16 {
		t.Errorf("the wagon is at %v", got)
	}
}
