package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilSignal ends when it is time to save and stop. A second signal ends the program at once.
func untilSignal() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	interrupted, forget := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(interrupted, forget)
	return interrupted, forget
}
