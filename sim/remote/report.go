package remote

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"hearthgrid/sim"
)

// reportRest is how many times as long as a report held the game the next one waits.
const reportRest = 4

// reporter spaces reports out. The hash takes the whole state, so in a large town a
// client that asked all the time would leave none for ticks.
type reporter struct {
	seats  chan struct{} // one for each report in memory
	turn   sync.Mutex
	rested time.Time
}

func (s *Server) report(w http.ResponseWriter, r *http.Request) *refusal {
	sumUp := (*sim.Game).Report
	if query := r.URL.Query(); query.Has("full") {
		full, err := strconv.ParseBool(strings.ToLower(query.Get("full")))
		if err != nil {
			return refuse(http.StatusBadRequest, "full must be true or false")
		} else if full {
			sumUp = (*sim.Game).FullReport
		}
	}
	select {
	case s.reports.seats <- struct{}{}:
		defer func() { <-s.reports.seats }()
	case <-time.After(s.limits.request):
		return refuse(http.StatusServiceUnavailable, "%d reports are under way, which is the limit", s.limits.reports)
	case <-r.Context().Done():
		return nil
	}
	report, no := s.takeReport(sumUp)
	if no == nil {
		answer(w, http.StatusOK, &report)
	}
	return no
}

func (s *Server) takeReport(sumUp func(*sim.Game) sim.Report) (report sim.Report, no *refusal) {
	s.reports.turn.Lock()
	defer s.reports.turn.Unlock()
	time.Sleep(time.Until(s.reports.rested))
	no = s.do(func(g *sim.Game) *refusal {
		began := time.Now()
		report = sumUp(g)
		s.reports.rested = time.Now().Add(time.Since(began) * reportRest)
		return nil
	})
	report.FormatVersion = s.format
	return report, no
}
