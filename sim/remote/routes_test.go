package remote

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

const well = `{"do": "place", "kind": "well", "x": 1, "y": 2}`

func TestCommandsApplyAtOnceOrSayWhyNot(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{FormatVersion: 7})
	s.expect(200, `{"tick":1}`, "POST", stepPath, "")
	s.expect(200, `{"tick":1}`, "POST", commandsPath, well)
	s.expect(422, `{"reason":"overlaps the well at 1,2"}`, "POST", commandsPath, well)
	s.expect(200, `{"tick":2}`, "POST", stepPath, "{}")

	var short, full sim.Report
	s.withGame(func(g *sim.Game) { short, full = g.Report(), g.FullReport() })
	short.FormatVersion, full.FormatVersion = 7, 7
	for query, want := range map[string]sim.Report{"": short, "?full=false": short, "?full=true": full, "?full=TRUE": full} {
		got := dataOf[sim.Report](message{Data: []byte(second(s.request("GET", reportPath+query, "")))})
		if d := cmp.Diff(want, got); d != "" || len(got.Rejected) != 1 {
			t.Errorf("%q: %s", query, d)
		}
	}
}

func TestAStepOfManyTicksIsThoseTicksAndThenAPause(t *testing.T) {
	s, alone := serve(t, parse(meadow(8)), ServerOptions{}), parse(meadow(8))
	s.expect(200, `{"tick":500}`, "POST", stepPath, `{"ticks": 500}`)
	s.expect(200, `{"tick":502}`, "POST", stepPath, "\ufeff"+`{"Ticks": 2.0}`)
	for range 502 {
		alone.Step()
	}
	s.expect(200, alone.Hash(), "GET", reportPath, "")
}

func TestSpeedAndPause(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	c := s.join()
	c.SetSpeed(protocol.Faster)
	await(t, "it runs", func() bool { return c.Snapshot().Tick > 30 && c.Snapshot().Pace.Speed == protocol.Faster })
	_, paused := s.request("POST", speedPath, `{"speed": 0}`)
	await(t, "the client sees the pause", func() bool { return c.Snapshot().Pace.Speed == protocol.Paused })
	at := c.Snapshot().Tick
	if paused != fmt.Sprintf("{\"tick\":%d}\n", at) {
		t.Errorf("paused with %s at tick %d", paused, at)
	}
	c.Step()
	await(t, "it steps", func() bool { return c.Snapshot().Tick == at+1 })
}

func TestACommandReadsAsPeopleTypeIt(t *testing.T) {
	for _, body := range []string{
		"\ufeff" + well + "\r\n",
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(well)),
		`{"Do": "Place", "KIND": " WELL", "X": 1.0, "Y": 2e0, "facing": null}`,
	} {
		s := serve(t, parse(meadow(8)), ServerOptions{})
		s.expect(200, "tick", "POST", commandsPath, body, "Content-Type", "Application/JSON; charset=utf-8")
		s.expect(422, "overlaps the well at 1,2", "POST", commandsPath, well)
	}
}

func TestAMalformedRequestChangesNothing(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	_, before := s.request("GET", reportPath+"?full=true", "")
	for body, words := range map[string]string{
		``:                        "one JSON object",
		`null`:                    "one JSON object",
		`[` + well + `]`:          "one JSON object",
		`{}`:                      "do is missing",
		well + well:               "not JSON at byte 47",
		well[:20]:                 "cut short",
		`{'do': 'undo'}`:          "not JSON at byte 1",
		"{\"do\": \"\xff\"}":      "invalid UTF-8",
		`{"do": "plce"}`:          `did you mean \"place\"`,
		`{"do": 3}`:               "do must be a string",
		`{"do": "undo", "x": 1}`:  "undo takes no x",
		`{"do": "undo", "kin":1}`: `did you mean \"kind\"`,

		`{"do": "undo", "tick": 5}`:                             "takes no tick",
		`{"do": "undo", "do": "undo"}`:                          "do is given twice",
		`{"do": "undo", "DO": "undo"}`:                          "is given twice",
		`{"do": "place", "kind": "well", "x": 1}`:               "y is missing",
		`{"do": "place", "kind": "wel", "x": 1, "y": 1}`:        `did you mean \"well\"`,
		`{"do": "place", "kind": "well", "x": "1", "y": 1}`:     "x must be a whole number",
		`{"do": "place", "kind": "well", "x": 1.5, "y": 1}`:     "x must be a whole number",
		`{"do": "bulldoze", "x": 4294967297, "y": 1}`:           "x must be a whole number of up to 32 bits",
		`{"do": "set_active", "x": 1, "y": 1, "active": "yes"}`: "active must be true or false",
		`{"do": ` + strings.Repeat("[", 60_000):                 "",
	} {
		s.expect(400, words, "POST", commandsPath, body)
	}
	for body, words := range map[string]string{`{}`: "speed is missing", `{"speed": -2}`: "from 0 to 1000", `{"speed": 1001}`: "from 0", `{"speed": 0.5}`: "whole number"} {
		s.expect(400, words, "POST", speedPath, body)
	}
	for body, words := range map[string]string{
		`{"tick": 5}`: `did you mean \"ticks\"`, `{"ticks": 0}`: "from 1 to 72000", `{"ticks": -1}`: "from 1", `{"ticks": 72001}`: "from 1 to 72000",
		`{"ticks": 1.5}`: "whole number", `{"ticks": "5"}`: "whole number",
	} {
		s.expect(400, words, "POST", stepPath, body)
	}
	for body, words := range map[string]string{`{}`: "on is missing", `{"on": 1}`: "true or false", `{"off": true}`: "unknown key"} {
		s.expect(400, words, "POST", mayorPath, body)
	}
	s.expect(400, "true or false", "GET", reportPath+"?full=perhaps", "")
	s.expect(404, commandsPath, "GET", "/v1/../go.mod", "")
	s.expect(405, "only POST", "GET", commandsPath, well)
	s.expect(426, "WebSocket", "GET", eventsPath, "")
	if _, after := s.request("GET", reportPath+"?full=true", ""); after != before || s.commands() > 0 {
		t.Errorf("the report went from %s to %s", before, after)
	}
}

