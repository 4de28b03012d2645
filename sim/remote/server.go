//go:build !js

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

// shutdownGrace is how long requests and subscribers have to finish when the server stops.
const shutdownGrace = 2 * time.Second

// ErrNeedsToken is why Listen refuses an address that other machines can reach.
var ErrNeedsToken = errors.New("other machines can reach it, so it needs a token")

// ServerOptions says how to serve a game.
type ServerOptions struct {
	Address       string    // host:port, or a port on loopback; port 0 is any that is free
	Token         string    // required of every request; "" for none
	FormatVersion int       // the version of the save format, which the report shows
	Log           io.Writer // receives the server's own failures, never a request's headers or body; may be nil
	Web           string    // the folder of the browser client, which is then served at /; "" for none
}

// Server serves one game.
type Server struct {
	listener *net.TCPListener
	guard    guard
	web      *webFiles // a pointer, as a Server is comparable
	limits   limits
	format   int
	log      *log.Logger

	// Set by Serve.
	runner            *sim.Runner
	codec             *wire.Codec
	commandLimiter    *rate.Limiter
	speedLimiter      *rate.Limiter // separate, so that the game can be paused during a flood of commands
	reports           reportThrottle
	subscriberSlots   chan struct{} // a semaphore that bounds the subscribers
	streams           sync.WaitGroup
	serving, graceful context.Context // serving ends when shutdown begins, and graceful when its grace runs out
}

// Listen binds the address. It is separate from Serve so that a bad address is reported before a
// game is created.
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
	web, err := readWebFiles(options.Web)
	if err != nil {
		return nil, err
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", asked, cmp.Or(errors.Unwrap(err), err))
	}
	return &Server{
		listener: listener, guard: newGuard(options.Token, address.IP.IsLoopback()), web: &web, limits: defaultLimits,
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

// Close releases the address. It is needed only if Serve is never called.
func (s *Server) Close() error { return s.listener.Close() }

// Serve answers until ctx ends or the game stops. It may be called once. When it
// returns, no more commands reach the game, which is the caller's to save and close.
func (s *Server) Serve(ctx context.Context, runner *sim.Runner) error {
	serving, stop := context.WithCancel(ctx)
	graceful, endGrace := context.WithCancel(context.Background())
	s.runner, s.codec, s.serving, s.graceful = runner, wire.NewCodec(runner.Catalog()), serving, graceful
	s.commandLimiter, s.speedLimiter = rate.NewLimiter(s.limits.orderRate, s.limits.orderBurst), rate.NewLimiter(s.limits.orderRate, s.limits.orderBurst)
	s.subscriberSlots, s.reports.slots = make(chan struct{}, s.limits.subscribers), make(chan struct{}, s.limits.reports)
	s.guard.guesses = newGuessLimiter(s.limits)
	server := &http.Server{
		Handler: http.HandlerFunc(s.route), MaxHeaderBytes: s.limits.headerBytes, DisableGeneralOptionsHandler: true,
		ReadTimeout: s.limits.requestTimeout, IdleTimeout: s.limits.idleTimeout,
		ErrorLog: s.log,
	}
	failed := make(chan error, 1)
	// Shutdown does not close a listener that the server has yet to take up, so this waits for the server to.
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() {
		failed <- server.Serve(&limitListener{TCPListener: s.listener, limit: s.limits.connections, writeTimeout: s.limits.writeTimeout})
	})

	var err error
	select {
	case <-serving.Done():
	case <-runner.Done():
		err = sim.ErrStopped
	case err = <-failed:
	}
	stop()
	defer time.AfterFunc(shutdownGrace, endGrace).Stop()
	defer endGrace()
	if server.Shutdown(graceful) != nil {
		_ = server.Close() // the listener is closed already, and nothing else can fail
	}
	s.streams.Wait()
	return err
}
