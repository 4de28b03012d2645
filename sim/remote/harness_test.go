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

// forever only ends a test that has gone wrong. No test depends on speed.
const forever = 60 * time.Second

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

// served is a paused game on a real socket.
type served struct {
	*Server
	t    testing.TB
	game *sim.Runner
	stop func()
}

func serve(t testing.TB, game *sim.Game, options ServerOptions, adjust ...func(*limits)) *served {
	t.Helper()
	if options.Address == "" {
		options.Address = "0"
	}
	s := &served{Server: must(Listen(options)), t: t, game: sim.Start(game, sim.Options{})}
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

func (s *served) address() string { return strings.TrimPrefix(s.URL(), "http://") }

// ask makes a request, with headers as names and values by turns.
func (s *served) ask(method, path, body string, headers ...string) (status int, answer string) {
	s.t.Helper()
	request := must(http.NewRequest(method, s.URL()+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	request.Close = true
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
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

func (s *served) expect(status int, words, method, path, body string, headers ...string) {
	s.t.Helper()
	if got, answer := s.ask(method, path, body, headers...); got != status || !strings.Contains(answer, words) || !json.Valid([]byte(answer)) {
		s.t.Errorf("%s %s %.80q %q: %d %s; want %d with %q", method, path, body, headers, got, answer, status, words)
	}
}

func (s *served) order(body string) { s.t.Helper(); s.expect(200, "tick", "POST", commandsPath, body) }

func (s *served) look(use func(*sim.Game)) {
	s.t.Helper()
	if err := s.game.Do(use); err != nil {
		s.t.Fatal(err)
	}
}

func (s *served) commands() (n int) {
	s.look(func(g *sim.Game) { n = g.Commands() })
	return n
}

func (s *served) join() *Client {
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
	for end := time.Now().Add(forever); !so(); time.Sleep(2 * time.Millisecond) {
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

// script is a subscriber as a tester would write one, from docs/protocol.md and with no code of the game's.
type script struct {
	*websocket.Conn
	t     testing.TB
	bytes int
}

type message struct {
	Type string
	Tick protocol.Tick
	Data json.RawMessage
}

func (s *served) subscribe(options *websocket.DialOptions) *script {
	s.t.Helper()
	conn, _, err := websocket.Dial(s.t.Context(), s.URL()+eventsPath, options) //nolint:bodyclose // Dial does
	if err != nil {
		s.t.Fatal(err)
	}
	conn.SetReadLimit(largestEvent)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return &script{Conn: conn, t: s.t}
}

func (c *script) say(text string) {
	c.t.Helper()
	if err := c.Write(c.t.Context(), websocket.MessageText, []byte(text)); err != nil {
		c.t.Fatal(err)
	}
}

func (c *script) try() (m message, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), forever)
	defer cancel()
	_, text, err := c.Read(ctx)
	if c.bytes += len(text); err != nil {
		return m, err
	}
	return m, json.Unmarshal(text, &m)
}

func (c *script) next() message {
	c.t.Helper()
	m, err := c.try()
	if err != nil {
		c.t.Fatal(err)
	}
	return m
}

// until returns the next event of a type.
func (c *script) until(name string) message {
	c.t.Helper()
	for end := time.Now().Add(forever); time.Now().Before(end); {
		if m := c.next(); m.Type == name {
			return m
		}
	}
	c.t.Fatalf("no %s came", name)
	return message{}
}

// end reads until the connection ends, and returns why.
func (c *script) end() error {
	for end := time.Now().Add(forever); time.Now().Before(end); {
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

// relay passes connections on to a server, until they are cut or frozen.
type relay struct {
	net.Listener
	mu     sync.Mutex
	conns  []net.Conn
	frozen sync.RWMutex
}

func newRelay(t *testing.T, to string) *relay {
	r := &relay{Listener: must(net.Listen("tcp", "127.0.0.1:0"))}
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

func (r *relay) pass(from, to net.Conn) {
	defer func() { _ = to.Close() }()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		r.frozen.RLock()
		_, failed := to.Write(buffer[:n])
		if r.frozen.RUnlock(); err != nil || failed != nil {
			return
		}
	}
}

func (r *relay) cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		_ = conn.Close()
	}
}
