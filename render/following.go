package render

import "hearthgrid/sim/protocol"

func (p *play) Following() bool { return p.followed != 0 }

func (p *play) ToggleFollowing() {
	if p.Following() {
		p.followed = 0
	} else if person := &p.snapshot.Person; person.ID != 0 {
		p.followed = person.ID
		p.scene.Camera.Visit(protocol.Tile{X: person.Position.X / protocol.PointsPerTile, Y: person.Position.Y / protocol.PointsPerTile})
	}
}

// follow keeps the camera on someone while they are selected.
func (p *play) follow() {
	if person := &p.snapshot.Person.Person; p.followed != p.view.Person {
		p.followed = 0
	} else if p.followed != 0 && person.ID == p.followed {
		p.scene.Follow(p.snapshot, person)
	}
}
