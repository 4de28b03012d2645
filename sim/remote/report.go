//go:build !js

package remote

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"hearthgrid/sim"
)

// reportDelayFactor sets the wait between reports: this many times as long as the last report
// blocked the game.
const reportDelayFactor = 4

// reportThrottle spaces reports out. A report hashes the whole state, so in a large town a client
// that asked continually would leave no time for ticks.
type reportThrottle struct {
	slots     chan struct{} // a semaphore that bounds the reports held in memory
	mutex     sync.Mutex
	notBefore time.Time
}

func (s *Server) report(w http.ResponseWriter, r *http.Request) *refusal {
	makeReport := (*sim.Game).Report
	if query := r.URL.Query(); query.Has("full") {
		full, err := strconv.ParseBool(strings.ToLower(query.Get("full")))
		if err != nil {
			return refuse(http.StatusBadRequest, "full must be true or false")
		} else if full {
			makeReport = (*sim.Game).FullReport
		}
	}
	select {
	case s.reports.slots <- struct{}{}:
		defer func() { <-s.reports.slots }()
	case <-time.After(s.limits.requestTimeout):
		return refuse(http.StatusServiceUnavailable, "%d reports are under way, which is the limit", s.limits.reports)
	case <-r.Context().Done():
		return nil
	}
	report, refused := s.takeReport(makeReport)
	if refused == nil {
		writeJSON(w, http.StatusOK, &report)
	}
	return refused
}

func (s *Server) takeReport(makeReport func(*sim.Game) sim.Report) (report sim.Report, refused *refusal) {
	s.reports.mutex.Lock()
	defer s.reports.mutex.Unlock()
	time.Sleep(time.Until(s.reports.notBefore))
	refused = s.do(func(g *sim.Game) *refusal {
		began := time.Now()
		report = makeReport(g)
		s.reports.notBefore = time.Now().Add(time.Since(began) * reportDelayFactor)
		return nil
	})
	report.FormatVersion = s.format
	return report, refused
}
