package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// Test is a scenario's game at tick 0 or as its save has it, and what its file expects of it.
type Test struct {
	Game         *sim.Game
	Expectations []Expectation    // by tick, and then in the order of the file
	Commands     []ExpectedAnswer // one for each [[command]], in the order in which the game gives them
}

// Expectation is an [[expect]]. This package does not check its condition.
type Expectation struct {
	Line int // of the condition
	Tick protocol.Tick
	That string
}

// ExpectedAnswer says whether a [[command]] ought to be obeyed.
type ExpectedAnswer struct {
	Line    int // of its verb
	Tick    protocol.Tick
	Do      protocol.Verb
	Refused bool
	Reason  string // a part of the reason for refusing it; empty if any will do
}

// expectation is an [[expect]] as it is written. A nil field was not given.
type expectation struct {
	Tick *protocol.Tick `toml:"tick"`
	That *string        `toml:"that"`
}

// refusal is the value of a command's "refused": true, false, or a part of the reason.
type refusal string

// UnmarshalText lets the decoder pass a boolean, as its text, as well as a string.
func (r *refusal) UnmarshalText(text []byte) error {
	*r = refusal(strings.TrimSpace(string(text)))
	if *r == "" {
		return errors.New("give true, or a part of the reason")
	}
	return nil
}

// LoadTest is Load, and also returns what the file expects.
func LoadTest(path string, options Options) (*Test, error) {
	text, err := readFile(path)
	if err != nil {
		return nil, err
	}
	s, err := start(path, text, options)
	if err != nil {
		return nil, err
	}
	expectations, err := s.expectations()
	if err != nil {
		return nil, err
	}
	return &Test{Game: s.game, Expectations: expectations, Commands: s.answers()}, nil
}

func (s *started) expectations() (list []Expectation, err error) {
	r, lines := &reader{file: s.file}, s.file.Lines("expect", "that")
	for i, e := range s.doc.Expectations {
		path := fmt.Sprint("expect.", i)
		tick, that := required(r, path, "tick", e.Tick), required(r, path, "that", e.That)
		if tick < 0 {
			r.fail(path+".tick", fmt.Errorf("tick is %d; it must be 0 or more", tick))
		} else if first := s.game.Tick(); tick < first {
			r.fail(path+".tick", fmt.Errorf("tick is %d, but the save is at tick %d already; ticks count from the start of the game", tick, first))
		}
		list = append(list, Expectation{Line: lines[i], Tick: tick, That: strings.TrimSpace(that)})
	}
	slices.SortStableFunc(list, func(a, b Expectation) int { return cmp.Compare(a.Tick, b.Tick) })
	return list, r.err
}

func (s *started) answers() (list []ExpectedAnswer) {
	lines := s.file.Lines("command", "do")
	for i, c := range s.commands {
		answer := ExpectedAnswer{Line: lines[i], Tick: c.Tick, Do: c.Command.Do}
		if refused := s.doc.Commands[i].refused; refused != nil && *refused != "false" {
			answer.Refused = true
			if *refused != "true" {
				answer.Reason = string(*refused)
			}
		}
		list = append(list, answer)
	}
	slices.SortStableFunc(list, func(a, b ExpectedAnswer) int { return cmp.Compare(a.Tick, b.Tick) })
	return list
}
