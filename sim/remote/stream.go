package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote/internal/wire"
)

// streamRate is the bytes in a second above which a subscriber gets fewer updates.
const streamRate = 4 << 20

var (
	errStopping  = errors.New("the server is stopping")
	errTooChatty = errors.New("too many messages")
)

// stream is one subscriber's WebSocket.
type stream struct {
	*Server
	conn         *websocket.Conn
	subscription *sim.Subscription
	tick         atomic.Int64 // of the last update
}

func (s *Server) events(w http.ResponseWriter, r *http.Request) *refusal {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		w.Header().Set("Upgrade", "websocket")
		return refuse(http.StatusUpgradeRequired, "%s is a WebSocket", eventsPath)
	}
	select {
	case s.seats <- struct{}{}:
		defer func() { <-s.seats }()
	default:
		return refuse(http.StatusServiceUnavailable, "the server has %d subscribers, which is its limit", s.limits.subscribers)
	}
	s.streams.Add(1)
	defer s.streams.Done()
	if conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{CompressionMode: websocket.CompressionNoContextTakeover}); err == nil {
		(&stream{Server: s, conn: conn, subscription: s.runner.Subscribe()}).run()
	} // or else Accept has said why not
	return nil
}

func (s *stream) run() {
	ctx, stop := context.WithCancelCause(s.open)
	defer stop(nil)
	s.conn.SetReadLimit(int64(s.limits.message))
	go func() { stop(s.contain(s.listen)) }()
	err := s.contain(func() error { return s.tell(ctx) })
	s.subscription.Close()

	status := websocket.StatusInternalError
	if s.open.Err() != nil {
		status, err = websocket.StatusGoingAway, errStopping
	} else if errors.Is(err, errTooChatty) {
		status = websocket.StatusPolicyViolation
	}
	const longestReason = 123 // that a close frame holds
	reason := err.Error()
	_ = s.conn.Close(status, strings.ToValidUTF8(reason[:min(len(reason), longestReason)], "")) // it may be closed already
}

// contain makes a panic the end of this stream alone, so that the game is still saved.
func (s *stream) contain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Printf("a subscriber's stream failed: %v\n%s", cause, debug.Stack())
			err = errors.New("the server failed, and its console says how")
		}
	}()
	return work()
}

// tell asks for an update only when the last has been written, so that a slow
// subscriber has no backlog.
func (s *stream) tell(ctx context.Context) error {
	written := 0
	encoder := wire.NewEncoder(s.language, s.runner.Catalog(), func(message []byte) error {
		written += len(message)
		return s.write(message)
	})
	for {
		update, err := s.subscription.Next(ctx)
		if err != nil {
			return err
		}
		began := time.Now()
		s.tick.Store(int64(update.Snapshot.Tick))
		if written = 0; update.Map != nil {
			began = time.Time{} // a map is sent once, and is not made up for
		}
		if err := encoder.Encode(update); err != nil {
			return err
		}
		time.Sleep(time.Until(began.Add(min(time.Duration(written)*time.Second/streamRate, time.Second))))
	}
}

func (s *stream) write(message []byte) error {
	return s.conn.Write(s.cut, websocket.MessageText, message)
}

func (s *stream) listen() error {
	allowance := rate.NewLimiter(s.limits.watchRate, s.limits.watchBurst)
	for {
		_, message, err := s.conn.Read(s.cut)
		if err != nil {
			return err
		}
		if !allowance.Allow() {
			return fmt.Errorf("%w: the limit is %v a second, after %d at once", errTooChatty, s.limits.watchRate, s.limits.watchBurst)
		}
		view, mistake := s.language.ReadWatch(message)
		if mistake == nil {
			s.subscription.Watch(view)
		} else if err := s.refuse(mistake); err != nil {
			return err
		}
	}
}

func (s *stream) refuse(mistake error) error {
	message, err := s.language.WriteRefusal(protocol.Tick(s.tick.Load()), mistake)
	if err != nil {
		return err
	}
	return s.write(message)
}
