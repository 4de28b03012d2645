// Package remote carries a game over HTTP and WebSocket, as docs/protocol.md
// describes: a Server for a running game, and a Client that gives snapshots of it.
// It imports sim, wire and notation.
package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hearthgrid/sim"
	"hearthgrid/sim/remote/internal/wire"
)

// DefaultAddress is where a server listens unless it is told otherwise.
const DefaultAddress = "127.0.0.1:7420"

// farewell is how long requests under way, and subscribers, get when the server stops.
const farewell = 2 * time.Second

// ErrNeedsToken is why Listen refuses an address that other machines can reach.
var ErrNeedsToken = errors.New("other machines can reach it, so it needs a token")

// ServerOptions says how to serve a game.
type ServerOptions struct {
	Address       string    // host:port, or a port on loopback; port 0 is any that is free
	Token         string    // that every request has to bear; "" for none
	FormatVersion int       // of saves, for the report
	Log           io.Writer // for the server's own failures, and never a request's headers or body; nil for none
}

// Server serves one game.
type Server struct {
	listener *net.TCPListener
	guard    guard
	limits   limits
	format   int
	log      *log.Logger

	// Set by Serve.
	runner    *sim.Runner
	language  *wire.Language
	orders    *rate.Limiter
	paces     *rate.Limiter // apart, so that a flood of commands can be paused
	reports   reporter
	seats     chan struct{} // one for each subscriber
	streams   sync.WaitGroup
	open, cut context.Context // until it begins to stop, and until it has
}

// Listen takes an address, so that any trouble with it is known before a game is made.
func Listen(options ServerOptions) (*Server, error) {
	if err := checkToken(options.Token); err != nil {
		return nil, err
	}
	asked := cmp.Or(options.Address, DefaultAddress)
	if strings.Trim(asked, "0123456789") == "" {
		asked = "127.0.0.1:" + asked
	}
	address, err := net.ResolveTCPAddr("tcp", asked)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %.100q: %w; give an address such as %s", asked, err, DefaultAddress)
	}
	if !address.IP.IsLoopback() && options.Token == "" {
		return nil, fmt.Errorf("cannot listen on %s: %w", asked, ErrNeedsToken)
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", asked, cmp.Or(errors.Unwrap(err), err))
	}
	return &Server{
		listener: listener, guard: newGuard(options.Token, address.IP.IsLoopback()), limits: stated,
		format: options.FormatVersion, log: log.New(cmp.Or(options.Log, io.Discard), "hearthgrid: ", 0),
	}, nil
}

// URL returns where this machine reaches the server.
func (s *Server) URL() string {
	address := s.listener.Addr().(*net.TCPAddr).AddrPort()
	if address.Addr().IsUnspecified() {
		return fmt.Sprint("http://127.0.0.1:", address.Port())
	}
	return "http://" + s.listener.Addr().String()
}

// Close gives up the address of a server that is not going to Serve.
func (s *Server) Close() error { return s.listener.Close() }

// Serve answers until ctx ends or the game stops. It may be called once. When it
// returns, no more commands reach the game, which is the caller's to save and close.
func (s *Server) Serve(ctx context.Context, runner *sim.Runner) error {
	open, stop := context.WithCancel(ctx)
	cut, cutOff := context.WithCancel(context.Background())
	s.runner, s.language, s.open, s.cut = runner, wire.NewLanguage(runner.Catalog()), open, cut
	s.orders, s.paces = rate.NewLimiter(s.limits.orderRate, s.limits.orderBurst), rate.NewLimiter(s.limits.orderRate, s.limits.orderBurst)
	s.seats, s.reports.seats = make(chan struct{}, s.limits.subscribers), make(chan struct{}, s.limits.reports)
	server := &http.Server{
		Handler: http.HandlerFunc(s.route), MaxHeaderBytes: s.limits.header, DisableGeneralOptionsHandler: true,
		ReadTimeout: s.limits.request, IdleTimeout: s.limits.idle,
		ErrorLog: s.log,
	}
	failed := make(chan error, 1)
	go func() {
		failed <- server.Serve(&doorway{TCPListener: s.listener, most: s.limits.connections, stall: s.limits.stall})
	}()

	var err error
	select {
	case <-open.Done():
	case <-runner.Done():
		err = sim.ErrStopped
	case err = <-failed:
	}
	stop()
	defer time.AfterFunc(farewell, cutOff).Stop()
	defer cutOff()
	if server.Shutdown(cut) != nil {
		_ = server.Close() // the listener is closed already, and nothing else can fail
	}
	s.streams.Wait()
	return err
}
