package sound

import (
	"math"
	"slices"
	"testing"
)

func TestEveryAmbienceIsAudibleQuietAndLoopsWithoutASeam(t *testing.T) {
	for a := range ambienceCount {
		samples := renderAmbience(a)
		var power, steepest float64
		for i, sample := range samples[1:] {
			power, steepest = power+float64(sample*sample), max(steepest, math.Abs(float64(sample-samples[i])))
		}
		peak, mean := max(slices.Max(samples), -slices.Min(samples)), math.Sqrt(power/float64(len(samples)))
		if peak < 0.015 || peak > 0.35 || mean > 0.03 {
			t.Errorf("ambience %d peaks at %.3f, with a mean of %.3f", a, peak, mean)
		}
		if seam := math.Abs(float64(samples[0] - samples[len(samples)-1])); seam > steepest {
			t.Errorf("ambience %d jumps by %.3f as it loops, and otherwise by at most %.3f", a, seam, steepest)
		}
	}
}
