package balance

import "iter"

// inOrder plays games, so many at a time, and yields each result as soon as those before it are done.
// If the loop is left early, the games that have begun are played out and no others are.
func inOrder[Game, Result any](games []Game, atOnce int, play func(Game) (Result, error)) iter.Seq2[Result, error] {
	type ended struct {
		result Result
		err    error
	}
	return func(yield func(Result, error) bool) {
		results, turns, left := make([]chan ended, len(games)), make(chan struct{}, atOnce), make(chan struct{})
		defer close(left)
		for i := range results {
			results[i] = make(chan ended, 1)
		}
		go func() {
			for i, game := range games {
				select {
				case turns <- struct{}{}:
				case <-left:
					return
				}
				go func() {
					result, err := play(game)
					results[i] <- ended{result, err}
					<-turns
				}()
			}
		}()
		for _, coming := range results {
			if e := <-coming; !yield(e.result, e.err) {
				return
			}
		}
	}
}
