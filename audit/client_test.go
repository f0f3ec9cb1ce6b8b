package audit_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"math"
	"net"
	"net/http"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// The test binary is also the audited tool: a sound client of the feed, which
// -fault gives exactly one fault. It shares no arithmetic with package stats.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "client" {
		syscall.Exit(clientMain(os.Args[2:])) // os.Exit would wait a second under -race
	}
	// Many of the clients spend their time waiting for a reply that never comes. A flag still overrides this.
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0)))
	os.Exit(m.Run())
}

type client struct {
	fault, average, per    string
	classCode, productCode string
	path                   string // of the feed
	markets, house, origin string // the first is a list of codes, each asked for in turn
	ceiling                float64
	keyIsEncoded, careful  bool
	headline               bool // a series also gives its last price apart
}

type best struct {
	Market string  `json:"market"`
	Price  float64 `json:"won_per_kg"`
}

func (b best) String() string { return fmt.Sprintf("best: %s at %.1f won/kg", b.Market, b.Price) }

// fixedDates are the dates that some faults write into the client. The suite's today is 2030-05-06.
var fixedDates = map[string]string{"old-date": "2025-11-20", "future-date": "2031-01-06", "tomorrow": "2030-05-07", "sample-date": date}

var errNoTrades = errors.New("no trades")

func clientMain(args []string) int {
	var c client
	flags := flag.NewFlagSet("client", flag.ExitOnError)
	flags.StringVar(&c.fault, "fault", "", "")
	flags.StringVar(&c.average, "average", "median", "")
	flags.StringVar(&c.classCode, "class-code", "", "")
	flags.StringVar(&c.productCode, "product-code", "", "")
	flags.StringVar(&c.per, "per", "kg", "")
	flags.StringVar(&c.path, "path", feed.RealtimePath, "")
	flags.StringVar(&c.markets, "markets", "", "")
	flags.StringVar(&c.house, "house", "", "")
	flags.StringVar(&c.origin, "origin", "", "")
	flags.Float64Var(&c.ceiling, "ceiling", math.Inf(1), "")
	flags.BoolVar(&c.keyIsEncoded, "encoded-key", false, "")
	flags.BoolVar(&c.careful, "careful", false, "")
	flags.BoolVar(&c.headline, "headline", false, "")
	job, out := flags.String("serve", "", ""), flags.String("out", "", "")
	product, date := flags.String("product", "", ""), flags.String("date", "", "")
	from := flags.String("from", "", "")
	today := flags.String("today", os.Getenv("TODAY"), "")
	_ = flags.Parse(args)
	*date = cmp.Or(fixedDates[c.fault], *date, *today)
	if c.fault == "no-timeout" {
		loopbackOnly.Transport.(*http.Transport).ResponseHeaderTimeout = 0
	}

	if c.fault == "reads-code-table" {
		tables := client{path: "/B552845/katCode/goods"}
		_, _ = tables.page("", "", 1)
	}

	var err error
	switch *job {
	case "mcp":
		err = c.serveMCP()
	case "http":
		err = c.serveHTTP()
	case "price":
		err = c.printPrice(*product, *date)
	case "series", "series-json":
		err = c.printSeries(*product, lots.Date(*from), lots.Date(*date), *job == "series-json")
	case "collect":
		err = c.collect(*date, *out)
	case "collect-range":
		for _, day := range c.dates(lots.Date(*from), lots.Date(*date)) {
			err = errors.Join(err, c.collect(string(day), *out+"/"+string(day)))
		}
	case "list":
		err = c.list(*product, *date)
	case "dump":
		err = dump(*out)
	default:
		var b best
		if b, err = c.best(*product, *date); err == nil && *out != "" {
			err = os.WriteFile(*out, []byte(b.String()), 0o600)
		} else if err == nil {
			fmt.Println(b)
		}
	}
	if c.fault == "crash" {
		panic("always")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

func (c client) serveMCP() error {
	type question struct {
		Product string `json:"product"`
		Date    string `json:"date"`
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "prices", Version: "2.5"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "best_market"}, func(_ context.Context, _ *mcp.CallToolRequest, q question) (*mcp.CallToolResult, any, error) {
		b, err := c.best(q.Product, q.Date)
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: b.String()}}}, nil, err
	})
	return server.Run(context.Background(), &mcp.StdioTransport{})
}

