package fetch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
)

// conditions are the fields that a query can be narrowed by, the widest first.
var (
	conditions     = [...]feed.Field{feed.MarketCode, feed.HouseCode, feed.ClassCode, feed.ProductCode, feed.VarietyCode}
	conditionNames = [len(conditions)]string{"market", "house", "class", "product", "variety"}
)

// A query selects a day, or a part of it.
type query struct {
	date  lots.Date
	codes [len(conditions)]string // "" for any
}

// queries returns the queries that together make up a day.
func (c *Client) queries(date lots.Date) []query {
	if c.options.Feed == lots.Realtime {
		return []query{{date: date}}
	}
	var queries []query
	for _, m := range naming.Roster() {
		queries = append(queries, query{date, [len(conditions)]string{m.Code}})
	}
	return queries
}

// A request is for one page of a query.
type request struct {
	query
	number, size int
}

func (r request) String() string {
	s := fmt.Sprintf("page %d", r.number)
	for i, code := range r.codes {
		if code != "" {
			s += fmt.Sprintf(" of %s %.20s", conditionNames[i], code)
		}
	}
	return s
}

// A page is a successful reply.
type page struct {
	feed.Page
	replay string // the value of feed.ReplayHeader
}

const (
	// lockRetries are allowed on top when the feed says "too fast", so that the
	// backoff outlasts the minute for which it may lock a key.
	lockRetries = 3
	longestWait = 2 * time.Minute
)

// get asks for a page until it comes, or fails for good.
func (c *Client) get(ctx context.Context, r request) (page, error) {
	waits := &backoff.ExponentialBackOff{InitialInterval: c.options.Backoff, RandomizationFactor: 0.25, Multiplier: 2, MaxInterval: longestWait}
	for try := 1; ; try++ {
		if err := c.pace.wait(ctx); err != nil {
			return page{}, err
		}
		sent := time.Now()
		p, retryAfter, err := c.send(ctx, r)
		if err == nil || ctx.Err() != nil {
			c.keyWorks.CompareAndSwap(false, err == nil)
			return p, ctx.Err()
		}
		retries := c.options.Retries
		switch code := codeOf(err); {
		case isFinal(code) && !c.mayBeStray(err), errors.Is(err, errTooLarge):
			retries = 0
		case code == feed.TooFast:
			retries += lockRetries
			if perSecond, changed := c.pace.slow(sent); changed {
				c.tell.notice("the feed's per-second limit was reached; slowing to %.2g requests a second", perSecond)
			}
		}
		if try > retries {
			return page{}, &requestError{request: r, tries: try, err: c.key.scrub(err), unreached: isUnreached(err)}
		}
		if err := sleep(ctx, max(waits.NextBackOff(), retryAfter)); err != nil {
			return page{}, err
		}
	}
}

// mayBeStray reports whether a refusal is worth another try although its code is
// final: it did not come in the gateway's own words, or the key has just worked.
func (c *Client) mayBeStray(err error) bool {
	reported, _ := errors.AsType[*feed.Error](err)
	return reported.Inferred && (is[*unknownReply](err) || c.keyWorks.Load() && reported.Code != feed.DailyQuota)
}

var bodies = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// send asks once. Its error may hold the key.
func (c *Client) send(ctx context.Context, r request) (p page, retryAfter time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, c.options.Timeout)
	defer cancel()
	defer func() {
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("%w within %v", errNoReply, c.options.Timeout)
		}
	}()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, c.address+"?"+r.encode(c.key), nil)
	if err != nil {
		return page{}, 0, err
	}
	req.Header.Set("User-Agent", "assay")
	resp, err := c.http.Do(req)
	if err != nil {
		return page{}, 0, err
	}
	defer func() { _ = resp.Body.Close() }() // it was only read

	body := bodies.Get().(*bytes.Buffer)
	defer bodies.Put(body)
	if err := readReply(body, resp); err != nil {
		return page{}, 0, err
	}
	seconds, _ := strconv.ParseUint(resp.Header.Get("Retry-After"), 10, 31)
	p.replay = resp.Header.Get(feed.ReplayHeader)
	p.Page, err = feed.ParseReply(resp.StatusCode, body.Bytes())
	if reported, ok := errors.AsType[*feed.Error](err); err != nil && (!ok || reported.Inferred && reported.Message != strings.TrimSpace(body.String())) {
		err = &unknownReply{err, c.key.quote(body.Bytes())}
	}
	return p, min(time.Duration(seconds)*time.Second, longestWait), err
}

func (r request) encode(k key) string {
	values := url.Values{
		feed.KeyParam:      {k.raw},
		feed.FormatParam:   {"JSON"},
		feed.PageParam:     {strconv.Itoa(r.number)},
		feed.SizeParam:     {strconv.Itoa(r.size)},
		feed.Date.Equals(): {string(r.date)},
	}
	for i, code := range r.codes {
		if code != "" {
			values.Set(conditions[i].Equals(), code)
		}
	}
	return values.Encode()
}

// Limits on one reply, each about ten times a full page.
const (
	maxReplyBytes = 8 << 20 // after decompression
	maxReplyRows  = 10 * feed.MaxPageRows
)

var errTooLarge = fmt.Errorf("the reply is over the limit of %d MB or %d rows", maxReplyBytes>>20, maxReplyRows)

func readReply(body *bytes.Buffer, resp *http.Response) error {
	body.Reset()
	body.Grow(int(min(max(resp.ContentLength, 0), maxReplyBytes)) + bytes.MinRead)
	if _, err := body.ReadFrom(io.LimitReader(resp.Body, maxReplyBytes+1)); err != nil {
		return err
	}
	// An empty row takes a hundred times its bytes once parsed, so count first.
	if b := body.Bytes(); len(b) > maxReplyBytes || bytes.Count(b, []byte("{"))+bytes.Count(b, []byte("<item")) > maxReplyRows {
		return errTooLarge
	}
	return nil
}