func TestAMalformedWatchIsRefusedAndTheStreamGoesOn(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	s.order(well)
	c := s.subscribe(nil)
	for text, words := range map[string]string{
		`hello`:                      "one JSON object",
		`{"type": "Place"}`:          "sends only Watch",
		`{"type": "Watch"}`:          "data: it must be one JSON object",
		watchOf(`"aera": {}`):        `did you mean \"area\"`,
		watchOf(`"overlay": "powr"`): `did you mean \"power\"`,
		watchOf(`"person": -1`):      "person must be a whole number from 0",

		watchOf(`"area": {"width": 513, "height": 512}`):                   "the limit is 262144",
		watchOf(`"wide": {"x": -2147483648, "width": 2147483647}`):         "wide: x and y must be within",
		watchOf(`"order": {"do": "place", "kind": "hut", "x": 1, "y": 1}`): "order: unknown kind",
	} {
		c.send(text)
		if m := c.until("Refused"); !strings.Contains(string(m.Data), words) {
			t.Errorf("%s: %s; want %q", text, m.Data, words)
		}
	}
	c.send(watchOf(`"area": {"width": 8, "height": 8}`))
	if m := c.until("BuildingsChanged"); !strings.Contains(string(m.Data), `"kind":"well"`) {
		t.Error(string(m.Data))
	}
}

func watchOf(fields string) string { return `{"type": "Watch", "data": {` + fields + `}}` }

func TestAWebPageGetsNowhere(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{})
	port := s.address()[strings.LastIndex(s.address(), ":"):]
	for _, headers := range [][]string{
		{"Origin", "https://example.com"}, {"Origin", "null"}, {"Origin", "http://localhost:3000"}, {"Sec-Fetch-Site", "cross-site"},
		{"Host", "example.com" + port, "Origin", "http://example.com" + port}, {"Host", "localhost.example.com" + port}, {"Host", "0.0.0.0" + port},
	} {
		for path, route := range routes {
			s.expect(403, "", route.method, path, well, append(headers, "Upgrade", "websocket")...)
		}
	}
	for _, kind := range []string{"", "text/plain", "application/x-www-form-urlencoded", "text/plain; application/json"} {
		for _, path := range []string{commandsPath, speedPath, stepPath, mayorPath} {
			s.expect(415, "application/json", "POST", path, well, "Content-Type", kind)
		}
	}
	s.expect(405, "", "OPTIONS", commandsPath, "")
	if s.commands() > 0 {
		t.Error("a command got through")
	}
	s.expect(200, "hash", "GET", reportPath, "", "Host", "LOCALHOST"+port, "Sec-Fetch-Site", "none")
	s.subscribe(&websocket.DialOptions{HTTPHeader: http.Header{"Origin": {s.URL()}}}).until("WorldSnapshot")
}

func TestOtherAddressesNeedATokenAndEveryRouteAsksForIt(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		if _, err := Listen(ServerOptions{Address: address}); !errors.Is(err, ErrNeedsToken) {
			t.Errorf("%s: %v", address, err)
		}
	}
	const token = "open-sesame"
	if _, err := Listen(ServerOptions{Address: "0", Token: token + "\n"}); err == nil || strings.Contains(err.Error(), token) {
		t.Errorf("a token that no header can hold: %v", err)
	}
	s := serve(t, parse(meadow(8)), ServerOptions{Address: ":0", Token: token})
	for path, route := range routes {
		for _, given := range []string{"", token, "Bearer ", "Bearer open", "Bearer " + token + "!", "Bearer OPEN-SESAME", "Basic " + token} {
			s.expect(401, "token", route.method, path+"?token="+token, well, "Authorization", given, "Upgrade", "websocket")
		}
	}
	s.expect(403, "web pages", "POST", commandsPath, well, "Authorization", "Bearer "+token, "Origin", "https://example.com")
	s.expect(200, "tick", "POST", commandsPath, well, "Authorization", "bearer "+token, "Host", "town.example")

	if _, err := Connect(t.Context(), ClientOptions{URL: s.URL(), Token: "guess"}); !errors.Is(err, ErrUnauthorised) {
		t.Errorf("with the wrong token: %v", err)
	}
	for _, url := range []string{s.URL() + "?token=" + token, "http://:" + token + "@" + s.address(), "http://" + token + ":x"} {
		if _, err := Connect(t.Context(), ClientOptions{URL: url}); err == nil || strings.Contains(err.Error(), token) {
			t.Errorf("with the token in the URL: %v", err)
		}
	}
	c := must(Connect(t.Context(), ClientOptions{URL: s.URL(), Token: token}))
	defer c.Close()
	c.Send(protocol.Command{Do: protocol.Undo})
	await(t, "the order is taken", func() bool { return s.commands() == 2 })
}
