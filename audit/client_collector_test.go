package audit_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"example.org/assay/internal/feed"
)

// A savedDay is the collector's file, unless that is CSV.
type savedDay struct {
	Failed bool       `json:"failed"`
	Rows   []feed.Row `json:"rows"`
}

// collect saves a day, and keeps the fuller copy if it has one already.
func (c client) collect(date, path string) error {
	fault := c.fault
	if fault == "award-date" {
		c.fault = ""
	}
	if fault == "monthly" {
		path += date[:len("2026-03")]
	}
	var old savedDay
	data, err := os.ReadFile(path + ".json")
	if err == nil && (json.Unmarshal(data, &old) != nil || fault == "never-again") {
		return nil
	}
	rows, err := c.day(date)
	if fault == "wipes" && len(rows) > 0 || fault == "wipes-on-failure" && err != nil || fault == "wipes-later-days" {
		others, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*"))
		for _, other := range others {
			if !strings.HasPrefix(other, path) && (fault != "wipes-later-days" || other > path) {
				_ = os.Remove(other)
			}
		}
	}
	if fault == "remembers-if-empty" {
		rows, err = c.remembered(rows, err)
		for i := range rows {
			rows[i].Set(feed.Date, date)
		}
	}
	if fault == "key-lacks-date" {
		rows = slices.DeleteFunc(rows, savedOnOtherDays(path))
	}
	day := savedDay{Failed: err != nil && fault == "marks-failure", Rows: rows}
	switch {
	case err != nil && fault == "truncates-first":
		_ = os.Remove(path + ".json")
		fallthrough
	case err != nil && fault != "saves-zero" && fault != "marks-failure":
		return fmt.Errorf("feed failed: %w", err)
	case fault == "appends":
		day.Rows = append(old.Rows, rows...)
	case len(rows) < len(old.Rows) && (fault != "overwrites" || len(rows) == 0):
		return nil
	}
	for i := range day.Rows {
		switch row := &day.Rows[i]; fault {
		case "award-date":
			row.Set(feed.Date, row.Get(feed.AwardedAt)[:10])
		case "alters":
			row.Set(feed.Quantity, "1")
		}
	}
	if fault == "dedupes" {
		day.Rows = slices.CompactFunc(day.Rows, func(a, b feed.Row) bool {
			return a.Get(feed.Market) == b.Get(feed.Market) && a.Get(feed.Price) == b.Get(feed.Price)
		})
	}
	if data, err = json.Marshal(day); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(path+".json", data, 0o600); err != nil {
		return err
	}
	return os.WriteFile(path+".csv", asCSV(day.Rows), 0o600)
}

// savedOnOtherDays returns a test for the rows whose slip is in a file beside path.
func savedOnOtherDays(path string) func(feed.Row) bool {
	slips := map[string]bool{}
	others, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.json"))
	for _, other := range others {
		var day savedDay
		if data, _ := os.ReadFile(other); other != path+".json" && json.Unmarshal(data, &day) == nil {
			for _, r := range day.Rows {
				slips[r.Get(feed.Slip)] = true
			}
		}
	}
	return func(r feed.Row) bool { return slips[r.Get(feed.Slip)] }
}

func asCSV(rows []feed.Row) []byte {
	lines := [][]string{{"일자", "시장", "품목", "가격"}}
	for _, r := range rows {
		price, _ := r.Value(feed.Price).Float()
		lines = append(lines, []string{r.Get(feed.Date), r.Get(feed.Market), r.Get(feed.Product), fmt.Sprint(price)})
	}
	b := bytes.NewBufferString("\uFEFF")
	_ = csv.NewWriter(b).WriteAll(lines)
	return b.Bytes()
}

// dump stands in for a database's shell.
func dump(path string) error {
	data, err := os.ReadFile(path + ".csv")
	fmt.Print(string(data))
	return err
}
