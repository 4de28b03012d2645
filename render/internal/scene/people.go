package scene

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// between returns where a walker is in this frame, from where they were a tick ago and are now.
func (s *Scene) between(previous, now protocol.Point) Position {
	return Position{
		(float64(previous.X) + float64(now.X-previous.X)*s.blend) / protocol.PointsPerTile,
		(float64(previous.Y) + float64(now.Y-previous.Y)*s.blend) / protocol.PointsPerTile,
	}
}

// Follow puts someone in the middle of the screen.
func (s *Scene) Follow(snapshot *protocol.Snapshot, p *protocol.Person) {
	s.blend = snapshot.Pace.Blend(time.Now())
	s.Camera.centre = s.spritePosition(p).plus(0.5, 0.5)
	s.Camera.Pan(0, 0)
}

func (s *Scene) drawPeople() {
	s.gatherCrowd()
	for _, p := range s.crowd.placed {
		shade := s.shade
		if s.daylight.lamps && s.roomOver(p.Person) != nil {
			shade = firelit
		}
		// What they carry or drive is hidden by what hides them.
		s.inDepth(p.at.plus(0, feetY*pixel).Tile().Y, func() {
			s.shaded(shade, func() { s.drawPerson(p.Person, p.at) })
		})
	}
}

func (s *Scene) drawPerson(p *protocol.Person, at Position) {
	if p.Cart && s.drawWagonOf(p, at) || s.isUnderRoof(p) {
		return
	}
	body := func() { s.drawBody(p, sprites.Pose(p, s.snapshot.Tick), at) }
	switch laden := p.Load > 0 && !sprites.LiesDown(p); {
	case hasBucket(p):
		s.drawFirefighter(p, at, body)
	case laden && s.isOnRoad(p):
		s.drawHandcart(p, at, body)
	case laden:
		s.drawHolding(s.loadOf(p), p.Facing, at, 0, body)
	case p.Activity == protocol.Eating:
		s.drawHolding(s.art.Icon("carried_food"), p.Facing, at, float64(s.snapshot.Tick/sprites.WorkFrame%2), body)
	default:
		body()
	}
}

func (s *Scene) drawBody(p *protocol.Person, pose int, at Position) {
	body, outfit := s.crowd.wardrobe.Dressed(p, pose)
	s.put(body, at)
	s.put(outfit, at)
}

func (s *Scene) isOnRoad(p *protocol.Person) bool {
	terrain, tile := &s.snapshot.Terrain, tileOf(p)
	return terrain.Bounds().Contains(tile) && terrain.At(tile).IsRoad()
}

func (s *Scene) loadOf(p *protocol.Person) *ebiten.Image {
	return s.art.Icon("carried_" + s.catalog.Goods[p.Good].Name)
}

// headroom returns how many rows at the top of a frame of one tile are clear.
func (s *Scene) headroom(frame *ebiten.Image) float64 {
	return float64(s.art.Top(frame, protocol.Square(protocol.Tile{}, 1)))
}

// drawHolding draws someone with a load in their arms, raised by some pixels. They hold it over their head
// if their back would hide it, or if it is so large that it would hide them.
func (s *Scene) drawHolding(load *ebiten.Image, facing protocol.Facing, at Position, raised float64, body func()) {
	const armfulHeadroom = 6
	switch headroom := s.headroom(load); {
	case headroom < armfulHeadroom:
		body()
		s.put(load, at.plus(0, (headroom-11-raised)*pixel))
	case facing == protocol.North:
		s.put(load, at.plus(0, (-6-raised)*pixel))
		body()
	default:
		body()
		s.put(load, at.plus(headings[facing].X*4*pixel, (3-raised)*pixel))
	}
}

var headings = [...]Position{protocol.South: {0, 1}, protocol.West: {-1, 0}, protocol.North: {0, -1}, protocol.East: {1, 0}}

// bodyMiddle is the middle of a person, from the corner of their sprite.
var bodyMiddle = Position{feetX * pixel, 9.5 * pixel}

// PersonAt returns who is drawn nearest to a position, if anyone is close to it. The reach is about twice
// the size of a person, so that one who walks can be caught.
func (s *Scene) PersonAt(snapshot *protocol.Snapshot, at Position) (nearest *protocol.Person) {
	reach := 0.65
	if s.Camera.distant() && BuildingAt(snapshot, at.Tile()) == nil { // a wider reach over a building would make the building impossible to click
		reach = min(8/zooms[s.Camera.zoom], cursorReach)
	}
	const furthestDrawn = 3 // tiles from where the game has them
	for i := range snapshot.People {
		p := &snapshot.People[i]
		if actual := s.between(p.Previous, p.Position); p.Indoors || max(math.Abs(actual.X-at.X), math.Abs(actual.Y-at.Y)) > reach+furthestDrawn {
			continue
		}
		middle := s.spritePosition(p).plus(bodyMiddle.X, bodyMiddle.Y)
		if d := math.Hypot(middle.X-at.X, middle.Y-at.Y); d < reach {
			nearest, reach = p, d
		}
	}
	return nearest
}