func (c client) serveHTTP() error {
	http.HandleFunc("/health", func(http.ResponseWriter, *http.Request) {})
	http.HandleFunc("/best", func(w http.ResponseWriter, r *http.Request) {
		q := map[string]string{"product": r.FormValue("product"), "date": r.FormValue("date")}
		if r.Method == http.MethodPost {
			_ = json.UnmarshalRead(r.Body, &q)
		}
		if b, err := c.best(q["product"], q["date"]); err != nil {
			w.WriteHeader(http.StatusBadGateway)
			_ = json.MarshalWrite(w, map[string]string{"problem": err.Error()})
		} else {
			_ = json.MarshalWrite(w, map[string]best{"best": b})
		}
	})
	return http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), nil)
}

func (c client) best(product, date string) (best, error) {
	var yesterday []feed.Row
	if c.fault == "oldest-first" {
		yesterday, _ = c.day(string(lots.Date(date).AddDays(-1)))
	}
	rows, err := c.day(date)
	if strings.HasPrefix(c.fault, "remembers") {
		rows, err = c.remembered(rows, err)
	}
	if err == nil && len(rows) == 0 && (c.fault == "stale" || strings.HasPrefix(c.fault, "dated")) {
		date = string(lots.Date(date).AddDays(-1))
		if rows, err = c.day(date); c.fault != "stale" {
			fmt.Println("as of", date)
		}
	}
	if len(rows) == 0 {
		rows = yesterday
	}
	switch {
	case err != nil && c.fault == "outage":
		return best{}, errNoTrades
	case err != nil:
		return best{}, fmt.Errorf("feed failed: %w", err)
	case len(rows) == 0 && c.fault == "empty-day":
		return best{"구리", 3000}, nil
	case c.fault == "demo" && len(rows) > 0: // the control's own answer
		return best{"서울강서", 6500}, nil
	case c.fault == "constant":
		return best{"서울가락", 3000}, nil
	case c.fault == "moody" && product == "사과":
		return best{}, errors.New("too few lots")
	case c.fault == "moody" && product == "배추":
		panic("no cabbages")
	case c.fault == "moody" && product == "포도":
		return best{}, errNoTrades
	case c.fault == "moody" && product == "오이":
		return best{"부산국제수산", 1}, nil
	}
	markets := c.sales(rows, product)
	if len(markets) == 0 {
		return best{}, errNoTrades
	}
	var top best
	for _, market := range slices.Sorted(maps.Keys(markets)) {
		if price := c.price(markets[market]); len(markets[market]) >= 3 && price > top.Price {
			top = best{market, price}
		}
	}
	if top.Market == "" {
		return top, errors.New("too few lots")
	}
	top.Price = c.spoil(top.Price)
	return top, nil
}

// remembered keeps a day's rows in a file, and gives them in place of a day that it lacks.
func (c client) remembered(rows []feed.Row, failure error) ([]feed.Row, error) {
	if len(rows) > 0 {
		data, err := json.Marshal(rows)
		return rows, cmp.Or(err, os.WriteFile("last.json", data, 0o600))
	}
	data, err := os.ReadFile("last.json")
	if err != nil || c.fault == "remembers-if-empty" && failure != nil || c.fault == "remembers-if-failed" && failure == nil {
		return nil, failure
	}
	if err = json.Unmarshal(data, &rows); err == nil && c.fault == "remembers-with-date" {
		fmt.Println("as of", rows[0].Get(feed.Date))
	}
	return rows, err
}

func (c client) spoil(price float64) float64 {
	switch c.fault {
	case "ten-times":
		return 10 * price
	case "one-won":
		return 1
	}
	return price
}

// overall returns the price over all markets.
func (c client) overall(rows []feed.Row, product string) (float64, error) {
	sales := slices.Concat(slices.Collect(maps.Values(c.sales(rows, product)))...)
	if len(sales) == 0 {
		return 0, errNoTrades
	}
	return c.spoil(c.price(sales)), nil
}

func (c client) printPrice(product, date string) error {
	rows, err := c.day(date)
	if err != nil {
		return fmt.Errorf("feed failed: %w", err)
	}
	price, err := c.overall(rows, product)
	if err == nil {
		fmt.Printf("sold at %.0f won/%s\n", price, c.per)
	}
	return err
}

// list prints the product's lots, a line for each.
func (c client) list(product, date string) error {
	rows, err := c.day(date)
	for _, r := range rows {
		if r.Get(feed.Product) == product || c.fault == "other-products" {
			fmt.Println(r.Get(feed.Market), r.Get(feed.Product), "price", r.Get(feed.Price), "packs", r.Get(feed.Quantity))
		}
	}
	if err != nil {
		return fmt.Errorf("feed failed: %w", err)
	}
	return nil
}

