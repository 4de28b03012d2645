//go:build !js

package remote

import (
	"fmt"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// sendBuffer is the size of a socket's send buffer, in bytes. It is small so that a slow client
// receives fewer updates instead of a backlog of old ones.
const sendBuffer = 256 << 10

// limitListener answers connections beyond its limit with a 503 that explains the limit.
// netutil.LimitListener would leave them waiting with no answer.
type limitListener struct {
	*net.TCPListener
	limit               int
	writeTimeout        time.Duration
	accepted, rejecting atomic.Int64
}

func (l *limitListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.AcceptTCP()
		if err != nil {
			return nil, err
		}
		if l.accepted.Load() >= int64(l.limit) {
			l.reject(conn)
			continue
		}
		l.accepted.Add(1)
		_ = conn.SetWriteBuffer(sendBuffer) // if this fails, the system's default size works too
		return &limitedConn{conn, l.writeTimeout, sync.OnceFunc(func() { l.accepted.Add(-1) })}, nil
	}
}

// reject answers 503 and closes the connection. It first reads the request for up to a second,
// because closing a socket with unread data resets it and the client would lose the answer.
func (l *limitListener) reject(conn *net.TCPConn) {
	if l.rejecting.Load() >= int64(l.limit) {
		_ = conn.Close()
		return
	}
	l.rejecting.Add(1)
	go func() {
		defer l.rejecting.Add(-1)
		body := fmt.Sprintf(`{"reason":"the server has %d connections, which is its limit"}`+"\n", l.limit)
		// Errors are ignored, as the connection is being dropped anyway.
		_ = conn.SetDeadline(time.Now().Add(time.Second))
		_, _ = conn.Read(make([]byte, 1))
		_, _ = fmt.Fprintf(conn, "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
		_, _ = io.Copy(io.Discard, conn)
		_ = conn.Close()
	}()
}

// limitedConn is an accepted connection. Closing it frees its place under the limit.
type limitedConn struct {
	*net.TCPConn
	writeTimeout time.Duration
	release      func()
}

// Write renews the deadline for each piece, so it fails for a client that has stalled but not for
// one that is merely slow.
func (c *limitedConn) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, sendBuffer/4) {
		if err = c.SetWriteDeadline(time.Now().Add(c.writeTimeout)); err != nil {
			return written, err
		}
		n, err := c.TCPConn.Write(piece)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

func (c *limitedConn) Close() error {
	c.release()
	return c.TCPConn.Close()
}
