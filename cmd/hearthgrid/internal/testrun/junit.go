package testrun

import (
	"encoding/xml"
	"fmt"
	"time"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Time     string `xml:"time,attr"`
}

type junitFile struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr,omitempty"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    Cause  `xml:"type,attr"`
	Details string `xml:",chardata"`
}

// JUnit returns the results as JUnit XML. Each test is one case, with all its failures in
// one element, since many readers show only the first.
func (r Results) JUnit() ([]byte, error) {
	suite := junitSuite{junitCounts: junitCounts{Name: "hearthgrid", Tests: len(r.Tests)}}
	var total time.Duration
	for _, test := range r.Tests {
		c := junitCase{Name: test.name, Class: suite.Name, File: test.File, Time: seconds(test.duration)}
		if test.Outcome != Passed {
			first := test.Failures[0]
			problem := &junitProblem{Message: first.headline(test.File), Type: first.Cause, Details: test.details()}
			c.Line = first.Line
			if test.Outcome == Invalid {
				c.Error = problem
				suite.Errors++
			} else {
				c.Failure = problem
				suite.Failures++
			}
		}
		suite.Cases, total = append(suite.Cases, c), total+test.duration
	}
	suite.Time = seconds(total)
	text, err := xml.MarshalIndent(junitFile{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	return []byte(xml.Header + string(text) + "\n"), err
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }
