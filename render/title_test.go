package render

import "testing"

func TestTheTitleHasTheTownsNameAsText(t *testing.T) {
	for town, want := range map[string]string{"": "Hearthgrid", "%s <b>東京": "%s <b>東京 - Hearthgrid", "a\x00b\n": "ab - Hearthgrid"} {
		if got := windowTitle(town); got != want {
			t.Errorf("%q gives %q, want %q", town, got, want)
		}
	}
}
