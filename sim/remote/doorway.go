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

// sendBuffer is small, so that a slow client gets fewer updates and not older ones.
const sendBuffer = 256 << 10

// doorway is a listener that turns away connections past its limit, and says why.
type doorway struct {
	*net.TCPListener
	most         int
	stall        time.Duration
	in, lingered atomic.Int64
}

func (d *doorway) Accept() (net.Conn, error) {
	for {
		conn, err := d.AcceptTCP()
		if err != nil {
			return nil, err
		}
		if d.in.Load() >= int64(d.most) {
			d.turnAway(conn)
			continue
		}
		d.in.Add(1)
		_ = conn.SetWriteBuffer(sendBuffer) // the system's own size works too
		return &guest{conn, d.stall, sync.OnceFunc(func() { d.in.Add(-1) })}, nil
	}
}

// turnAway reads on for a moment, as closing on an unread request would lose the answer.
func (d *doorway) turnAway(conn *net.TCPConn) {
	if d.lingered.Load() >= int64(d.most) {
		_ = conn.Close()
		return
	}
	d.lingered.Add(1)
	go func() {
		defer d.lingered.Add(-1)
		body := fmt.Sprintf(`{"reason":"the server has %d connections, which is its limit"}`+"\n", d.most)
		// Nothing here can do more than fail, on a connection that is not wanted.
		_ = conn.SetDeadline(time.Now().Add(time.Second))
		_, _ = conn.Read(make([]byte, 1))
		_, _ = fmt.Fprintf(conn, "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
		_, _ = io.Copy(io.Discard, conn)
		_ = conn.Close()
	}()
}

// guest is a connection that was let in.
type guest struct {
	*net.TCPConn
	stall time.Duration
	leave func()
}

// Write fails for a client that has stalled, but not for one that is only slow.
func (g *guest) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, sendBuffer/4) {
		if err = g.SetWriteDeadline(time.Now().Add(g.stall)); err != nil {
			return written, err
		}
		n, err := g.TCPConn.Write(piece)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

func (g *guest) Close() error {
	g.leave()
	return g.TCPConn.Close()
}
