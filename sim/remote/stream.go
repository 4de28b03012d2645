//go:build !js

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

// streamRate is a subscriber's bandwidth in bytes a second. Above it, updates are sent less often.
const streamRate = 4 << 20

var (
	errStopping        = errors.New("the server is stopping")
	errTooManyMessages = errors.New("too many messages")
)

// stream is one subscriber's WebSocket.
type stream struct {
	*Server
	conn         *websocket.Conn
	subscription *sim.Subscription
	tick         atomic.Int64 // of the last update

	unacknowledged chan struct{} // a semaphore that bounds the updates on their way to a paced subscriber
}

func (s *Server) events(w http.ResponseWriter, r *http.Request) *refusal {
	select {
	case s.subscriberSlots <- struct{}{}:
		defer func() { <-s.subscriberSlots }()
	default:
		return refuse(http.StatusServiceUnavailable, "the server has %d subscribers, which is its limit", s.limits.subscribers)
	}
	// This comes second, as a browser asks without a WebSocket to learn why it was refused one.
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		w.Header().Set("Upgrade", "websocket")
		return refuse(http.StatusUpgradeRequired, "%s is a WebSocket", eventsPath)
	}
	s.streams.Add(1)
	defer s.streams.Done()
	options := &websocket.AcceptOptions{Subprotocols: []string{pacedProtocol}, CompressionMode: websocket.CompressionNoContextTakeover}
	if conn, err := websocket.Accept(w, r, options); err == nil {
		(&stream{Server: s, conn: conn, subscription: s.runner.Subscribe(), unacknowledged: make(chan struct{}, pacedUpdates)}).run()
	} // on failure, Accept has already written the answer
	return nil
}

func (s *stream) run() {
	ctx, stop := context.WithCancelCause(s.serving)
	defer stop(nil)
	s.conn.SetReadLimit(int64(s.limits.messageBytes))
	go func() { stop(s.recovering(s.readViews)) }()
	err := s.recovering(func() error { return s.sendUpdates(ctx) })
	s.subscription.Close()

	status := websocket.StatusInternalError
	if s.serving.Err() != nil {
		status, err = websocket.StatusGoingAway, errStopping
	} else if errors.Is(err, errTooManyMessages) {
		status = websocket.StatusPolicyViolation
	}
	const longestReason = 123 // the most bytes that a close frame holds
	reason := err.Error()
	_ = s.conn.Close(status, strings.ToValidUTF8(reason[:min(len(reason), longestReason)], "")) // it may be closed already
}

// recovering turns a panic in work into an error, so that it ends only this stream and the game is
// still saved.
func (s *stream) recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Printf("a subscriber's stream failed: %v\n%s", cause, debug.Stack())
			err = errors.New("the server failed, and its console says how")
		}
	}()
	return work()
}

// sendUpdates asks for an update only when the last has been written, so that a slow
// subscriber has no backlog.
func (s *stream) sendUpdates(ctx context.Context) error {
	written := 0
	encoder := wire.NewEncoder(s.codec, s.runner.Catalog(), func(message []byte) error {
		written += len(message)
		return s.write(message)
	})
	for first := true; ; first = false {
		if err := s.awaitRoom(ctx); err != nil {
			return err
		}
		update, err := s.subscription.Next(ctx)
		if err != nil {
			return err
		}
		began := time.Now()
		s.tick.Store(int64(update.Snapshot.Tick))
		written = 0
		if first {
			began = time.Time{} // the first map does not count against streamRate
		}
		if err := encoder.Encode(update); err != nil {
			return err
		}
		time.Sleep(time.Until(began.Add(min(time.Duration(written)*time.Second/streamRate, time.Second))))
	}
}

// awaitRoom holds back the next update of a paced subscriber while too many are unacknowledged.
func (s *stream) awaitRoom(ctx context.Context) error {
	if s.conn.Subprotocol() != pacedProtocol {
		return nil
	}
	select {
	case s.unacknowledged <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (s *stream) write(message []byte) error {
	return s.conn.Write(s.graceful, websocket.MessageText, message)
}

func (s *stream) readViews() error {
	limiter := rate.NewLimiter(s.limits.watchRate, s.limits.watchBurst)
	for {
		_, message, err := s.conn.Read(s.graceful)
		if err != nil {
			return err
		}
		if len(message) == 0 && len(s.unacknowledged) > 0 {
			<-s.unacknowledged
			continue
		}
		if !limiter.Allow() {
			return fmt.Errorf("%w: the limit is %v a second, after %d at once", errTooManyMessages, s.limits.watchRate, s.limits.watchBurst)
		}
		view, mistake := s.codec.ReadWatch(message)
		if mistake == nil {
			s.subscription.Watch(view)
		} else if err := s.refuse(mistake); err != nil {
			return err
		}
	}
}

func (s *stream) refuse(mistake error) error {
	message, err := s.codec.WriteRefusal(protocol.Tick(s.tick.Load()), mistake)
	if err != nil {
		return err
	}
	return s.write(message)
}
