package remote

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

var road = protocol.Command{Do: protocol.Place, Kind: "road"}

func TestARefusalIsToldOnlyToWhoeverGaveTheOrder(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	one, other := s.join(), s.join()
	one.Send(protocol.Command{Do: protocol.Bulldoze})
	await(t, "it is refused", func() bool { return lastNotice(one) == "Refused: there is nothing to demolish at 0,0" })
	s.game.Tell("To all")
	await(t, "news comes", func() bool { return lastNotice(other) == "To all" })
	if other.Snapshot().Notices.Next != 1 || s.join().Snapshot().Notices.Next != 0 {
		t.Error("someone was told what was not for them")
	}
}

func TestAClientSaysThatItIsCutOffAndComesBackToWhateverIsServed(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	c, view := s.join(), protocol.View{Area: protocol.Square(protocol.Tile{}, 8), Wide: protocol.Square(protocol.Tile{}, 8)}
	s.order(well)
	s.awaitEqual(c, view)
	catalog, ground, block := c.Catalog(), c.Snapshot().Terrain.Revisions[0], c.Snapshot().Blocks[0].Revision
	watcher := s.subscribe(nil)
	watcher.until("Synced")
	go s.stop()
	if err := watcher.end(); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("a subscriber was left with %v", err)
	}
	s.stop()
	await(t, "it notices", func() bool { c.Snapshot(); return c.Trouble() != "" })
	c.Send(road)
	await(t, "the order is refused", func() bool { return lastNotice(c) == "Refused: there is no connection to the server" })

	s = serve(t, parse(strings.Replace(meadow(8), ".", "T", 1)), ServerOptions{Address: s.address()})
	await(t, "it is back", func() bool { return lastNotice(c) == "Connected again." && c.Trouble() == "" })
	s.awaitEqual(c, view)
	if now := c.Snapshot(); c.Catalog() != catalog || now.Terrain.Revisions[0] <= ground || now.Blocks[0].Revision <= block || s.commands() > 0 {
		t.Error("a window would not know to draw the same game afresh, or an old order was sent")
	}

	s.stop()
	s = serve(t, parse(meadow(40)), ServerOptions{Address: s.address()})
	s.awaitEqual(c, view)
	if c.Catalog() == catalog {
		t.Error("a window would not know that this is another game")
	}
}

func TestAClientNoticesALineThatGoesDead(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	line := newProxy(t, s.address())
	server := must(newEndpoint(ClientOptions{URL: line.Addr().String()}))
	server.timeout = 3 * time.Second
	c := must(connectTo(t.Context(), server))
	defer c.Close()
	line.frozen.Lock()
	await(t, "it notices", func() bool { c.Snapshot(); return strings.Contains(c.Trouble(), "silent") })
	line.frozen.Unlock()
	await(t, "it is back", func() bool { c.Snapshot(); return c.Trouble() == "" })
}

func TestACrashIsToldAndPlayGoesOnFromBeforeIt(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	c := s.join()
	s.order(well)
	if err := s.game.Do(func(*sim.Game) { panic("a gear slipped") }); err == nil {
		t.Error("Do hid the crash")
	}
	await(t, "it is told", func() bool { c.Snapshot(); return strings.Contains(c.Fault(), "a gear slipped") })
	c.Send(road)
	await(t, "the order is taken", func() bool { return s.commands() == 2 })
	s.awaitEqual(c, protocol.View{Area: protocol.Square(protocol.Tile{}, 8)})
}

func TestAStreamThatPanicsIsLoggedAndEndsAlone(t *testing.T) {
	logged, log := io.Pipe()
	s := serve(t, parse(meadow(8)), ServerOptions{Log: log})
	c := s.subscribe(nil)
	c.until("Synced")
	s.withGame(func(*sim.Game) { s.game.Catalog().Kinds[0].Zone = 200 }) // which has no name
	failing := s.subscribe(nil)
	text := make([]byte, 1<<20)
	if n := must(logged.Read(text)); !strings.Contains(string(text[:n]), "index out of range") {
		t.Errorf("it logged %s", text[:n])
	}
	if err := failing.end(); websocket.CloseStatus(err) != websocket.StatusInternalError {
		t.Errorf("the subscriber was left with %v", err)
	}
	s.order(well)
	c.until("TileChanged")
}

func TestConnectNamesWhatIsWrong(t *testing.T) {
	stranger := httptest.NewServer(http.NotFoundHandler())
	defer stranger.Close()
	gone := serve(t, parse(meadow(8)), ServerOptions{})
	gone.stop()
	for url, words := range map[string]string{stranger.URL: "may not be a Hearthgrid server", gone.URL(): "refused", "ftp://localhost": "not a server's URL", "": "not a server's URL"} {
		if _, err := Connect(t.Context(), ClientOptions{URL: url}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%q: %v; want %q", url, err, words)
		}
	}
	s := serve(t, parse(meadow(8)), ServerOptions{})
	for _, url := range []string{s.URL() + "/", " " + s.address(), "WS://" + s.address() + eventsPath} {
		if ground := join(t, url).Snapshot().Terrain.Ground; !slices.Equal(ground, make([]protocol.Ground, 64)) {
			t.Errorf("%q: %v", url, ground)
		}
	}
}

func TestOneClientSwitchesTheMayorAndAllSeeWhatItDoes(t *testing.T) {
	s := serve(t, parse("seed = 1\nsize = 64\n"), ServerOptions{})
	one, other := s.join(), s.join()
	one.SetMayor(true)
	one.Step()
	await(t, "the other sees a decision", func() bool {
		mayor := other.Snapshot().Mayor
		return mayor.On && len(mayor.Recent) == 1 && mayor.Recent[0].Why != "" && s.commands() == 1
	})
	other.SetMayor(false)
	await(t, "the first sees it off", func() bool { return one.Snapshot().Tick == 1 && !one.Snapshot().Mayor.On })
}
