package remote

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// testTimeout only ends a test that has gone wrong. No test depends on speed.
const testTimeout = 60 * time.Second

// meadow is a sandbox in which nothing happens unless it is ordered.
func meadow(side int) string {
	return "sandbox = true\nneeds = []\nmap = \"\"\"\n" + strings.Repeat(strings.Repeat(".", side)+"\n", side) + "\"\"\"\n"
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) *sim.Game {
	return must(scenario.Parse("test", []byte(text), scenario.Options{}))
}

// testServer is a paused game on a real socket.
type testServer struct {
	*Server
	t    testing.TB
	game *sim.Runner
	stop func()
}

func serve(t testing.TB, game *sim.Game, options ServerOptions, adjust ...func(*limits)) *testServer {
	t.Helper()
	if options.Address == "" {
		options.Address = "0"
	}
	s := &testServer{Server: must(Listen(options)), t: t, game: sim.Start(game, sim.Options{})}
	for _, change := range adjust {
		change(&s.limits)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- s.Serve(ctx, s.game) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
		s.game.Close()
	})
	t.Cleanup(s.stop)
	return s
}

func (s *testServer) address() string { return strings.TrimPrefix(s.URL(), "http://") }

// request makes a request, with headers as names and values by turns.
func (s *testServer) request(method, path, body string, headers ...string) (status int, answer string) {
	s.t.Helper()
	request := must(http.NewRequest(method, s.URL()+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	request.Close = true
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
		if headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func (s *testServer) expect(status int, words, method, path, body string, headers ...string) {
	s.t.Helper()
	if got, answer := s.request(method, path, body, headers...); got != status || !strings.Contains(answer, words) || !json.Valid([]byte(answer)) {
		s.t.Errorf("%s %s %.80q %q: %d %s; want %d with %q", method, path, body, headers, got, answer, status, words)
	}
}

func (s *testServer) order(body string) {
	s.t.Helper()
	s.expect(200, "tick", "POST", commandsPath, body)
}

func (s *testServer) withGame(use func(*sim.Game)) {
	s.t.Helper()
	if err := s.game.Do(use); err != nil {
		s.t.Fatal(err)
	}
}

func (s *testServer) commands() (n int) {
	s.withGame(func(g *sim.Game) { n = g.Commands() })
	return n
}

func (s *testServer) join() *Client {
	s.t.Helper()
	return join(s.t, s.URL())
}

func join(t testing.TB, url string) *Client {
	t.Helper()
	client, err := Connect(t.Context(), ClientOptions{URL: url})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}

func await(t testing.TB, what string, so func() bool) {
	t.Helper()
	for end := time.Now().Add(testTimeout); !so(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func lastNotice(c *Client) string {
	if all := c.Snapshot().Notices.Since(0, nil); len(all) > 0 {
		return all[len(all)-1].Text
	}
	return ""
}

// rawSubscriber is a subscriber as a tester would write one, from docs/protocol.md and with no code of the game's.
type rawSubscriber struct {
	*websocket.Conn
	t     testing.TB
	bytes int
}

type message struct {
	Type string
	Tick protocol.Tick
	Data json.RawMessage
}

func (s *testServer) subscribe(options *websocket.DialOptions) *rawSubscriber {
	s.t.Helper()
	conn, _, err := websocket.Dial(s.t.Context(), s.URL()+eventsPath, options) //nolint:bodyclose // Dial does
	if err != nil {
		s.t.Fatal(err)
	}
	conn.SetReadLimit(largestEvent)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return &rawSubscriber{Conn: conn, t: s.t}
}

func (c *rawSubscriber) send(text string) {
	c.t.Helper()
	if err := c.Write(c.t.Context(), websocket.MessageText, []byte(text)); err != nil {
		c.t.Fatal(err)
	}
}

func (c *rawSubscriber) try() (m message, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), testTimeout)
	defer cancel()
	_, text, err := c.Read(ctx)
	c.bytes += len(text)
	if err != nil {
		return m, err
	}
	return m, json.Unmarshal(text, &m)
}

func (c *rawSubscriber) next() message {
	c.t.Helper()
	m, err := c.try()
	if err != nil {
		c.t.Fatal(err)
	}
	return m
}

// until returns the next event of a type.
func (c *rawSubscriber) until(name string) message {
	c.t.Helper()
	for end := time.Now().Add(testTimeout); time.Now().Before(end); {
		if m := c.next(); m.Type == name {
			return m
		}
	}
	c.t.Fatalf("no %s came", name)
	return message{}
}

// end reads until the connection ends, and returns why.
func (c *rawSubscriber) end() error {
	for end := time.Now().Add(testTimeout); time.Now().Before(end); {
		if _, err := c.try(); err != nil {
			return err
		}
	}
	return nil
}

func dataOf[T any](m message) (data T) {
	if err := json.Unmarshal(m.Data, &data); err != nil {
		panic(err)
	}
	return data
}

// proxy passes connections on to a server, until they are cut or frozen.
type proxy struct {
	net.Listener
	mu     sync.Mutex
	conns  []net.Conn
	frozen sync.RWMutex
}

func newProxy(t *testing.T, to string) *proxy {
	r := &proxy{Listener: must(net.Listen("tcp", "127.0.0.1:0"))}
	t.Cleanup(func() { _ = r.Close(); r.cut() })
	go func() {
		for near, err := r.Accept(); err == nil; near, err = r.Accept() {
			far, err := net.Dial("tcp", to)
			if err != nil {
				_ = near.Close()
				continue
			}
			r.mu.Lock()
			r.conns = append(r.conns, near, far)
			r.mu.Unlock()
			go r.pass(near, far)
			go r.pass(far, near)
		}
	}()
	return r
}

func (r *proxy) pass(from, to net.Conn) {
	defer func() { _ = to.Close() }()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		r.frozen.RLock()
		_, failed := to.Write(buffer[:n])
		r.frozen.RUnlock()
		if err != nil || failed != nil {
			return
		}
	}
}

func (r *proxy) cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		_ = conn.Close()
	}
}
