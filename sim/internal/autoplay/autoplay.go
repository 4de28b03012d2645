// Package autoplay lets the mayor play a game: it answers the mayor's views, logs its orders, and
// keeps what it has to say for the window. It imports mayor, history, viewer and orders.
package autoplay

import (
	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/mayor"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
)

// recentDecisions is how many decisions the status keeps.
const recentDecisions = 4

// Player is the mayor of one game, which may be switched on or off.
type Player struct {
	catalog  *protocol.Catalog
	status   protocol.Mayor
	revision uint64
	hurried  bool // The next turn does not wait for its tick.
	seat     seat
}

// New returns a mayor that is switched off.
func New(catalog *protocol.Catalog) *Player { return &Player{catalog: catalog} }

// Switch turns the mayor on or off.
func (p *Player) Switch(on bool) {
	if on != p.status.On {
		*p = Player{catalog: p.catalog, status: protocol.Mayor{On: on}, revision: p.revision + 1}
	}
}

// Hurry makes the mayor take a turn before the next step, for someone who is watching.
func (p *Player) Hurry() { p.hurried = true }

// Status returns what the mayor is doing.
func (p *Player) Status() protocol.Mayor { return p.status }

// Revision changes whenever Status does.
func (p *Player) Revision() uint64 { return p.revision }

// Act takes the mayor's turn if one is due. Call it before each step.
func (p *Player) Act(g *history.Game) {
	if !p.status.On || !p.hurried && !mayor.Due(g.Tick(), lastOrder(g), int32(g.World.Identities.Len())) {
		return
	}
	if g != p.seat.game { // The player has taken over in the past, or the game has recovered from a crash.
		p.seat = seat{game: g, viewer: viewer.New(g.World, g.Town), afar: &protocol.Snapshot{}, near: &protocol.Snapshot{}}
		p.status.Recent = nil
	}
	// A turn that panics leaves the mayor off, so that the game can go on without it.
	p.status.On, p.hurried = false, false
	p.revision++
	decision, waiting := mayor.Turn(&p.seat, p.catalog)
	p.status.On, p.status.Waiting = true, waiting
	if decision != nil {
		earlier := p.status.Recent
		p.status.Recent = append([]protocol.Decision{*decision}, earlier[:min(len(earlier), recentDecisions-1)]...)
	}
}

// lastOrder returns the tick of the latest order, as the timeline shows it, or -1 if there is none.
func lastOrder(g *history.Game) protocol.Tick {
	if log := g.KeptLog(); len(log) > 0 {
		return log[len(log)-1].Tick
	}
	return -1
}

// seat is a planning.Seat at a game.
type seat struct {
	game       *history.Game
	viewer     *viewer.Viewer
	afar, near *protocol.Snapshot
}

func (s *seat) Look() *protocol.Snapshot {
	s.viewer.Recount()
	s.viewer.Fill(s.afar, &protocol.View{Wide: s.game.World.Terrain.Bounds()}, s.game.Commands())
	return s.afar
}

func (s *seat) Inspect(area protocol.Rect) *protocol.Snapshot {
	s.viewer.FillPlaces(s.near, &protocol.View{Area: area})
	return s.near
}

func (s *seat) Preview(c protocol.Command) protocol.Preview { return orders.Preview(s.game.World, c) }

func (s *seat) Order(c protocol.Command) error { return s.game.Apply(c) }