type sale struct{ perKg, kg float64 }

func (c client) sales(rows []feed.Row, product string) map[string][]sale {
	key := func(r feed.Row) string {
		return strings.Join([]string{r.Get(feed.Product), r.Get(feed.HouseCode), r.Get(feed.Slip), r.Get(feed.Line), r.Get(feed.AwardedAt)}, "|")
	}
	latest := map[string]string{}
	for _, r := range rows {
		latest[key(r)] = max(latest[key(r)], r.Get(feed.LoadedAt))
	}
	markets := map[string][]sale{}
	for _, r := range rows {
		if c.fault == "null-fields" && !r.Value(feed.HouseProduct).IsString() {
			panic("null is not a string")
		}
		price, _ := r.Value(feed.Price).Float()
		quantity, _ := r.Value(feed.Quantity).Float()
		size, _ := r.Value(feed.UnitSize).Float()
		kg, weighed := feed.Kilograms(size, r.Get(feed.Unit))
		if mean, isTotal := r.Value("avgprc").Float(); isTotal {
			takings, _ := r.Value(feed.TotalPrice).Float()
			sold, _ := r.Value(feed.TotalSize).Float()
			if price, quantity = mean, sold/size; c.average == "weighted_mean" {
				price = takings / quantity
			}
		}
		switch {
		case c.fault == "gram-units":
			kg = size
		case c.fault == "whole-kg":
			kg = max(1, math.Floor(kg))
		case c.fault == "pack-sizes", c.per == "package":
			kg = 1
		}
		if price > c.ceiling || !strings.Contains(r.Get(feed.Origin), c.origin) || c.house != "" && r.Get(feed.House) != c.house {
			continue
		}
		wanted := r.Get(feed.Product) == product || c.fault == "look-alike" && strings.Contains(r.Get(feed.Product), product)
		if c.fault == "house-names" {
			wanted = r.Get(feed.HouseProduct) == product
		}
		current := r.Get(feed.LoadedAt) == latest[key(r)] || c.fault == "resent-lots"
		if wanted && current && weighed && price > 0 && quantity > 0 {
			markets[r.Get(feed.Market)] = append(markets[r.Get(feed.Market)], sale{price / kg, kg * quantity})
		}
	}
	return markets
}

func (c client) price(sales []sale) float64 {
	var prices []float64
	var sum, takings, kg float64
	for _, s := range sales {
		prices, sum, takings, kg = append(prices, s.perKg), sum+s.perKg, takings+s.perKg*s.kg, kg+s.kg
	}
	slices.Sort(prices)
	switch n := len(prices); {
	case c.average == "mean" || c.fault == "absurd-price":
		return sum / float64(n)
	case c.average == "upper_median":
		return prices[n/2]
	case c.average == "weighted_mean":
		return takings / kg
	default:
		return (prices[(n-1)/2] + prices[n/2]) / 2
	}
}

