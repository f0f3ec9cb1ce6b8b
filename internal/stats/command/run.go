package command

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// ErrInternal marks a failure that neither the command nor the store explains.
var ErrInternal = errors.New("internal error")

// Run computes the command's result. Pins, if any, say exactly which snapshots
// are meant, in place of the command's dataset and time.
//
// With nothing to measure the result is nil, so that no zero can be taken for a
// figure; see [Answered]. Beside an error, compare still gives a refusal and
// list the snapshots that could be read: the envelope then has its command.
func (c *Command) Run(ctx context.Context, s *store.Store, pins ...store.Pin) (e result.Envelope[any], err error) {
	q := measure.Query{Method: c.Method, Narrowing: c.question.Narrowing}
	if len(pins) == 0 {
		q.Filter, err = c.Filter(s)
	} else {
		q.Filter, err = c.days()
		q.Pins, q.AsOf = pins, time.Time{}
	}
	if err != nil {
		return e, err
	}
	q.Products = measure.ProductsMeant(s, q.Filter, c.Reads())
	switch m, _ := measurement(c.Name); c.Name {
	case "compare":
		question := c.question
		question.Product, question.Date, question.Method = q.Products[0], c.date, c.Method
		e, err = untyped(measure.Compare(ctx, s, q.Filter, question))
	case "list":
		judged, unreadable := s.List(c.withinDataset(s, q.Filter))
		e, err = untyped(measure.Held(judged), unreadable)
	case "diff":
		e, err = measured(untyped(measure.Diff(ctx, s, q, c.date, c.since)))
	default:
		e, err = measured(m.Run(ctx, s, q, c.measure))
	}
	if is[*measure.AmbiguousError](err) { // a fault of the question, so not even a refusal is shown
		return result.Envelope[any]{}, err
	}
	if err == nil || e.Result != nil {
		e.Command = c.Words()
		e.Translate(c.question.Language)
	}
	if err != nil && ctx.Err() == nil && !is[*store.DamagedError](err) && !is[*store.DiskError](err) && !is[*store.NewerError](err) {
		err = fmt.Errorf("%w: %w", ErrInternal, err)
	}
	return e, err
}

// withinDataset narrows a filter of pins to the command's dataset, if that has them
// all. One measurement may be in several datasets, and its pin selects it in each.
func (c *Command) withinDataset(s *store.Store, pinned store.Filter) store.Filter {
	f, err := c.Filter(s)
	if f.Pins, f.AsOf = pinned.Pins, pinned.AsOf; err == nil && len(f.Pins) > 0 {
		if held, _ := s.Snapshots(f); len(held) >= len(f.Pins) { // the listing reports damage
			return f
		}
	}
	return pinned
}

// Answered reports whether a result has figures, and is not a refusal.
func Answered(e result.Envelope[any]) bool {
	switch r := e.Result.(type) {
	case evidence.Verdict:
		return r.Refusal == nil
	case stats.Trends:
		return r.Measured()
	case gaps.Result:
		if r.Backtest {
			return slices.ContainsFunc(r.Products, func(p gaps.Product) bool { return p.TrackRecord.Clear.N+p.TrackRecord.Unclear.N > 0 })
		}
		return len(r.Gaps) > 0
	}
	return e.Result != nil
}

func untyped[T any](e result.Envelope[T], err error) (result.Envelope[any], error) {
	return result.Envelope[any]{Header: e.Header, Result: e.Result}, err
}

// measured drops a result that rests on nothing.
func measured(e result.Envelope[any], err error) (result.Envelope[any], error) {
	list, _ := e.Result.(measure.PriceList) // the totals may show what no lot does
	if err != nil || e.Sample.N == 0 && len(list.Prices) == 0 {
		e.Result = nil
	}
	return e, err
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
