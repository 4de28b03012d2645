package remote

import (
	"net/http"
	"strings"
	"testing"

	"hearthgrid/sim/protocol"
)

const moddedWorld = `
ruleset = "full"
season = "monsoon"
building = [{ kind = "home", x = 4, y = 4 }]
event = [{ kind = "locusts", tick = 60 }]

[rules]
season = [{ name = "monsoon", like = "summer" }]
hazard = [{ name = "locusts", cut_percent = 80, spell = { lasts = 7200 } }]
happiness_part = [{ name = "gnats", gives = -30, near_ground = "marsh", reach = 12 }]
ground = [{ name = "marsh", mark = "m", step = 18 }]
rank = [{ name = "outpost", title = "Outpost", people = 2 }]
`

func TestAClientSeesWhatAModAddsToTheWorld(t *testing.T) {
	drawn := "map = '''\n" + strings.Repeat("............mmmm\n", 16) + "'''\n"
	s := serve(t, parse(drawn+moddedWorld), ServerOptions{})
	client, whole := s.join(), protocol.Square(protocol.Tile{}, 16)
	s.expect(http.StatusOK, "90", http.MethodPost, "/v1/step", `{"ticks": 90}`)
	seen, catalog := s.awaitEqual(client, protocol.View{Area: whole, Wide: whole, Person: 1, Minimap: true}), client.Catalog()

	stats := &seen.Stats
	if stats.Calendar.Added != "monsoon" || stats.Calendar.Until(protocol.Autumn) != 3*protocol.TicksPerDay-90 || catalog.Seasons[2].Title != "Monsoon" {
		t.Errorf("its date is %+v, in a year of %+v", stats.Calendar, catalog.Seasons)
	}
	if stats.AddedThreats[0].Stage != protocol.UnderWay || catalog.AddedHazards[0].Answer != "Fields yield less." {
		t.Errorf("it sees the threat %+v of %+v", stats.AddedThreats[0], catalog.AddedHazards)
	}
	if stats.Happiness.AddedParts[0] != -30 || catalog.AddedParts[0].Reason != "they live near marsh" {
		t.Errorf("it sees %d of %+v", stats.Happiness.AddedParts[0], catalog.AddedParts)
	}
	if rank := catalog.Ranks[stats.Standing.Rank]; rank.Title != "Outpost" {
		t.Errorf("its rank is %+v", rank)
	}
	marsh := catalog.AddedGround(seen.Terrain.FertilityAt(protocol.Tile{X: 15}))
	if marsh == nil || marsh.SpeedPercent != 50 || seen.Minimap.Covers[15] != protocol.FirstAddedCover {
		t.Errorf("it sees the ground %+v, and %d on the minimap", marsh, seen.Minimap.Covers[15])
	}
}
