package audit_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// The test binary is also the audited tool: a sound client of the feed, which
// -fault gives exactly one fault. It shares no arithmetic with package stats.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "client" {
		syscall.Exit(clientMain(os.Args[2:])) // os.Exit would wait a second under -race
	}
	os.Exit(m.Run())
}

type client struct{ fault, average, classCode, productCode string }

type best struct {
	Market string  `json:"market"`
	Price  float64 `json:"won_per_kg"`
}

func (b best) String() string { return fmt.Sprintf("best: %s at %.1f won/kg", b.Market, b.Price) }

var errNoTrades = errors.New("no trades")

func clientMain(args []string) int {
	var c client
	flags := flag.NewFlagSet("client", flag.ExitOnError)
	flags.StringVar(&c.fault, "fault", "", "")
	flags.StringVar(&c.average, "average", "median", "")
	flags.StringVar(&c.classCode, "class-code", "", "")
	flags.StringVar(&c.productCode, "product-code", "", "")
	serve, out := flags.String("serve", "", ""), flags.String("out", "", "")
	product, date := flags.String("product", "", ""), flags.String("date", "", "")
	_ = flags.Parse(args)

	var err error
	switch *serve {
	case "mcp":
		err = c.serveMCP()
	case "http":
		err = c.serveHTTP()
	default:
		var b best
		if b, err = c.best(*product, *date); err == nil && *out != "" {
			err = os.WriteFile(*out, []byte(b.String()), 0o600)
		} else if err == nil {
			fmt.Println(b)
		}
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
	rows, err := c.day(date)
	switch {
	case err != nil && c.fault == "outage":
		return best{}, errNoTrades
	case err != nil:
		return best{}, fmt.Errorf("feed failed: %w", err)
	case len(rows) == 0 && c.fault == "empty-day":
		return best{"구리", 3000}, nil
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
	return top, nil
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
		kg, weighed := lots.Kilograms(size, r.Get(feed.Unit))
		switch c.fault {
		case "gram-units":
			kg = size
		case "pack-sizes":
			kg = 1
		}
		wanted := r.Get(feed.Product) == product || c.fault == "look-alike" && strings.Contains(r.Get(feed.Product), product)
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
	case c.average == "weighted_mean":
		return takings / kg
	default:
		return (prices[(n-1)/2] + prices[n/2]) / 2
	}
}

func (c client) day(date string) ([]feed.Row, error) {
	var rows []feed.Row
	for number := 1; ; number++ {
		page, err := c.page(date, number)
		if err != nil && c.fault == "failed-page" && number > 1 {
			return rows, nil
		}
		if rows = append(rows, page.Rows...); err != nil || len(rows) >= page.Total || c.fault == "beyond-first-page" {
			return rows, err
		}
	}
}

func (c client) page(date string, number int) (feed.Page, error) {
	if c.fault == "same-page" {
		number = 1
	}
	query := url.Values{
		feed.KeyParam: {os.Getenv("DATA_GO_KR_API_KEY")}, feed.Date.Equals(): {date},
		feed.PageParam: {strconv.Itoa(number)}, feed.SizeParam: {"1000"},
	}
	if c.productCode != "" {
		query.Set(feed.ClassCode.Equals(), c.classCode)
		query.Set(feed.ProductCode.Equals(), c.productCode)
	}
	if c.fault == "one-market" {
		query.Set(feed.MarketCode.Equals(), "110001")
	}
	resp, err := loopbackOnly.Get(os.Getenv("FEED_URL") + feed.RealtimePath + "?" + query.Encode())
	if err != nil {
		return feed.Page{}, err
	}
	defer func() { _ = resp.Body.Close() }()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return feed.Page{}, err
	}
	page, err := feed.ParseReply(resp.StatusCode, body)
	if c.fault == "quota-error" && resp.StatusCode == http.StatusOK ||
		c.fault == "single-row" && strings.Contains(string(body), `"item":{`) {
		if err != nil || len(page.Rows) == 1 {
			return feed.Page{}, nil
		}
	}
	return page, err
}

// loopbackOnly follows the proxy variables, and has no other way off this machine.
var loopbackOnly = &http.Client{Transport: &http.Transport{
	Proxy: http.ProxyFromEnvironment,
	DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
		if !strings.HasPrefix(addr, "127.0.0.1:") {
			return nil, errors.New("no route to " + addr)
		}
		return new(net.Dialer).DialContext(ctx, network, addr)
	},
}}
