package fetch

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A pace spaces requests out evenly, and can be told to slow down.
type pace struct {
	// turn lets one request at a time wait for the limiter, so that a new rate
	// also holds for those already in line.
	turn    chan struct{}
	limiter *rate.Limiter

	mu     sync.Mutex
	slowed time.Time
}

// slowest is the rate below which slowing down stops.
const slowest = 1

func newPace(perSecond float64) *pace {
	limit := rate.Inf
	if perSecond > 0 {
		limit = min(limit, rate.Limit(perSecond))
	}
	return &pace{turn: make(chan struct{}, 1), limiter: rate.NewLimiter(limit, 1)}
}

func (p *pace) wait(ctx context.Context) error {
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
		return sleep(ctx, p.limiter.Reserve().Delay())
	case <-ctx.Done():
		return ctx.Err()
	}
}

// slow halves the rate because a request sent at that time was too fast. All
// the requests of one burst halve it once. It reports whether the rate changed.
func (p *pace) slow(sent time.Time) (perSecond float64, changed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	limit := p.limiter.Limit()
	if limit <= slowest || !sent.After(p.slowed) {
		return float64(limit), false
	}
	limit = max(slowest, min(limit/2, rate.Limit(Default.Rate)))
	p.limiter.SetLimit(limit)
	p.slowed = time.Now()
	return float64(limit), true
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
