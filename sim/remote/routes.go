//go:build !js

package remote

import (
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/time/rate"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote/internal/wire"
)

var routes = map[string]struct {
	method string
	handle func(*Server, http.ResponseWriter, *http.Request) *refusal
}{
	commandsPath: {http.MethodPost, (*Server).command},
	speedPath:    {http.MethodPost, (*Server).speed},
	stepPath:     {http.MethodPost, (*Server).step},
	mayorPath:    {http.MethodPost, (*Server).mayor},
	reportPath:   {http.MethodGet, (*Server).report},
	eventsPath:   {http.MethodGet, (*Server).events},
}

// refusal is an answer with a status other than 200.
type refusal struct {
	status int
	reason string
}

func refuse(status int, format string, args ...any) *refusal {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	file, authorise := (*s.web)[r.URL.Path], s.guard.authorise
	if file != nil {
		authorise = s.guard.authoriseDownload
	}
	refused := authorise(r)
	switch route, found := routes[r.URL.Path]; {
	case refused != nil:
		w.Header().Set("Connection", "close") // an unauthorised client must not hold a connection
	case file != nil:
		refused = file.serve(w, r)
	case !found:
		refused = refuse(http.StatusNotFound, "there is no such route; there are %s, %s, %s, %s, %s and %s", commandsPath, speedPath, stepPath, mayorPath, reportPath, eventsPath)
	case r.Method != route.method:
		w.Header().Set("Allow", route.method)
		refused = refuse(http.StatusMethodNotAllowed, "%s takes only %s", r.URL.Path, route.method)
	default:
		refused = route.handle(s, w, r)
	}
	if refused == nil {
		return
	}
	switch refused.status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	writeJSON(w, refused.status, wire.Refusal{Reason: refused.reason})
}

func writeJSON[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// An error here means that the client has gone, so there is nobody to tell.
	_ = json.MarshalEncode(jsontext.NewEncoder(w, jsontext.AllowInvalidUTF8(true)), value, json.Deterministic(true))
}

// readBody reads the body of a POST within the limits. It insists on application/json, which a web
// page cannot send without a CORS preflight.
func (s *Server) readBody(w http.ResponseWriter, r *http.Request, limiter *rate.Limiter) ([]byte, *refusal) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return nil, refuse(http.StatusUnsupportedMediaType, "the Content-Type must be application/json")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(s.limits.messageBytes)))
	if _, long := errors.AsType[*http.MaxBytesError](err); long {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of %d bytes", s.limits.messageBytes)
	} else if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, refuse(http.StatusRequestTimeout, "the request took over %v to arrive", s.limits.requestTimeout)
	} else if err != nil {
		return nil, refuse(http.StatusBadRequest, "the body is cut short")
	}
	if !limiter.Allow() {
		return nil, refuse(http.StatusTooManyRequests, "too many requests: the limit is %v a second, after %d at once", s.limits.orderRate, s.limits.orderBurst)
	}
	return body, nil
}

// readPost reads the body of a POST and parses it with read.
func readPost[T any](s *Server, w http.ResponseWriter, r *http.Request, limiter *rate.Limiter, read func([]byte) (T, error)) (value T, refused *refusal) {
	body, refused := s.readBody(w, r, limiter)
	if refused != nil {
		return value, refused
	}
	value, err := read(body)
	if err != nil {
		return value, refuse(http.StatusBadRequest, "%v", err)
	}
	return value, nil
}

// do calls use between two ticks. It refuses once the server has begun to stop, because the game
// may already have been saved and the change would be lost.
func (s *Server) do(use func(*sim.Game) *refusal) (refused *refusal) {
	err := s.runner.Do(func(g *sim.Game) {
		if s.serving.Err() != nil {
			refused = refuse(http.StatusServiceUnavailable, "%v", errStopping)
		} else {
			refused = use(g)
		}
	})
	if err != nil {
		return refuse(http.StatusInternalServerError, "%v", err)
	}
	return refused
}

func (s *Server) command(w http.ResponseWriter, r *http.Request) *refusal {
	command, refused := readPost(s, w, r, s.commandLimiter, s.codec.ReadCommand)
	if refused != nil {
		return refused
	}
	return s.doAndReply(w, func(g *sim.Game) *refusal {
		if err := g.Apply(command); err != nil {
			return refuse(http.StatusUnprocessableEntity, "%v", err)
		}
		return nil
	})
}

// doAndReply calls do and, if that succeeds, answers with the current tick.
func (s *Server) doAndReply(w http.ResponseWriter, use func(*sim.Game) *refusal) *refusal {
	var done wire.Moment
	refused := s.do(func(g *sim.Game) *refusal {
		done.Tick = g.Tick()
		return use(g)
	})
	if refused == nil {
		writeJSON(w, http.StatusOK, done)
	}
	return refused
}

func (s *Server) speed(w http.ResponseWriter, r *http.Request) *refusal {
	speed, refused := readPost(s, w, r, s.speedLimiter, s.codec.ReadSpeed)
	if refused != nil {
		return refused
	}
	return s.doAndReply(w, func(*sim.Game) *refusal {
		s.runner.SetSpeed(speed)
		return nil
	})
}

// step hands the runner one tick at a time, so that other requests and the shutdown wait for no more than that.
func (s *Server) step(w http.ResponseWriter, r *http.Request) *refusal {
	ticks, refused := readPost(s, w, r, s.speedLimiter, s.codec.ReadStep)
	if refused != nil {
		return refused
	}
	s.runner.SetSpeed(protocol.Paused)
	now, refused := s.tick()
	for ; refused == nil && ticks > 0; ticks-- {
		before := now
		s.runner.Step()
		now, refused = s.tick()
		// A game that is lost, or has just recovered from a crash, does not move on.
		if now <= before || r.Context().Err() != nil {
			break
		}
	}
	if refused == nil {
		writeJSON(w, http.StatusOK, wire.Moment{Tick: now})
	}
	return refused
}

// tick waits for the steps asked for so far, and returns the game's tick.
func (s *Server) tick() (now protocol.Tick, refused *refusal) {
	refused = s.do(func(g *sim.Game) *refusal {
		now = g.Tick()
		return nil
	})
	return now, refused
}

func (s *Server) mayor(w http.ResponseWriter, r *http.Request) *refusal {
	on, refused := readPost(s, w, r, s.speedLimiter, s.codec.ReadSwitch)
	if refused != nil {
		return refused
	}
	s.runner.SetMayor(on)
	return s.doAndReply(w, func(*sim.Game) *refusal { return nil })
}
