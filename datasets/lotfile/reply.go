package lotfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"

	"example.org/assay/datasets/feed"
)

// A page is what a reply's envelope says. It does not show the query's filter,
// so it can prove that rows are missing, but never what they are complete for.
type page struct{ number, total int }

func (r *reader) readXML(head []byte) error {
	if start := bytes.ToLower(head[:min(len(head), 512)]); bytes.Contains(start, []byte("<html")) || bytes.Contains(start, []byte("<table")) {
		return errors.New("it is a web page; if it shows lots, open it in a spreadsheet and save it as xlsx or CSV")
	}
	r.Format = "XML reply"
	r.meter.allow(maxReplyBytes, errLongReply)
	body, err := io.ReadAll(r.meter)
	if err != nil {
		return cutShort(err)
	}
	return r.addReply(body)
}

func (r *reader) addReply(body []byte) error {
	reply, err := feed.ParseReply(http.StatusOK, body)
	if failure, ok := errors.AsType[*feed.Error](err); ok {
		return fmt.Errorf("it holds no lots but the feed's error %s (%.200s); fetch the page again", failure.Code, failure.Message)
	} else if err != nil {
		return err
	}
	r.begin(section{page: &page{number: reply.Number, total: reply.Total}})
	r.values.size += len(body) / 4 // each reply has values of its own
	for i := range reply.Rows {
		if err := r.addServed(&reply.Rows[i]); err != nil {
			return r.atRow(err)
		}
	}
	return nil
}

// paging is what the envelopes of one day prove together.
type paging struct {
	announced int    // zero if the pages do not tell
	flaw      string // why they are not every page exactly once
	short     bool   // rows are known to be missing
	fromFirst bool   // they are pages 1 to k of one query
}

// checkPages judges parts that are all pages, and puts one query's in order.
func checkPages(pages []*part) paging {
	numbers := map[int]bool{}
	byTotal := map[int][]*part{}
	rows := 0
	for _, p := range pages {
		numbers[p.page.number] = true
		byTotal[p.page.total] = append(byTotal[p.page.total], p)
		rows += p.len
	}
	totals := slices.Sorted(maps.Keys(byTotal))
	if len(numbers) < len(pages) { // several queries, such as one for each market
		for _, total := range totals {
			if pg := checkQueries(byTotal[total], total); pg.flaw != "" {
				return paging{flaw: pg.flaw, short: pg.short}
			}
		}
		return paging{announced: rows}
	}
	slices.SortFunc(pages, func(a, b *part) int { return cmp.Compare(a.page.number, b.page.number) })
	largest := totals[len(totals)-1]
	pg := checkQueries(pages, largest)
	pg.announced = largest
	if len(totals) > 1 {
		pg.flaw = fmt.Sprintf("the feed's total moved between %d and %d while it was paged, so pages repeat and miss rows", totals[0], largest)
		pg.fromFirst = false
	}
	return pg
}

// checkQueries judges the pages of one or more queries with the same total.
func checkQueries(pages []*part, total int) paging {
	times := map[int]int{}
	rows, queries := 0, 0
	for _, p := range pages {
		number := max(p.page.number, 1)
		times[number]++
		rows, queries = rows+p.len, max(queries, times[number])
	}
	pg := paging{fromFirst: true}
	for number := 1; number <= len(times); number++ {
		if times[number] != queries {
			pg.fromFirst, pg.flaw = false, fmt.Sprintf("page %d is missing", number)
			break
		}
	}
	if want := total * queries; rows != want {
		pg.short, pg.flaw = rows < want, fmt.Sprintf("the pages hold %d rows, and the feed announced %d", rows, want)
	}
	return pg
}
