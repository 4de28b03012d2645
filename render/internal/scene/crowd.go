package scene

import (
	"cmp"
	"image"
	"slices"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// crowd is where people are drawn in a near view. That is only drawing: the game has them in the middles of tiles.
type crowd struct {
	ways     wayMap
	wardrobe sprites.Wardrobe
	placed   []placedPerson // from the back to the front
	tallies  markTallies

	// beds has the fitted bed of each sleeper. They keep it from frame to frame until they get up.
	beds, lastBeds map[protocol.PersonID]image.Point
	taken          map[image.Point]bool
}

type placedPerson struct {
	*protocol.Person
	at     Position // of the corner of their sprite
	actual Position // of their middle, as the game has it
}

// gatherCrowd lists the people on screen, and finds each a place.
func (s *Scene) gatherCrowd() {
	const reach = 4 // A wagon, or a mark, shows this many tiles from where the game has its owner.
	c, near := &s.crowd, s.Camera.Visible().Grow(reach)
	s.mapWays(near.Grow(2))
	c.wardrobe.Fill(s.art, s.catalog.Kinds)
	s.people = slices.DeleteFunc(append(s.people[:0], s.snapshot.People...), func(p protocol.Person) bool {
		return p.Indoors || !near.Contains(tileOf(&p))
	})
	c.putToBed(s.people)
	c.placed = c.placed[:0]
	for i := range s.people {
		p := &s.people[i]
		c.placed = append(c.placed, placedPerson{p, s.spritePosition(p), s.between(p.Previous, p.Position).plus(0.5, 0.5)})
	}
	slices.SortFunc(c.placed, func(a, b placedPerson) int { return cmp.Or(cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.ID, b.ID)) })
}

// tileOf returns the tile that the game has most of someone on.
func tileOf(p *protocol.Person) protocol.Tile {
	const half = protocol.PointsPerTile / 2
	return protocol.Tile{X: (p.Position.X + half) / protocol.PointsPerTile, Y: (p.Position.Y + half) / protocol.PointsPerTile}
}

func (s *Scene) mapWays(area protocol.Rect) {
	ways := &s.crowd.ways
	ways.reset(&s.snapshot.Terrain, area)
	ways.blockAddedGrounds(&s.snapshot.Terrain, s.catalog)
	for i := range s.snapshot.Buildings {
		b := &s.snapshot.Buildings[i]
		switch kind := &s.catalog.Kinds[b.Kind]; {
		case b.Area.Intersect(area).Empty():
		case b.Site:
			ways.cover(b.Area, wayCell{way: worked})
		case kind.Shape == protocol.ShapeRoom:
			inside, _ := s.art.Interior(kind, b.Facing, s.look)
			fitted := inside.Fittings != nil
			ways.addRoom(room{id: b.ID, area: b.Area, door: b.Door, facing: b.Facing, roofed: s.isRoofed(b), fitted: fitted, hasBeds: fitted && kind.Name == "home"})
		case kind.Shape == protocol.ShapeField:
			ways.cover(b.Area, wayCell{way: sown})
		default:
			ways.cover(b.Area, wayCell{way: blocked})
		}
	}
}

// putToBed gives the beds of each home to those who lie down there. Anyone more sleeps on the floor.
func (c *crowd) putToBed(people []protocol.Person) {
	if c.beds == nil {
		c.beds, c.lastBeds, c.taken = map[protocol.PersonID]image.Point{}, map[protocol.PersonID]image.Point{}, map[image.Point]bool{}
	}
	c.beds, c.lastBeds = c.lastBeds, c.beds
	clear(c.beds)
	clear(c.taken)
	for _, newcomers := range [...]bool{false, true} {
		for i := range people {
			p := &people[i]
			if p.Walking || !sprites.LiesDown(p) {
				continue
			}
			home := c.ways.roomAt(tileOf(p))
			if _, inBed := c.beds[p.ID]; inBed || home == nil || !home.hasBeds {
				continue
			}
			for _, bed := range sprites.Beds(home.area) {
				if !c.taken[bed] && (newcomers || c.lastBeds[p.ID] == bed) {
					c.beds[p.ID], c.taken[bed] = bed, true
					break
				}
			}
		}
	}
}

// spritePosition returns the top-left corner of someone's sprite.
func (s *Scene) spritePosition(p *protocol.Person) Position {
	at := s.between(p.Previous, p.Position)
	if s.Camera.distant() {
		return at
	}
	if sprites.LiesDown(p) {
		if bed, inBed := s.crowd.beds[p.ID]; inBed {
			return positionOf(bed)
		}
	}
	return s.crowd.ways.spread(p.ID, at)
}

// positionOf returns where a pixel of the map is.
func positionOf(at image.Point) Position {
	return Position{float64(at.X) * pixel, float64(at.Y) * pixel}
}

// roomOver returns the room with a roof on whose floor someone is, or nil.
func (s *Scene) roomOver(p *protocol.Person) *room {
	t := tileOf(p)
	if r := s.crowd.ways.roomAt(t); r != nil && r.roofed && t != r.door {
		return r
	}
	return nil
}

// isUnderRoof reports whether someone is in a room whose roof is on.
func (s *Scene) isUnderRoof(p *protocol.Person) bool {
	r := s.roomOver(p)
	return r != nil && s.roofOpenness[r.id] == 0
}
