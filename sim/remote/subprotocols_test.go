package remote

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func tokenProtocol(token string) string {
	return tokenProtocolPrefix + base64.RawURLEncoding.EncodeToString([]byte(token))
}

func TestABrowserGivesTheTokenAsASubprotocolWhichIsNeitherEchoedNorLogged(t *testing.T) {
	const token = `"open",sesame/?`
	var log strings.Builder
	s := serve(t, parse(meadow(8)), ServerOptions{Token: token, Log: &log})
	for _, offered := range []string{pacedProtocol, tokenProtocol("guess"), tokenProtocolPrefix + token, tokenProtocol("guess") + ", " + tokenProtocol(token)} {
		s.expect(401, "token", "GET", eventsPath, "", "Upgrade", "websocket", "Sec-WebSocket-Protocol", offered)
	}
	s.expect(403, "other sites", "GET", eventsPath, "", "Upgrade", "websocket", "Sec-WebSocket-Protocol", tokenProtocol(token), "Origin", "http://127.0.0.1:1")

	options := &websocket.DialOptions{Subprotocols: []string{tokenProtocol(token), pacedProtocol}, HTTPHeader: http.Header{"Origin": {s.URL()}}}
	c := s.subscribe(options)
	c.until("WorldSnapshot")
	if c.Subprotocol() != pacedProtocol {
		t.Errorf("the server answered with the subprotocol %q", c.Subprotocol())
	}
	_ = c.CloseNow()
	s.stop()
	if log.Len() > 0 {
		t.Errorf("it logged %s", &log)
	}
}

func TestAPacedSubscriberGetsNoBacklog(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{}, func(l *limits) { l.watchRate, l.watchBurst = 0, 0 })
	paced, plain := s.subscribe(&websocket.DialOptions{Subprotocols: []string{pacedProtocol}}), s.join()
	s.game.SetSpeed(protocol.Faster)
	for range pacedUpdates {
		paced.until("Synced")
	}
	var stalled protocol.Tick
	s.withGame(func(g *sim.Game) { stalled = g.Tick() })
	const missed = 100
	await(t, fmt.Sprint("another subscriber has seen ", missed, " more ticks"), func() bool { return plain.Snapshot().Tick > stalled+missed })
	for range 2 * pacedUpdates { // These do not count as messages, of which it may send none.
		paced.send("")
		if got := paced.until("Synced").Tick; got <= stalled+missed {
			t.Fatalf("an update of tick %d had been queued", got)
		}
	}
}
