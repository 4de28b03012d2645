//go:build chromium

package main

import (
	"fmt"
	"image"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hearthgrid/sim"
)

// builtClient is where `make web` puts the browser client.
const builtClient = "../../bin/web"

// coverIsGone holds once the page has joined the town.
const coverIsGone = `document.getElementById("cover").hidden`

// More places in a page of 1280×720 on a new camp.
var (
	inspectorFoot = image.Rect(1060, 170, 1260, 190)
	screenTable   = image.Rect(300, 170, 950, 220)
	minimapEdge   = image.Rect(1141, 460, 1143, 560)
	farmField     = image.Rect(410, 480, 520, 560)

	// These are in an interface at 125%.
	largerPauseButton = image.Rect(862, 8, 914, 35)
	largerHomeButton  = image.Pt(56, 634)
)

func dark(r, g, b int) bool { return r+g+b < 0xa0 }

func earthen(r, g, b int) bool { return r > g && g > b && r < 0xa0 }

// otherSite serves an empty page from another origin on loopback.
func otherSite(t *testing.T) string {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<!DOCTYPE html><body>Another site")
	}))
	t.Cleanup(site.Close)
	return site.URL
}

func TestChromiumJoinsByALinkBuildsAndCarriesOnAfterARestart(t *testing.T) {
	const token = "open,sesame%"
	served := []string{"--paused", "--web", builtClient, "--token", token}
	s, b := startServer(t, append(served, "--seed", "7", "--size", "64")...), newTab(t)
	town := func() report {
		_, answer := s.ask("/v1/report?full=true", "", token)
		return parseReport(t, answer)
	}

	b.do(chromedp.Navigate(otherSite(t)))
	evaluate[bool](b, fmt.Sprintf("setTimeout(() => location.assign(%q)), true", s.url+"/#token="+token))
	b.awaitPage(coverIsGone)
	b.await("the paused camp shows", func() bool { return b.share(plot, grassy) > 0.8 && b.share(pauseButton, gold) > 0 })
	expectQuietDownload(b, s.url)

	b.clickAt(middle(homeButton))
	b.move(middle(plot))
	b.await("the server's preview shows", func() bool { return b.share(homeButton, gold) > 0.02 && b.share(cottageOn(plot), grassy) < 0.5 })
	b.clickAt(middle(plot))
	b.await("the server has the order", func() bool { return town().Sites == 1 })
	b.key(kb.Escape)
	lookAround(b)

	s.ask("/v1/step", `{"ticks": 2400}`, token)
	if !slices.ContainsFunc(town().Buildings, func(b sim.BuildingReport) bool {
		return b.Kind == "home" && b.X == 36 && b.Y == 34 && b.State == "built"
	}) {
		t.Fatalf("want a home at 36,34; got %+v", town().Buildings)
	}
	b.await("the roof is on", func() bool { return b.share(cottageOn(plot), roofed) > aRoof })
	d := newDisplay(t)
	d.open("play", "--connect", s.url, "--token", token)
	d.await("a native window shows the home", func() bool { return d.share(cottageOn(plot), roofed) > aRoof })
	d.check(d.game.Process.Signal(syscall.SIGTERM))
	d.check(d.game.Wait())

	path, err := s.stop(syscall.SIGTERM)
	d.check(err)
	if strings.Contains(s.complaints.String(), token) {
		t.Errorf("the server logged its token: %s", &s.complaints)
	}
	b.await("it says that it is cut off", func() bool { return b.share(pastBorder, warning) == 1 })
	s = startServer(t, append(served, path, "--listen", strings.TrimPrefix(s.url, "http://"))...)
	b.await("it is back", func() bool { return b.share(pastBorder, warning) == 0 })

	// Half as large at twice the ratio, the page has the same pixels. The map is as it was, and the interface is larger.
	b.do(chromedp.EmulateViewport(640, 360, chromedp.EmulateScale(2)))
	b.await("it follows the pixel ratio", func() bool {
		return b.share(largerPauseButton, gold) > 0.05 && b.share(cottageOn(plot), roofed) > aRoof
	})
	if size := evaluate[[2]int](b, `[document.querySelector("canvas").width, document.querySelector("canvas").height]`); size != [2]int{1280, 720} {
		t.Errorf("the canvas has %v pixels", size)
	}
	b.clickAt(largerHomeButton.Div(2))
	b.clickAt(middle(plot).Add(image.Pt(-192, 0)).Div(2))
	b.await("the new server has an order", func() bool {
		return slices.ContainsFunc(town().Buildings, func(b sim.BuildingReport) bool { return b.Kind == "home" && b.X == 30 && b.Y == 34 })
	})
	b.key(kb.Escape)
	b.do(chromedp.EmulateViewport(480, 270))
	b.await("a small page has bars of half the height", func() bool {
		return b.share(image.Rect(100, 0, 480, 16), dark) > 0.5 && b.share(image.Rect(100, 20, 150, 32), grassy) > 0.7 && b.share(image.Rect(0, 258, 480, 270), dark) > 0.5
	})

	b.do(chromedp.EmulateViewport(1280, 720))
	b.await("the minimap shows", func() bool { return b.share(minimapEdge, dark) > 0.9 })
	b.key("m")
	joinFromAnotherMachine(b, s, token)
}

