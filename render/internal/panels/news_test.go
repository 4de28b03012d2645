package panels

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hearthgrid/sim/protocol"
)

func expectToasts(t *testing.T, toasts *Toasts, want ...string) {
	t.Helper()
	if !slices.EqualFunc(toasts.shown, want, func(shown toast, text string) bool { return shown.Text == text }) {
		t.Errorf("shows %v, want %q", toasts.shown, want)
	}
}

func TestOnlyNewsOfAHazardOrADeathWaitsOutAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var toasts Toasts
		pass := func(span time.Duration, paused bool) {
			time.Sleep(span)
			toasts.age(paused, false)
		}
		pass(0, false)
		toasts.Add(protocol.Notice{Text: "arrival", Located: true})
		toasts.Add(protocol.Notice{Text: "loss", Located: true, Bad: true, Death: true})
		toasts.Add(protocol.Refused(0, "no"))
		pass(time.Hour, true)
		expectToasts(t, &toasts, "loss")
		pass(toastLife+time.Second, false)
		expectToasts(t, &toasts, "loss")
		pass(toastLife, false)
		expectToasts(t, &toasts)
	})
}

func TestToastsOfAnAbandonedFutureGo(t *testing.T) {
	var toasts Toasts
	toasts.Add(protocol.Notice{Tick: 90, Text: "fire", Alarm: true})
	toasts.Say("This is the present now")
	toasts.ForgetAfter(50)
	expectToasts(t, &toasts, "This is the present now")
}

func TestOnlyTheLatestOfTheWeatherAndOfTheSeasonsShows(t *testing.T) {
	var toasts Toasts
	toasts.Add(protocol.Notice{Text: "A cold snap is coming in 2 days", Bad: true, Alarm: true})
	toasts.Say("Autumn has come: lay in food")
	toasts.Say("The drought has broken")
	toasts.Say("Winter has come")
	toasts.Say("The cold snap has begun, and will last a day")
	toasts.Say("The cold snap is over")
	expectToasts(t, &toasts, "The drought has broken", "Winter has come", "The cold snap is over")
}