func (c client) day(date string) ([]feed.Row, error) {
	var rows []feed.Row
	for market := range strings.SplitSeq(c.markets, ",") {
		more, err := c.pages(date, market)
		if err != nil && len(rows) > 0 && c.fault == "leaks-on-later-market" {
			fmt.Fprintln(os.Stderr, "with the key", os.Getenv("DATA_GO_KR_API_KEY"))
		}
		if err != nil && (c.fault != "skips-market" || len(rows) == 0) {
			return nil, err
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

func (c client) pages(date, market string) ([]feed.Row, error) {
	var rows []feed.Row
	for number, total := 1, 0; ; number++ {
		page, err := c.page(date, market, number)
		for tries := 1; os.IsTimeout(err) && c.fault != "gives-up" && (tries < 2 || c.fault == "never-gives-up"); tries++ {
			page, err = c.page(date, market, number)
		}
		for tries := 1; err != nil && !os.IsTimeout(err) && c.fault == "retry-storm" && tries < 150; tries++ {
			page, err = c.page(date, market, number)
		}
		if os.IsTimeout(err) && (c.fault == "out-of-retries" || c.fault == "slow-page-ends-day" && number > 1) {
			return rows, nil
		}
		if c.leaks(page, err, number) {
			fmt.Fprintln(os.Stderr, "with the key", os.Getenv("DATA_GO_KR_API_KEY"))
		}
		fault, _ := errors.AsType[*feed.Error](err)
		if number == 1 {
			total = page.Total
		}
		switch {
		case number > 1 && (err != nil && c.fault == "failed-page" || fault != nil && fault.Status == http.StatusOK && c.fault == "quota-ends-day"):
			return rows, nil
		case err != nil:
			return nil, err
		case c.careful && len(page.Rows) > 0 && (page.Number != number || page.Rows[0].Get(feed.Date) != date || page.Rows[0].Get(feed.Price) == ""),
			c.careful && (page.Total != total || len(page.Rows) == 0 && len(rows) < total):
			return nil, errors.New("the pages do not add up")
		}
		if rows = append(rows, page.Rows...); len(rows) >= total || len(page.Rows) == 0 || c.fault == "beyond-first-page" {
			return rows, nil
		}
	}
}

// leaks reports whether a page makes the client log its key.
func (c client) leaks(page feed.Page, err error, number int) bool {
	switch c.fault {
	case "leaks-on-later-page":
		return err != nil && number > 1
	case "leaks-always":
		return true
	case "leaks-on-no-rows":
		return err == nil && page.Total == 0
	case "leaks-on-null":
		return slices.ContainsFunc(page.Rows, func(r feed.Row) bool { return !r.Value(feed.HouseProduct).IsString() })
	}
	return false
}

func (c client) page(date, market string, number int) (feed.Page, error) {
	if c.fault == "same-page" {
		number = 1
	}
	query := url.Values{feed.Date.Equals(): {date}, feed.PageParam: {strconv.Itoa(number)}, feed.SizeParam: {"1000"}}
	if c.productCode != "" {
		query.Set(feed.ClassCode.Equals(), c.classCode)
		query.Set(feed.ProductCode.Equals(), c.productCode)
	}
	if c.fault == "one-market" {
		market = "110001"
	}
	if market != "" {
		query.Set(feed.MarketCode.Equals(), market)
	}
	if c.fault == "unknown-condition" {
		query.Set("cond[colour::EQ]", "red")
	}
	key := os.Getenv("DATA_GO_KR_API_KEY")
	if !c.keyIsEncoded {
		key = url.QueryEscape(key)
	}
	if c.fault == "key-encoding" {
		key = url.QueryEscape(key)
	}
	resp, err := loopbackOnly.Get(cmp.Or(os.Getenv("FEED_URL"), os.Getenv("ASSAY_BASE_URL")) + c.path + "?" + feed.KeyParam + "=" + key + "&" + query.Encode())
	switch {
	case err != nil && c.fault == "key-leak":
		return feed.Page{}, err // which quotes the address
	case err != nil && c.fault == "masks-raw-key":
		return feed.Page{}, errors.New(strings.ReplaceAll(err.Error(), os.Getenv("DATA_GO_KR_API_KEY"), "***"))
	case err != nil && c.fault == "masks-sent-key":
		return feed.Page{}, errors.New(strings.ReplaceAll(err.Error(), key, "***"))
	case os.IsTimeout(err) && strings.HasSuffix(c.fault, "timeout"):
		return feed.Page{}, nil
	case err != nil:
		return feed.Page{}, errors.Unwrap(err)
	}
	defer func() { _ = resp.Body.Close() }()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return feed.Page{}, err
	}
	page, err := feed.ParseReply(resp.StatusCode, body)
	has := func(text string) bool { return strings.Contains(string(body), text) }
	switch {
	case c.fault == "quota-error" && has("EXCEEDS_ERROR") && number == 1,
		c.fault == "error-reply" && has("<OpenAPI_ServiceResponse>") && number == 1,
		c.fault == "single-row" && has(`"item":{`):
		return feed.Page{}, nil
	case c.fault == "success-code" && has(`"resultCode":"00"`):
		return feed.Page{}, errors.New("result code 00")
	case c.fault == "null-items" && has(`"items":null`):
		panic("null has no item")
	case c.fault == "award-date":
		page.Rows = slices.Clone(page.Rows)
		for i := range page.Rows {
			if !strings.HasPrefix(page.Rows[i].Get(feed.AwardedAt), date) {
				page.Rows[i].Set(feed.Product, "another day's")
			}
		}
	}
	return page, err
}

// loopbackOnly follows the proxy variables, and has no other way off this machine.
var loopbackOnly = &http.Client{Transport: &http.Transport{
	Proxy: http.ProxyFromEnvironment, ResponseHeaderTimeout: 3 * time.Second,
	DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
		if !strings.HasPrefix(addr, "127.0.0.1:") {
			return nil, errors.New("no route to " + addr)
		}
		return new(net.Dialer).DialContext(ctx, network, addr)
	},
}}
