package economy

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// application is someone's wish to take a job, or to leave their own if job is zero.
type application struct {
	p    world.Person
	job  world.Place
	rank rank
	way  nav.Cost // from their home
}

// hiringRounds bounds the work of one town step. In the last round, whoever has lost a job to someone
// nearer takes the best that is left.
const hiringRounds = 4

func (e *Systems) apply(a *applicant, job world.Place) application {
	if job == 0 {
		return application{p: a.p, rank: ranks} // Those who leave go first, so that their jobs are open to the rest.
	}
	return application{p: a.p, job: job, rank: e.rankOf(job, len(e.w.Jobs.At(job)) == 0), way: e.w.Distance(a.commute, job)}
}

// settleApplications gives the jobs of the highest rank first, each to whoever lives nearest. Someone
// whose job has gone meanwhile applies for another in the next round.
func (e *Systems) settleApplications() {
	waiting := e.applications[:0]
	for wish := range e.hiring.Intents() {
		waiting = append(waiting, *wish)
	}
	e.applications = waiting
	for round := 1; len(waiting) > 0; round++ {
		slices.SortFunc(waiting, func(a, b application) int {
			return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(a.way, b.way), cmp.Compare(a.p, b.p))
		})
		next := waiting[:0]
		for _, wish := range waiting {
			var a applicant
			e.loadApplicant(&a, wish.p)
			switch better, why := e.review(&a); {
			case better != 0 && (better == wish.job || round == hiringRounds):
				e.hire(&a, better)
			case better != 0:
				next = append(next, e.apply(&a, better))
			case why != protocol.OK:
				e.resign(&a, why)
			}
		}
		waiting = next
	}
}
