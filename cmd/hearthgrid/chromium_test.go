//go:build chromium

package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// pageProbes runs before each page's own scripts. It has a frame drawn only when the test asks for one,
// as drawing in software would otherwise take all of a machine. It also notes what the progress bar shows.
const pageProbes = `{
	const painted = () => new Promise(realRequest), realRequest = requestAnimationFrame.bind(window), waiting = [];
	window.requestAnimationFrame = (draw) => waiting.push(draw);
	window.nextFrame = async () => {
		await painted();
		waiting.splice(0).forEach((draw) => draw());
		await painted();
		return true;
	};
	window.progressShown = [];
	new MutationObserver(() => progressShown.push(document.getElementById("progress").position))
		.observe(document, { subtree: true, attributeFilter: ["value"] });
}`

// lanHost is a name for loopback that Chromium trusts no more than it would another machine.
const lanHost = "town.test"

// tab is a page in a headless Chromium of its own.
type tab struct {
	t    *testing.T
	ctx  context.Context
	seen image.Image // the last screenshot
}

func newTab(t *testing.T, flags ...chromedp.ExecAllocatorOption) *tab {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags, []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu-compositing", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+lanHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), // It has no business with any other host.
	})
	allocator, quit := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	b := &tab{t: t, ctx: ctx}
	b.do(chromedp.EmulateViewport(1280, 720))
	must(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: pageProbes}))
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// evaluate returns the value of a JavaScript expression, or of the promise that it gives.
func evaluate[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// awaitPage waits until a JavaScript condition holds, in this page or one that replaces it.
func (b *tab) awaitPage(condition string) {
	b.t.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](condition))
		if holds {
			return
		} else if time.Now().After(end) {
			b.t.Fatalf("gave up waiting until %s (%v); the page says %q", condition, err, evaluate[string](b, "document.body.innerText"))
		}
	}
}

func (b *tab) awaitWords(words string) {
	b.t.Helper()
	b.awaitPage(fmt.Sprintf("document.body.innerText.includes(%q)", words))
}

func (b *tab) frame() { evaluate[bool](b, "nextFrame()") }

// await draws frames until one is as wanted.
func (b *tab) await(what string, so func() bool) {
	b.t.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		b.frame()
		b.look(what)
		if so() {
			return
		} else if time.Now().After(end) {
			b.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// look takes a screenshot, and keeps it under a name if HEARTHGRID_SCREENSHOTS names a folder.
func (b *tab) look(name string) {
	encoded := must(chromedp.Call(b.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)})).Data
	b.seen = must(png.Decode(bytes.NewReader(encoded)))
	if folder := os.Getenv("HEARTHGRID_SCREENSHOTS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name+".png"), encoded, 0o644); err != nil {
			b.t.Fatal(err)
		}
	}
}

// share returns how much of an area of the last screenshot has a kind of colour.
func (b *tab) share(area image.Rectangle, is func(r, g, b int) bool) float64 {
	found := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if red, green, blue, _ := b.seen.At(x, y).RGBA(); is(int(red>>8), int(green>>8), int(blue>>8)) {
				found++
			}
		}
	}
	return float64(found) / float64(area.Dx()*area.Dy())
}

func (b *tab) move(at image.Point) {
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, float64(at.X), float64(at.Y)))
	b.frame()
}

func (b *tab) clickAt(at image.Point) {
	b.move(at)
	b.do(chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
	b.frame()
}

func (b *tab) key(key string) {
	b.do(chromedp.KeyEvent(key))
	b.frame()
}

// turnWheel turns it by a notch towards the player, as most systems report that.
func (b *tab) turnWheel(at image.Point) {
	// Chromium insists on both deltas, and the library leaves out one that is zero.
	notch := func(p *input.DispatchMouseEventParams) { p.DeltaX, p.DeltaY = 0.001, 120 }
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, float64(at.X), float64(at.Y), notch))
}
