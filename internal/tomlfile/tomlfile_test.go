package tomlfile

import (
	"strings"
	"testing"
)

type (
	label string
	entry struct {
		Span  int32            `toml:"span"`
		Level uint8            `toml:"level"`
		Shape label            `toml:"shape"`
		Cost  map[string]int32 `toml:"cost"`
	}
	document struct {
		On      *bool            `toml:"on"`
		Names   *[]string        `toml:"names"`
		One     entry            `toml:"one"`
		Entries []entry          `toml:"entry"`
		Needs   map[string]entry `toml:"needs"`
	}
)

func TestAMistakeIsWordedFromTheKeyAndItsField(t *testing.T) {
	for text, want := range map[string]string{
		"on = 1":              "f:1: on must be true or false (found: integer)",
		"[on]":                "f:1: on must be true or false (found: table)",
		"\non.off = true":     "f:2: on must be true or false (found: table)",
		"names = 'a'":         "f:1: names must be a list (found: string)",
		"names = ['a',\n2]":   "f:2: names must be text in quotes (found: integer)",
		"one = 3":             "f:1: one must be a table (found: integer)",
		"\n[[one]]":           "f:2: one must be a table (found: array of tables)",
		"[one]\nshape = 3":    "f:2: one.shape must be text in quotes (found: integer)",
		"[one]\n\nspan = [1]": "f:3: one.span must be a whole number (found: array)",
		"[one]\ncost = 3":     "f:2: one.cost must be a table, such as { food = 50 } (found: integer)",
		"[one]\ncost = { 'a.b' = 1, wood = 1.5 }":  "f:2: one.cost.wood must be a whole number (found: float)",
		"[entry]\nspan = 1_000\nlevel = 256":       "f:3: entry.level is far out of range",
		"[[entry]]\n[[entry]]\nlevel = -1":         "f:3: entry.level is far out of range",
		"one.span = 99999999999999999999":          "f:1: one.span is far out of range",
		"entry = [{},\n{ SPAN = 2026-01-02 }]":     "f:2: entry.SPAN must be a whole number (found: date)",
		"[needs.warmth]\nspan = '7'":               "f:2: needs.warmth.span must be a whole number (found: string)",
		"[needs]\nwarmth = 7":                      "f:2: needs.warmth must be a table (found: integer)",
		"[needs.warmth]\nspam = 7":                 `f:2: unknown key "spam"; did you mean "span"?`,
		"[unknown]\na = 1\n[one]\nspan = true":     "f:4: one.span must be a whole number (found: boolean)",
		"[one]\nspan = 0x10\nspan = 2":             "f:3: span: key span is already defined",
		"[one]\nspan = 1\n[needs.a]\nshape = oops": "f:4: ",
	} {
		if _, err := Decode("f", []byte(text), &document{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}
