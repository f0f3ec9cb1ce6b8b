// Package fetch turns a day of the government's feed into a snapshot, and
// proves that the day is whole.
//
// The feed has no cursor and no row key, moves while it loads, reports some
// failures under HTTP 200, and shows a holiday, an expired day and an outage
// alike as success with no rows. So a [Client] believes nothing that it has not
// checked: the result is the exact day or an error, and what is stored without
// proof is marked as incomplete. [Client.Day] fetches one day, and
// [Client.Range] only those that the store needs. [Status] says whether a store
// is keeping up.
//
// The key appears in no error, notice or snapshot.
//
// The client has been run against replays, and not yet against the live service.
package fetch

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// Options configure a [Client]. Start from [Default] and set the Key.
type Options struct {
	Key     string // from data.go.kr, raw or percent-encoded
	Feed    lots.Feed
	BaseURL string // the scheme and host

	Rate    float64       // requests a second; 0 for no limit
	Workers int           // requests under way at once
	Timeout time.Duration // for each request
	Retries int           // of a request that failed
	Backoff time.Duration // before the first retry; it doubles with each

	// Again makes [Client.Range] fetch the days that the store holds, too.
	Again bool
	// Accept trusts a day that lost rows, or an empty working day. If it did
	// neither, it ends the wait for the markets and auction houses that it lacks.
	Accept bool

	// The rest may be nil. Neither function is called by two goroutines at once.
	Progress  func(date lots.Date, rows, total int)
	Notice    func(message string) // of trouble that has not stopped the fetch
	Now       func() time.Time
	Transport http.RoundTripper
}

// Default keeps well under the pace at which a sibling service locks a key.
var Default = Options{
	Feed:    lots.Realtime,
	BaseURL: feed.BaseURL,
	Rate:    9,
	Workers: 20,
	Timeout: 30 * time.Second,
	Retries: 4,
	Backoff: time.Second,
}

// A Client fetches days of one feed into one store.
type Client struct {
	store   *store.Store
	options Options
	address string
	key     key
	http    *http.Client
	pace    *pace
	tell    reporter

	keyWorks atomic.Bool // a request has succeeded
	venues   sync.Map    // by digest; see venuesOf
}

// New checks the options and returns a client. It sends no request.
func New(s *store.Store, o Options) (*Client, error) {
	_, feedErr := lots.ParseFeed(string(o.Feed))
	address, addressErr := addressOf(o.BaseURL, o.Feed)
	key, keyErr := parseKey(o.Key)
	switch err := cmp.Or(feedErr, addressErr, keyErr); {
	case err != nil:
		return nil, err
	case o.Rate < 0 || math.IsNaN(o.Rate) || o.Retries < 0 || o.Backoff < 0:
		return nil, errors.New("the rate, the retries and the backoff must be 0 or more")
	case o.Workers < 1 || o.Timeout <= 0:
		return nil, errors.New("the workers and the timeout must be more than 0")
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Transport == nil {
		o.Transport = newTransport(o)
	}
	return &Client{
		store: s, options: o, address: address, key: key, pace: newPace(o.Rate),
		tell: reporter{onProgress: o.Progress, onNotice: o.Notice, said: map[string]bool{}},
		http: &http.Client{
			Transport: o.Transport,
			// Following a redirect would hand the key to another host.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, nil
}

// addressOf returns a feed's address. Its error does not repeat base, which may
// have been pasted with a key in it.
func addressOf(base string, from lots.Feed) (string, error) {
	u, err := url.Parse(base)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" ||
		u.User != nil || u.Path != "" && u.Path != "/" || u.RawQuery != "" {
		return "", fmt.Errorf("the base URL must be a scheme and a host and no more, such as %s", feed.BaseURL)
	}
	return u.Scheme + "://" + u.Host + paths[from], nil
}

var paths = map[lots.Feed]string{lots.Realtime: feed.RealtimePath, lots.Settled: feed.OriginPath, lots.Totals: feed.TotalsPath}
