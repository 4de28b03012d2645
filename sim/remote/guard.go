package remote

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const longestToken = 1024

// checkToken checks a token's length and characters. Its error never quotes the token.
func checkToken(token string) error {
	if len(token) > longestToken || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("a token is up to 1024 ASCII letters, digits and signs, with no spaces")
	}
	return nil
}

// guard decides whether a request may reach any route.
type guard struct {
	// token is hashed so that the time taken to compare reveals nothing of its length. It is nil if
	// the server needs no token.
	token    *[sha256.Size]byte
	loopback bool
}

func newGuard(token string, loopback bool) guard {
	if token == "" {
		return guard{loopback: loopback}
	}
	return guard{new(sha256.Sum256([]byte(token))), loopback}
}

// authorise refuses requests from web pages, and those without the token. A page that uses DNS
// rebinding is recognised by its Host header, and any other page by Origin or Sec-Fetch-Site. A
// server that is not on loopback cannot know its own host names, so it relies on the token.
func (g guard) authorise(r *http.Request) *refusal {
	if g.loopback && !isLoopback((&url.URL{Host: r.Host}).Hostname()) {
		return refuse(http.StatusForbidden, "the Host must be localhost or a loopback address")
	}
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" && site != "none" && site != "same-origin" || !sameOrigin(r) {
		return refuse(http.StatusForbidden, "requests from web pages are not taken")
	}
	if g.token == nil {
		return nil
	}
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return refuse(http.StatusUnauthorized, "this server needs its token, as Authorization: Bearer TOKEN")
	}
	if sum := sha256.Sum256([]byte(strings.TrimSpace(given))); subtle.ConstantTimeCompare(sum[:], g.token[:]) != 1 {
		return refuse(http.StatusUnauthorized, "the token is wrong")
	}
	return nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// sameOrigin reports whether every Origin header names this server. Some WebSocket libraries send
// that origin, and it is safe because the server has no pages.
func sameOrigin(r *http.Request) bool {
	for _, origin := range r.Header.Values("Origin") {
		if from, err := url.Parse(origin); err != nil || from.Host == "" || !strings.EqualFold(from.Host, r.Host) {
			return false
		}
	}
	return true
}
