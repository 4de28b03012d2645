package words

import (
	"math"
	"testing"
)

func TestNumbersHaveCommasFromAThousandOn(t *testing.T) {
	for n, want := range map[int64]string{
		0: "0", 999: "999", -999: "-999", 1150: "1,150", -100_999: "-100,999", math.MinInt64: "-9,223,372,036,854,775,808",
	} {
		if got := Number(n); got != want {
			t.Errorf("%d reads %q, want %q", n, got, want)
		}
	}
}

func TestAnyTextCanBeCapitalised(t *testing.T) {
	for text, want := range map[string]string{"": "", "no room": "No room", "éclairs are short": "Éclairs are short", "“x” is taken": "“x” is taken"} {
		if got := Capitalised(text); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}
