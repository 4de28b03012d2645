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

const (
	commandsPath = "/v1/commands"
	speedPath    = "/v1/speed"
	stepPath     = "/v1/step"
	reportPath   = "/v1/report"
	eventsPath   = "/v1/events"
)

var routes = map[string]struct {
	method string
	handle func(*Server, http.ResponseWriter, *http.Request) *refusal
}{
	commandsPath: {http.MethodPost, (*Server).command},
	speedPath:    {http.MethodPost, (*Server).speed},
	stepPath:     {http.MethodPost, (*Server).step},
	reportPath:   {http.MethodGet, (*Server).report},
	eventsPath:   {http.MethodGet, (*Server).events},
}

// refusal is any answer but 200.
type refusal struct {
	status int
	reason string
}

func refuse(status int, format string, args ...any) *refusal {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	no := s.guard.admit(r)
	switch route, found := routes[r.URL.Path]; {
	case no != nil:
		w.Header().Set("Connection", "close") // a stranger keeps no place
	case !found:
		no = refuse(http.StatusNotFound, "there is no such route; there are %s, %s, %s, %s and %s", commandsPath, speedPath, stepPath, reportPath, eventsPath)
	case r.Method != route.method:
		w.Header().Set("Allow", route.method)
		no = refuse(http.StatusMethodNotAllowed, "%s takes only %s", r.URL.Path, route.method)
	default:
		no = route.handle(s, w, r)
	}
	if no == nil {
		return
	}
	switch no.status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	answer(w, no.status, wire.Refusal{Reason: no.reason})
}

func answer[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// An error here is the client's leaving.
	_ = json.MarshalEncode(jsontext.NewEncoder(w, jsontext.AllowInvalidUTF8(true)), value, json.Deterministic(true))
}

// body takes that of a POST. A web page cannot send this content type without asking first.
func (s *Server) body(w http.ResponseWriter, r *http.Request, allowance *rate.Limiter) ([]byte, *refusal) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return nil, refuse(http.StatusUnsupportedMediaType, "the Content-Type must be application/json")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(s.limits.message)))
	if _, long := errors.AsType[*http.MaxBytesError](err); long {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of %d bytes", s.limits.message)
	} else if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, refuse(http.StatusRequestTimeout, "the request took over %v to arrive", s.limits.request)
	} else if err != nil {
		return nil, refuse(http.StatusBadRequest, "the body is cut short")
	}
	if !allowance.Allow() {
		return nil, refuse(http.StatusTooManyRequests, "too many requests: the limit is %v a second, after %d at once", s.limits.orderRate, s.limits.orderBurst)
	}
	return body, nil
}

// posted reads the body of a POST as what its route takes.
func posted[T any](s *Server, w http.ResponseWriter, r *http.Request, allowance *rate.Limiter, read func([]byte) (T, error)) (value T, no *refusal) {
	body, no := s.body(w, r, allowance)
	if no != nil {
		return value, no
	}
	value, err := read(body)
	if err != nil {
		return value, refuse(http.StatusBadRequest, "%v", err)
	}
	return value, nil
}

// do works on the game between two ticks, unless the server has begun to stop: by then
// the game may have been saved without it.
func (s *Server) do(use func(*sim.Game) *refusal) (no *refusal) {
	err := s.runner.Do(func(g *sim.Game) {
		if s.open.Err() != nil {
			no = refuse(http.StatusServiceUnavailable, "%v", errStopping)
		} else {
			no = use(g)
		}
	})
	if err != nil {
		return refuse(http.StatusInternalServerError, "%v", err)
	}
	return no
}

func (s *Server) command(w http.ResponseWriter, r *http.Request) *refusal {
	command, no := posted(s, w, r, s.orders, s.language.ReadCommand)
	if no != nil {
		return no
	}
	return s.stamp(w, func(g *sim.Game) *refusal {
		if g.Commands() >= s.limits.commands {
			return refuse(http.StatusInsufficientStorage, "this game has had %d commands, and with many more it could not be saved", s.limits.commands)
		} else if err := g.Apply(command); err != nil {
			return refuse(http.StatusUnprocessableEntity, "%v", err)
		}
		return nil
	})
}

// stamp is do, and then answers with the tick.
func (s *Server) stamp(w http.ResponseWriter, use func(*sim.Game) *refusal) *refusal {
	var done wire.Moment
	no := s.do(func(g *sim.Game) *refusal {
		done.Tick = g.Tick()
		return use(g)
	})
	if no == nil {
		answer(w, http.StatusOK, done)
	}
	return no
}

func (s *Server) speed(w http.ResponseWriter, r *http.Request) *refusal {
	speed, no := posted(s, w, r, s.paces, s.language.ReadSpeed)
	if no != nil {
		return no
	}
	return s.stamp(w, func(*sim.Game) *refusal {
		s.runner.SetSpeed(speed)
		return nil
	})
}

func (s *Server) step(w http.ResponseWriter, r *http.Request) *refusal {
	if _, no := posted(s, w, r, s.paces, s.language.ReadNothing); no != nil {
		return no
	}
	s.runner.SetSpeed(protocol.Paused)
	s.runner.Step()
	return s.stamp(w, func(*sim.Game) *refusal { return nil })
}
