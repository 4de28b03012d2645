package remote

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestWrongTokensAreLimitedHoweverTheyAreSent(t *testing.T) {
	const token = "open-sesame"
	s := serve(t, parse(meadow(8)), ServerOptions{Token: token, Web: webFolder(t)}, func(l *limits) { l.guessRate, l.guessBurst = 0, 3 })
	for range 5 { // None of these is a new guess after the first.
		s.expect(401, "is wrong", "GET", reportPath, "", "Authorization", "Bearer old")
		s.expect(401, "needs its token", "GET", reportPath, "")
		s.expect(403, "other sites", "GET", reportPath, "", "Authorization", "Bearer theirs", "Origin", "http://127.0.0.1:1")
		s.expect(200, "tick", "POST", stepPath, "", "Authorization", "Bearer "+token)
	}
	s.expect(401, "is wrong", "GET", "/nowhere", "", "Authorization", "Bearer second")
	s.expect(401, "is wrong", "GET", eventsPath, "", "Sec-WebSocket-Protocol", tokenProtocol("third"))
	for _, given := range []string{"fourth", token} {
		s.expect(429, "too many wrong tokens", "POST", commandsPath, well, "Authorization", "Bearer "+given)
		s.expect(429, "too many wrong tokens", "GET", eventsPath, "", "Sec-WebSocket-Protocol", tokenProtocol(given))
	}
	if _, err := Connect(t.Context(), ClientOptions{URL: s.URL(), Token: token}); err == nil || !strings.Contains(err.Error(), "too many wrong tokens") {
		t.Errorf("a client is told: %v", err)
	}
	if status, _ := s.request("GET", "/", ""); status != 200 || s.commands() > 0 {
		t.Errorf("the page answers %d, and %d commands got through", status, s.commands())
	}
}

func TestEachAddressHasItsOwnGuessesAndGetsThemBack(t *testing.T) {
	l, now, tried := newGuessLimiter(limits{guessRate: 1, guessBurst: 2, guessers: 2}), time.Unix(1, 0), 0
	expect := func(from string, right bool, want ...bool) {
		t.Helper()
		for i, allowed := range want {
			tried++
			if l.allow(guesserOf(from), sha256.Sum256(fmt.Append(nil, tried)), right, now) != allowed {
				t.Errorf("try %d from %s: want allowed to be %v", i+1, from, allowed)
			}
		}
	}
	expect("192.0.2.1:1", false, true, true, false)
	expect("[::ffff:192.0.2.1]:2", true, false)
	expect("192.0.2.2:1", true, true, true, true)
	expect("[2001:db8::1]:1", false, true, true)
	expect("[2001:db8::2]:1", false, false)

	// There is room for no more addresses, so the rest share one allowance.
	expect("192.0.2.3:1", false, true)
	expect("192.0.2.4:1", false, true, false)
	if len(l.guessers) != 2 {
		t.Errorf("%d addresses are kept", len(l.guessers))
	}

	now = now.Add(time.Second)
	expect("192.0.2.1:1", false, true, false)
	now = now.Add(time.Second)
	expect("192.0.2.4:1", false, true, true, false)
}
