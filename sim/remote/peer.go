package remote

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/go-json-experiment/json"

	"hearthgrid/sim/remote/internal/wire"
)

// patience is how long a client waits for an answer, or for the next byte of events.
// A server sends some at least each second or two.
const patience = 10 * time.Second

// peer is the server, as a client reaches it.
type peer struct {
	url      *url.URL
	header   http.Header
	http     *http.Client
	patience time.Duration
}

// newPeer does not repeat a URL that it cannot read, which may have a token in it.
func newPeer(options ClientOptions) (peer, error) {
	if err := checkToken(options.Token); err != nil {
		return peer{}, err
	}
	text := strings.TrimSpace(options.URL)
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err == nil {
		u.Scheme = map[string]string{"http": "http", "ws": "http", "https": "https", "wss": "https"}[u.Scheme]
	}
	if err != nil || u.Scheme == "" || u.Hostname() == "" {
		return peer{}, fmt.Errorf("that is not a server's URL, such as http://%s", DefaultAddress)
	}
	if u.User != nil || u.RawQuery != "" {
		return peer{}, errors.New("a server's URL has no name, password or query; a token is given apart from it")
	}
	u.Path, u.RawPath, u.Fragment = strings.TrimSuffix(strings.TrimSuffix(u.Path, "/"), eventsPath), "", ""
	p := peer{url: u, header: http.Header{}, patience: patience, http: &http.Client{
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: stated.idle / 2},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }, // the token goes nowhere else
	}}
	if options.Token != "" {
		p.header.Set("Authorization", "Bearer "+options.Token)
	}
	return p, nil
}

func (p peer) at(path string) string { return p.url.String() + path }

func (p peer) cannotConnect(why error) error {
	return fmt.Errorf("cannot connect to %s: %w", p.url, plain(why))
}

// ErrUnauthorised is why Connect fails if the token is missing or wrong.
var ErrUnauthorised = errors.New("the server's token is missing or wrong")

// refusalIn returns the reason for an answer other than 200.
func refusalIn(response *http.Response) error {
	var no wire.Refusal
	if err := json.UnmarshalRead(io.LimitReader(response.Body, int64(stated.message)), &no); err != nil || no.Reason == "" {
		return fmt.Errorf("it answered %d %s, and may not be a Hearthgrid server", response.StatusCode, http.StatusText(response.StatusCode))
	} else if response.StatusCode == http.StatusUnauthorized {
		return ErrUnauthorised
	}
	return errors.New(no.Reason)
}

// plain leaves out the layers that a failure of the network has come through.
func plain(err error) error {
	if closed, ok := errors.AsType[websocket.CloseError](err); ok && closed.Reason != "" {
		return errors.New(closed.Reason)
	} else if ok || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the connection was closed")
	} else if system, ok := errors.AsType[*os.SyscallError](err); ok {
		return system.Err
	} else if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New(lookup.Err)
	} else if request, ok := errors.AsType[*url.Error](err); ok {
		return request.Err
	}
	return err
}
