package webpage

import (
	"encoding/base64"
	"syscall/js"
)

// page is the object that page/main.js offers. Its methods are described there.
func page() js.Value { return js.Global().Get("hearthgridPage") }

// await waits for a promise that is never rejected.
func await(promise js.Value) js.Value {
	result := make(chan js.Value, 1)
	then := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result <- args[0]
		return nil
	})
	defer then.Release()
	promise.Call("then", then)
	return <-result
}

// ServerURL returns the URL of the server that the page came from.
func ServerURL() string { return page().Get("serverURL").String() }

// Token returns the token that came with the link or was typed in this tab, or "".
func Token() string { return page().Get("token").String() }

// AskForToken says why a token is needed, and waits until Token has the player's answer.
func AskForToken(why string) { await(page().Call("askForToken", why)) }

// ShowGame takes the loading screen away.
func ShowGame() { page().Call("showGame") }

// ShowFailure covers the game with a message, and offers to load the page again.
func ShowFailure(message string) { page().Call("showFailure", message) }

// AskForText waits for the player to paste some text. It returns "" if they do not.
func AskForText() string { return await(page().Call("askForText")).String() }

// OfferText shows some text, and waits to report whether the player copied it.
func OfferText(text string) (copied bool) { return await(page().Call("offerText", text)).Bool() }

// DownloadPicture hands a PNG file to the browser's downloads.
func DownloadPicture(name string, png []byte) {
	data := js.Global().Get("Uint8Array").New(len(png))
	js.CopyBytesToJS(data, png)
	page().Call("downloadPicture", name, data)
}

// SetTitle names the tab.
func SetTitle(title string) { js.Global().Get("document").Set("title", title) }

// SetIcon gives the tab a PNG file as its icon.
func SetIcon(png []byte) {
	js.Global().Get("document").Call("getElementById", "icon").Set("href", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(png))
}

// PixelRatio returns how many of the screen's pixels there are to one of the page's just now.
func PixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }
