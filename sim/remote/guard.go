//go:build !js

package remote

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

// guard decides whether a request may reach any route.
type guard struct {
	// token is hashed so that the time taken to compare reveals nothing of its length. It is nil if
	// the server needs no token.
	token    *[sha256.Size]byte
	loopback bool
	guesses  *guessLimiter
}

func newGuard(token string, loopback bool) guard {
	if token == "" {
		return guard{loopback: loopback}
	}
	return guard{token: new(sha256.Sum256([]byte(token))), loopback: loopback}
}

// authorise refuses requests from other sites' pages, and those without the token.
func (g guard) authorise(r *http.Request) *refusal {
	if refused := cmp.Or(g.checkHost(r), checkSite(r)); refused != nil || g.token == nil {
		return refused
	}
	given, found := tokenOf(r)
	if !found {
		return refuse(http.StatusUnauthorized, "this server needs its token, as Authorization: Bearer TOKEN")
	}
	sum := sha256.Sum256([]byte(given))
	right := subtle.ConstantTimeCompare(sum[:], g.token[:]) == 1
	if !g.guesses.allow(guesserOf(r.RemoteAddr), sum, right, time.Now()) {
		return refuse(http.StatusTooManyRequests, "too many wrong tokens have come from this address; try again in a moment")
	} else if !right {
		return refuse(http.StatusUnauthorized, "the token is wrong")
	}
	return nil
}

// authoriseDownload is for the browser client's files, which tell nothing of the game and so need no
// token. Another site may link to the page, but may neither frame it nor load its parts.
func (g guard) authoriseDownload(r *http.Request) *refusal {
	if r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Dest") == "document" {
		return g.checkHost(r)
	}
	return cmp.Or(g.checkHost(r), checkSite(r))
}

// checkHost recognises a page that uses DNS rebinding. A server that is not on loopback cannot know
// its own host names, so it relies on the token.
func (g guard) checkHost(r *http.Request) *refusal {
	if g.loopback && !isLoopback((&url.URL{Host: r.Host}).Hostname()) {
		return refuse(http.StatusForbidden, "the Host must be localhost or a loopback address")
	}
	return nil
}

// checkSite recognises any other page that is not the server's own.
func checkSite(r *http.Request) *refusal {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" && site != "none" && site != "same-origin" || !sameOrigin(r) {
		return refuse(http.StatusForbidden, "requests from other sites' web pages are not taken")
	}
	return nil
}

// tokenOf returns the first token that a request offers, so that a request is at most one guess.
func tokenOf(r *http.Request) (token string, found bool) {
	if scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(given), true
	}
	for offered := range strings.SplitSeq(r.Header.Get("Sec-WebSocket-Protocol"), ",") {
		if encoded, is := strings.CutPrefix(strings.TrimSpace(offered), tokenProtocolPrefix); is {
			given, err := base64.RawURLEncoding.DecodeString(encoded)
			return string(given), err == nil
		}
	}
	return "", false
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// sameOrigin reports whether every Origin header names this server. The browser client sends that
// origin, as do some WebSocket libraries. It is safe because the server has no other page.
func sameOrigin(r *http.Request) bool {
	for _, origin := range r.Header.Values("Origin") {
		if from, err := url.Parse(origin); err != nil || from.Host == "" || !strings.EqualFold(from.Host, r.Host) {
			return false
		}
	}
	return true
}
