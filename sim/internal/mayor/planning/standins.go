package planning

import (
	"slices"
	"strings"

	"hearthgrid/sim/protocol"
)

// standInFor returns the kind to order instead of one, which is itself unless it has a stand-in.
func standInFor(id int, catalog *protocol.Catalog) int {
	for other := range catalog.Kinds {
		if name := catalog.Kinds[id].StandIn; name != "" && catalog.Kinds[other].Name == name {
			return other
		}
	}
	return id
}

// withStandIns returns a kind's name, or a blueprint of the mayor's, with each hidden kind's stand-in in its place.
func withStandIns(text string, catalog *protocol.Catalog) string {
	for id := range catalog.Kinds {
		switch k := &catalog.Kinds[id]; {
		case k.StandIn == "":
		case text == k.Name:
			return k.StandIn
		default:
			text = strings.ReplaceAll(text, "\n"+k.Name+" ", "\n"+k.StandIn+" ")
		}
	}
	return text
}

// UsingStandIns returns a seat at which an order for a hidden kind is one for its stand-in.
func UsingStandIns(seat Seat, catalog *protocol.Catalog) Seat {
	if !slices.ContainsFunc(catalog.Kinds, func(k protocol.Kind) bool { return k.StandIn != "" }) {
		return seat
	}
	return standInSeat{seat, catalog}
}

type standInSeat struct {
	Seat
	catalog *protocol.Catalog
}

func (s standInSeat) Preview(c protocol.Command) protocol.Preview {
	return s.Seat.Preview(s.amended(c))
}

func (s standInSeat) Order(c protocol.Command) error { return s.Seat.Order(s.amended(c)) }

func (s standInSeat) amended(c protocol.Command) protocol.Command {
	c.Kind, c.Blueprint = withStandIns(c.Kind, s.catalog), withStandIns(c.Blueprint, s.catalog)
	return c
}
