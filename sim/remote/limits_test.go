package remote

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"hearthgrid/sim/protocol"
)

func TestSizesHaveLimits(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	padded := well + strings.Repeat(" ", defaultLimits.messageBytes-len(well))
	s.expect(413, "65536 bytes", "POST", commandsPath, padded+" ")
	s.order(padded)
	if status, _ := s.request("GET", reportPath, "", "Cookie", strings.Repeat("x", 2*defaultLimits.headerBytes)); status != 431 {
		t.Errorf("a long header: %d", status)
	}
	c := s.subscribe(nil)
	c.send(padded + "  ")
	if err := c.end(); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("a long message: %v", err)
	}
}

func TestRatesHaveLimits(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{}, func(l *limits) {
		l.orderRate, l.orderBurst, l.watchRate, l.watchBurst = 0, 2, 0, 3
	})
	s.order(well)
	s.expect(422, "overlaps", "POST", commandsPath, well) // A refused order counts too.
	s.expect(429, "too many requests", "POST", commandsPath, well)
	s.expect(200, "tick", "POST", speedPath, `{"speed": 0}`)
	s.expect(200, "tick", "POST", stepPath, "")
	s.expect(429, "too many requests", "POST", stepPath, "")
	c := s.subscribe(nil)
	for range 4 {
		c.send(watchOf(""))
	}
	if err := c.end(); websocket.CloseStatus(err) != websocket.StatusPolicyViolation || s.commands() != 2 {
		t.Errorf("a flood of messages: %v", err)
	}
}

func TestSubscribersAndConnectionsHaveLimitsAndGiveTheirPlacesBack(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{}, func(l *limits) { l.subscribers, l.connections = 1, 3 })
	first := s.join()
	if _, err := Connect(t.Context(), ClientOptions{URL: s.URL()}); err == nil || !strings.Contains(err.Error(), "1 subscribers") {
		t.Errorf("one subscriber too many: %v", err)
	}
	var idle []net.Conn
	await(t, "the connections run out", func() bool {
		idle = append(idle, must(net.Dial("tcp", s.address())))
		return strings.Contains(second(s.request("GET", reportPath, "")), "3 connections")
	})
	for _, conn := range idle {
		_ = conn.Close()
	}
	first.Close()
	await(t, "there is room again", func() bool {
		c, err := Connect(t.Context(), ClientOptions{URL: s.URL()})
		if err == nil {
			c.Close()
		}
		return err == nil
	})
}

func TestARequestThatNeverEndsTimesOut(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{}, func(l *limits) { l.requestTimeout = 300 * time.Millisecond })
	head := "POST " + commandsPath + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 99\r\n"
	for text, want := range map[string]string{head: "", head + "\r\n" + well: "HTTP/1.1 408"} {
		conn := must(net.Dial("tcp", s.address()))
		must(io.WriteString(conn, text))
		_ = conn.SetDeadline(time.Now().Add(testTimeout))
		if answer, err := io.ReadAll(conn); err != nil || !strings.HasPrefix(string(answer), want) || s.commands() > 0 {
			t.Errorf("%q, %v", answer, err)
		}
		_ = conn.Close()
	}
}

// pave changes more tiles than any buffer between the server and a subscriber holds.
func (s *testServer) pave() {
	for range 4 {
		s.order(`{"do": "place", "kind": "floor", "x": 0, "y": 0, "to_x": 127, "to_y": 127}`)
		s.expect(200, "tick", "POST", stepPath, "")
		s.order(`{"do": "bulldoze", "x": 0, "y": 0, "to_x": 127, "to_y": 127}`)
		s.expect(200, "tick", "POST", stepPath, "")
	}
	s.order(well)
}

func TestAStalledClientHoldsNothingUpAndIsResynchronised(t *testing.T) {
	s := serve(t, parse(meadow(128)), ServerOptions{})
	line := newProxy(t, s.address())
	stalled, keen := join(t, line.Addr().String()), s.join()
	line.frozen.Lock()
	s.pave()
	view := protocol.View{Area: protocol.Square(protocol.Tile{}, 9)}
	s.awaitEqual(keen, view)
	line.frozen.Unlock()
	s.awaitEqual(stalled, view)
	if stalled.Snapshot().Terrain.Revisions[0] > 6*protocol.ChunkSize*protocol.ChunkSize {
		t.Error("every change was kept for it")
	}
}

func TestAClientThatStaysStalledIsDropped(t *testing.T) {
	s := serve(t, parse(meadow(128)), ServerOptions{}, func(l *limits) { l.writeTimeout, l.subscribers = 2*time.Second, 1 })
	conn := must(net.Dial("tcp", s.address()))
	defer func() { _ = conn.Close() }()
	_ = conn.(*net.TCPConn).SetReadBuffer(4096)
	must(fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n", eventsPath))
	must(bufio.NewReader(conn).ReadString('{'))
	s.expect(503, "1 subscribers", "GET", eventsPath, "", "Upgrade", "websocket")
	s.pave()
	await(t, "its place is free", func() bool { return len(s.subscriberSlots) == 0 })
}
