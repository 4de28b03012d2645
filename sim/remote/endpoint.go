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

// clientTimeout is how long a client waits for an answer, or for the next byte of events. A healthy
// server sends events at least every second or two.
const clientTimeout = 10 * time.Second

// endpoint holds what a client needs to reach a server.
type endpoint struct {
	url     *url.URL
	token   string
	header  http.Header
	http    *http.Client
	timeout time.Duration
}

// newEndpoint checks the options. Its errors never quote a bad URL, which might contain a token.
func newEndpoint(options ClientOptions) (endpoint, error) {
	if err := checkToken(options.Token); err != nil {
		return endpoint{}, err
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
		return endpoint{}, fmt.Errorf("that is not a server's URL, such as http://%s", DefaultAddress)
	}
	if u.User != nil || u.RawQuery != "" {
		return endpoint{}, errors.New("a server's URL has no name, password or query; a token is given apart from it")
	}
	u.Path, u.RawPath, u.Fragment = strings.TrimSuffix(strings.TrimSuffix(u.Path, "/"), eventsPath), "", ""
	p := endpoint{url: u, token: options.Token, header: http.Header{}, timeout: clientTimeout, http: &http.Client{
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: defaultLimits.idleTimeout / 2},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }, // a redirect could leak the token
	}}
	if options.Token != "" {
		p.header.Set("Authorization", "Bearer "+options.Token)
	}
	return p, nil
}

func (p endpoint) urlOf(path string) string { return p.url.String() + path }

func (p endpoint) cannotConnect(why error) error {
	return fmt.Errorf("cannot connect to %s: %w", p.url, rootCause(why))
}

// ErrUnauthorised is why Connect fails if the token is missing or wrong.
var ErrUnauthorised = errors.New("the server's token is missing or wrong")

// readRefusal turns an answer other than 200 into an error that gives the server's reason.
func readRefusal(response *http.Response) error {
	var body wire.Refusal
	if err := json.UnmarshalRead(io.LimitReader(response.Body, int64(defaultLimits.messageBytes)), &body); err != nil || body.Reason == "" {
		return fmt.Errorf("it answered %d %s, and may not be a Hearthgrid server", response.StatusCode, http.StatusText(response.StatusCode))
	} else if response.StatusCode == http.StatusUnauthorized {
		return ErrUnauthorised
	}
	return errors.New(body.Reason)
}

// rootCause strips the wrapping from a network error, leaving the part that a player can
// understand.
func rootCause(err error) error {
	if closed, ok := errors.AsType[websocket.CloseError](err); ok && closed.Reason != "" {
		return errors.New(closed.Reason)
	} else if ok || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, net.ErrClosed) {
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
