//go:build !js

package remote

import (
	"crypto/sha256"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// guessLimiter limits how fast each address can try tokens. An address that is over its limit is
// refused the right token too, or the answer would still tell it which one that is.
type guessLimiter struct {
	limits limits

	mutex    sync.Mutex
	guessers map[netip.Prefix]*guesser
	overflow *guesser // stands for every other address while guessers is full
}

// guesser is an address that has sent a wrong token.
type guesser struct {
	allowance *rate.Limiter
	// recent has the hashes of its last wrong tokens. To repeat one is no guess, so a window that keeps
	// reconnecting with an old token does not shut out others at its address.
	recent [][sha256.Size]byte
}

func newGuessLimiter(limits limits) *guessLimiter {
	l := &guessLimiter{limits: limits, guessers: map[netip.Prefix]*guesser{}}
	l.overflow = l.newGuesser()
	return l
}

func (l *guessLimiter) newGuesser() *guesser {
	return &guesser{allowance: rate.NewLimiter(l.limits.guessRate, l.limits.guessBurst)}
}

// guesserOf returns an IPv4 address by itself, and an IPv6 one as its /64, all of which one machine may have.
func guesserOf(remoteAddress string) netip.Prefix {
	peer, _ := netip.ParseAddrPort(remoteAddress) // that of a TCP connection always parses
	address := peer.Addr().Unmap()
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

// allow reports whether an address may learn if its token is right, and counts the token if it is wrong.
func (l *guessLimiter) allow(from netip.Prefix, token [sha256.Size]byte, right bool, now time.Time) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	g := l.guessers[from]
	if g == nil && !l.hasRoom(now) {
		g = l.overflow
	}
	switch {
	case g != nil && g.allowance.TokensAt(now) < 1:
		return false
	case right || g != nil && slices.Contains(g.recent, token):
		return true
	case g == nil:
		g = l.newGuesser()
		l.guessers[from] = g
	}
	g.recent = append(g.recent[max(len(g.recent)+1-l.limits.guessBurst, 0):], token)
	return g.allowance.AllowN(now, 1)
}

// hasRoom reports whether another address can be counted, after forgetting any that have their whole allowance back.
func (l *guessLimiter) hasRoom(now time.Time) bool {
	if len(l.guessers) >= l.limits.guessers {
		maps.DeleteFunc(l.guessers, func(_ netip.Prefix, g *guesser) bool {
			return g.allowance.TokensAt(now) >= float64(l.limits.guessBurst)
		})
	}
	return len(l.guessers) < l.limits.guessers
}