// joinFromAnotherMachine opens a page that the browser does not trust, and so gives fewer of its features, by
// a link that has no token. It takes along the settings, in which the minimap is off.
func joinFromAnotherMachine(b *tab, s *server, token string) {
	b.t.Helper()
	target := must(url.Parse(s.url))
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.Out.Header.Del("Origin") // A server on loopback would refuse the name.
	}})
	defer proxy.Close()
	stored := evaluate[string](b, "JSON.stringify(localStorage)")
	b.do(chromedp.Navigate(strings.Replace(proxy.URL, "127.0.0.1", lanHost, 1)))
	b.awaitPage("!isSecureContext")
	b.awaitWords("This town needs a token")
	evaluate[bool](b, "Object.assign(localStorage, "+stored+"), true")
	b.do(chromedp.KeyEvent("guess" + kb.Enter))
	b.awaitWords("That is not this town's token")
	b.look("it asks for the token")
	b.do(chromedp.KeyEvent(token + kb.Enter))
	b.awaitPage(coverIsGone)
	b.await("it has kept the minimap off", func() bool { return b.share(pauseButton, gold) > 0.1 && b.share(minimapEdge, dark) < 0.1 })

	// One level out, the map is 1,024 pixels wide.
	b.turnWheel(image.Pt(640, 360))
	b.await("a notch of the wheel is one level of zoom", func() bool {
		return b.share(image.Rect(0, 400, 120, 410), beyond) == 1 && b.share(image.Rect(200, 400, 300, 410), beyond) == 0
	})
}

// expectQuietDownload checks how the client came: compressed, behind a progress bar, and with the token in no URL.
func expectQuietDownload(b *tab, server string) {
	b.t.Helper()
	shown := evaluate[[]float64](b, "progressShown")
	if !slices.Contains(shown, 1) || !slices.ContainsFunc(shown, func(share float64) bool { return share > 0 && share < 1 }) {
		b.t.Errorf("the progress bar showed %v", shown)
	}
	const program = `performance.getEntriesByName(new URL("hearthgrid.wasm", location))[0]`
	if ratio := evaluate[float64](b, program+".encodedBodySize / "+program+".decodedBodySize"); ratio > 0.5 {
		b.t.Errorf("the program came at %.2f of its size", ratio)
	}
	for _, used := range evaluate[[]string](b, `[location.href, ...performance.getEntriesByType("resource").map((entry) => entry.name)]`) {
		if !strings.HasPrefix(used, server) || strings.ContainsAny(used, "?#") {
			b.t.Errorf("the page used the URL %s", used)
		}
	}
}

// lookAround opens and closes the inspector of the site on the plot, a screen and an overlay.
func lookAround(b *tab) {
	b.t.Helper()
	b.await("no panel is open", func() bool {
		return b.share(inspectorFoot, dark) < 0.5 && b.share(screenTable, dark) < 0.5 && b.share(farmField, earthen) > 0.7
	})
	b.clickAt(middle(plot))
	b.await("the inspector shows", func() bool { return b.share(inspectorFoot, dark) > 0.5 })
	b.key(kb.Escape)
	b.key("i")
	b.await("a screen shows", func() bool { return b.share(screenTable, dark) > 0.7 })
	b.key(kb.Escape)
	for range 3 {
		b.key("o")
	}
	b.await("the overlay of jobs tints the farm", func() bool { return b.share(farmField, earthen) < 0.3 })
	b.key(kb.Escape)
	b.move(image.Pt(900, 100))
}

func TestChromiumWithoutWebGLIsToldSoAndOtherSitesGetNowhere(t *testing.T) {
	s, b := startServer(t, "--seed", "7", "--size", "64", "--paused", "--web", builtClient), newTab(t, chromedp.Flag("disable-3d-apis", true))
	// It gives an order with no preflight and one with, and returns whether it could subscribe.
	meddle := fmt.Sprintf(`(async (url) => {
		const order = { method: "POST", body: '{"do": "auto_place", "kind": "well"}', headers: { "Content-Type": "application/json" } };
		await Promise.allSettled(["no-cors", "cors"].map((mode) => fetch(url + "/v1/commands", { ...order, mode })));
		return new Promise((subscribed) => Object.assign(new WebSocket(url + "/v1/events"), { onmessage: () => subscribed(true), onclose: () => subscribed(false) }));
	})(%q)`, s.url)

	b.do(chromedp.Navigate(otherSite(t)))
	if subscribed := evaluate[bool](b, meddle); subscribed || s.report().Sites != 0 {
		t.Errorf("another site ordered %d sites, and subscribed is %v", s.report().Sites, subscribed)
	}

	b.do(chromedp.Navigate(s.url))
	b.awaitWords("The game needs WebGL 2")
	b.look("it says that it needs WebGL")
	if subscribed := evaluate[bool](b, meddle); !subscribed || s.report().Sites != 1 {
		t.Errorf("the server's own page ordered %d sites, and subscribed is %v", s.report().Sites, subscribed)
	}
}
